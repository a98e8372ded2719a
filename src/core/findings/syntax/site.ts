import type { Problem } from "../../parse/tree.ts";
import type { RuleContext } from "../context.ts";
import { type LineShape, shapeOfLine } from "./line-shape.ts";

/** A syntax error, and the line that it is on. */
export interface ProblemSite {
  readonly problem: Problem;
  readonly line: LineShape;
  /** A line with no key and no dash that the parser took for a key, on or just above `line`. */
  readonly keyless?: LineShape;
}

/** A quote that is never closed runs on to the next line's opening quote, where the error then is. */
function atItsCause(problem: Problem, context: RuleContext): Problem {
  const { previous } = problem;
  const runsOn =
    previous?.to === problem.from &&
    /["']/.test(context.text.charAt(previous.from)) &&
    !context.isOneLine(previous);
  if (!runsOn) return problem;
  return { ...problem, code: "unclosed-quote", from: previous.from, to: previous.from + 1 };
}

export function siteOf(reported: Problem, context: RuleContext): ProblemSite {
  const problem = atItsCause(reported, context);
  const lineAt = (offset: number): LineShape => shapeOfLine(context.lines.lineAt(offset), context);
  const { code, from, previous } = problem;
  const start =
    code === "expected-colon" ? from : code === "mapping-value-not-allowed" ? previous?.from : -1;
  const taken = start !== undefined && start >= 0 ? lineAt(start) : undefined;
  const isKeyless = taken && !taken.hasKey && taken.value.from === start;
  return { problem, line: lineAt(from), keyless: isKeyless ? taken : undefined };
}
