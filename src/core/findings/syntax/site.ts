import type { Node, Pair, Problem, ScalarNode } from "../../parse/tree.ts";
import { firstIndex } from "../../text/first-index.ts";
import type { RuleContext } from "../context.ts";
import { type LineShape, shapeOfLine } from "./line-shape.ts";

/** A syntax error, and the line that it is on. */
export interface ProblemSite {
  readonly problem: Problem;
  readonly line: LineShape;
  /** A line with no key and no dash that the parser took for a key, on or just above `line`. */
  readonly keyless?: LineShape;
}

/** The last scalar value of the recovered tree that starts at or before an offset, and its key. */
export function recoveredValueAt(
  offset: number,
  { typed }: RuleContext,
): { readonly value: ScalarNode; readonly key?: Node } | undefined {
  let [node, key]: (Node | undefined)[] = [typed.parsed.recovered];
  while (node?.kind === "list" || node?.kind === "map") {
    const parts: readonly (Node | Pair)[] = node.kind === "list" ? node.items : node.pairs;
    const startOf = (part: Node | Pair): number => ("key" in part ? part.key : part).from;
    const after = firstIndex(
      parts.length,
      (at) => parts[at] !== undefined && startOf(parts[at]) > offset,
    );
    const part: Node | Pair | undefined = parts[after - 1];
    [node, key] = part && "key" in part ? [part.value, part.key] : [part];
  }
  return node?.kind === "scalar" && node.from <= offset ? { value: node, key } : undefined;
}

/** The parser knows better than one line's look where a key ends, as in `my key: @x`. */
function withRecoveredKey(line: LineShape, offset: number, context: RuleContext): LineShape {
  const { key, value } = (!line.hasKey && recoveredValueAt(offset, context)) || {};
  if (!value || key?.from !== line.value.from || value.from === value.to || value.from > line.to)
    return line;
  return {
    ...line,
    hasKey: true,
    value: { from: value.from, to: Math.max(value.from, line.value.to) },
  };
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
  const line = withRecoveredKey(lineAt(from), from, context);
  return { problem, line, keyless: isKeyless ? taken : undefined };
}
