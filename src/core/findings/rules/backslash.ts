import { parseDocument } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import {
  doubleLoneBackslashes,
  hasUnmeantEscape,
  mayBeRelativePath,
} from "../shared/backslashes.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { excerpt } from "../wording.ts";

const why = "In double quotes, \\ starts an escape";

const doubling = (span: Span, context: RuleContext): Correction => ({
  label: "Double the \\",
  edits: replace(span, doubleLoneBackslashes(context.source(span))),
});

/** `"C:\temp\new"` holds a tab and a line break. */
function inPath(place: Place, context: RuleContext): Report | undefined {
  const { node } = place;
  if (node.kind !== "scalar" || node.style !== "double") return undefined;
  if (node.to - node.from === node.text.length + 2) return undefined;
  const source = context.source(node);
  const isUnmeant = hasUnmeantEscape(source);
  if (!isUnmeant && !mayBeRelativePath(source)) return undefined;
  const mended = doubleLoneBackslashes(source);
  if (mended === source || parseDocument(mended, "yaml").problem) return undefined;
  return {
    ...spanOf(node),
    place,
    severity: isUnmeant ? undefined : "note",
    why,
    message: `In double quotes a backslash starts an escape, so ${excerpt(source)} holds control characters, such as a tab for \\t or a line break for \\n, in place of its backslashes.`,
    outcome: isUnmeant ? { kind: "changed" } : undefined,
    fixes: [doubling(node, context)],
  };
}

function badEscape({ problem }: ProblemSite, context: RuleContext): Report {
  const escape = context.source(problem);
  const at = { ...spanOf(problem), why };
  if (escape === "\\/") {
    const message = "JSON allows \\/ for a slash, but Kubernetes' YAML parser does not.";
    return { ...at, message, fixes: [{ label: "Write /", edits: replace(problem, "/") }] };
  }
  if (/^\\ud[89a-f]/i.test(context.text.slice(problem.from, problem.from + 4))) {
    const message =
      "YAML has no surrogate pairs; write the character itself, or \\U and eight digits.";
    return { ...at, message };
  }
  const from = problem.openedAt ?? problem.from;
  const end = context.lines.span(context.lines.lineAt(from)).to;
  const rest = context.text.slice(from, Math.min(end, from + 10_000));
  // A path that ends in a backslash has escaped its own closing quote.
  const [source] = /^"(?:[^"\\]|\\.)*"/.exec(rest) ?? /^"[^"]*\\"/.exec(rest) ?? [];
  return {
    ...at,
    message: `In double quotes a backslash starts an escape, and ${excerpt(escape)} is not one; a backslash that is meant as text has to be doubled.`,
    fixes: source ? thatHelp([doubling({ from, to: from + source.length }, context)], context) : [],
  };
}

function escapedQuote(
  { problem, line: { value } }: ProblemSite,
  context: RuleContext,
): Report | undefined {
  if (value.from !== problem.from || !/^".*\\"$/.test(context.source(value))) return undefined;
  return {
    ...value,
    why: "This quote is never closed",
    message: 'The " here is never closed, because \\" is an escape.',
    fixes: thatHelp([doubling(value, context)], context),
  };
}

export const backslash = defineRule({
  id: "backslash",
  summary: "In double quotes a backslash starts an escape.",
  help: "In double quotes \\t is a tab, \\n is a line break, and an unknown escape is refused. Double each backslash that is meant as text, or use single quotes.",
  severity: "warning",
  places: [{ is: ["quoted"], ifText: "\\", check: inPath }],
  problems: [
    { codes: ["bad-escape"], check: badEscape },
    { codes: ["unclosed-quote"], check: escapedQuote },
  ],
});
