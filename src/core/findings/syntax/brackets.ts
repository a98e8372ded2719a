import type { RuleContext } from "../context.ts";
import { insertAt, replace, spanOf } from "../rewrite.ts";
import type { Report } from "../rule.ts";
import { shapeOfLine } from "./line-shape.ts";
import type { ProblemSite } from "./site.ts";
import { quoting, thatHelp } from "./trials.ts";

/** The `[` or `{` that a syntax error lies in. */
export function openBracketOf({ problem }: ProblemSite, { text }: RuleContext): string | undefined {
  const opener = text.charAt(problem.openedAt ?? -1);
  return problem.code.startsWith("expected") && /[[{]/.test(opener) ? opener : undefined;
}

export function isLeftOpen({ problem, line }: ProblemSite, context: RuleContext): boolean {
  const { openedAt = problem.from } = problem;
  const opening = shapeOfLine(context.lines.lineAt(openedAt), context);
  return (
    problem.from === openedAt ||
    (opening.value.to > openedAt + 1 &&
      opening.number < line.number &&
      line.column <= opening.column)
  );
}

function neverClosed(openedAt: number, context: RuleContext): Report {
  const opener = context.text.charAt(openedAt);
  const closer = opener === "[" ? "]" : "}";
  const { value } = shapeOfLine(context.lines.lineAt(openedAt), context);
  const hasContent = value.to > openedAt + 1;
  const close = { label: `Add ${closer}`, edits: hasContent ? insertAt(value.to, closer) : [] };
  // One word may as well be a password that starts with a bracket.
  const isOneWord = hasContent && !/[\s,"']/.test(context.source(value));
  return {
    from: openedAt,
    to: openedAt + 1,
    why: `This ${opener} is never closed`,
    message: `This ${opener} has no ${closer} to close it.`,
    fixes: [...thatHelp([close], context), ...(isOneWord ? quoting(value, context) : [])],
  };
}

/** A comma or a bracket too many or too few, between `[` and `]` or `{` and `}`. */
export function punctuationInBrackets(site: ProblemSite, context: RuleContext): Report | undefined {
  const { problem } = site;
  const { openedAt, previous } = problem;
  const opener = openBracketOf(site, context);
  if (openedAt === undefined || !opener) return undefined;
  const found = context.text.charAt(problem.from);
  if (found === ",") {
    return {
      ...spanOf(problem),
      why: "A comma with nothing before it",
      message: "This comma has no item before it.",
      fixes: thatHelp([{ label: "Remove comma", edits: replace(problem, "") }], context),
    };
  }
  if (isLeftOpen(site, context)) return neverClosed(openedAt, context);
  if (problem.code !== "expected-comma" || !previous) return undefined;
  if (found === "]" || found === "}") {
    return {
      ...spanOf(problem),
      why: `${opener} is closed by ${found}`,
      message: `This ${found} does not match the ${opener} that is still open.`,
    };
  }
  const spansLines =
    !context.isOneLine(previous) && !/["']/.test(context.text.charAt(previous.from));
  const end = spansLines
    ? shapeOfLine(context.lines.lineAt(previous.from), context).value.to
    : previous.to;
  return {
    ...spanOf(problem),
    why: "A comma is missing",
    message: "In brackets every item needs a comma before the next.",
    fixes: thatHelp([{ label: "Add comma", edits: insertAt(end, ",") }], context),
  };
}
