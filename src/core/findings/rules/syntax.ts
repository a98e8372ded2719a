import type { ProblemCode } from "../../parse/tree.ts";
import type { RuleContext } from "../context.ts";
import { insertAt, lineBreakOf, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { punctuationInBrackets } from "../syntax/brackets.ts";
import { isItem, lineBelow } from "../syntax/line-shape.ts";
import { reindentations } from "../syntax/reindent.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { excerpt } from "../wording.ts";

function separatorContent({ problem, line }: ProblemSite, context: RuleContext): Report {
  const gap = { from: line.from + 3, to: problem.from };
  const fix = /^-+$/.test(context.source(problem))
    ? { label: "Use ---", edits: replace(problem, "") }
    : { label: "Break line", edits: replace(gap, lineBreakOf(context)) };
  return {
    ...spanOf(problem),
    why: "Only a comment may follow ---",
    message:
      "kubectl cuts the text at every line that starts with ---, and allows only a comment after the dashes.",
    fixes: fix.label === "Use ---" || /^ +$/.test(context.source(gap)) ? [fix] : [],
  };
}

function unclosedQuote(
  { problem: { from }, line: { value } }: ProblemSite,
  context: RuleContext,
): Report {
  const mark = context.text.charAt(from);
  const edits = value.from === from ? insertAt(value.to, mark) : [];
  return {
    from,
    to: Math.max(value.to, from + 1),
    why: "This quote is never closed",
    message: `The ${mark} here is never closed.`,
    fixes: thatHelp([{ label: "Close quote", edits }], context),
  };
}

/** A line among keys that is no key itself: `replicas 3`, `replicas=3` or `spec`. */
function notAKey({ keyless, line }: ProblemSite, context: RuleContext): Report | undefined {
  if (!keyless) return undefined;
  const { value, column, number } = keyless;
  const text = context.source(value);
  const [, name = "", gap = ""] = /^([\w./-]+)( *= *| +|$)/.exec(text) ?? [];
  const hasBlock = (lineBelow(number, context)?.column ?? 0) > column;
  const afterName = { from: value.from + name.length, to: value.from + name.length + gap.length };
  const edits = name && (gap || hasBlock) ? replace(afterName, gap ? ": " : ":") : [];
  const colon = thatHelp([{ label: "Add colon", edits }], context);
  // An item's text is no key, so there it is the line below that is out of place.
  const moved = reindentations(
    isItem(keyless) ? [line.number, number] : [number],
    line.number,
    context,
  );
  return {
    ...value,
    why: "This line has no key and colon",
    message: `${excerpt(text)} stands where a key belongs but has no colon; if it continues the text above, it needs more indentation.`,
    // Any line at all can continue the text above, so with a colon as another way that is a guess.
    fixes: [...colon, ...moved.map((fix) => ({ ...fix, sure: fix.sure && isItem(keyless) }))],
  };
}

/** For faults that have no likelier cause than the one the parser names. */
const CAUSES: Readonly<Partial<Record<ProblemCode, string>>> = {
  "reserved-character": "A value cannot start with this character unless it is quoted",
  "bad-anchor-name": "After & or * comes a name of letters, digits, - and _; text needs quotes",
  "anchor-contains-itself": "This alias stands inside the value that it refers to",
  "bad-tag": "A leading ! starts a tag, and this is not one; text needs quotes",
  "value-does-not-fit-tag": "The value is not of the type that its tag names",
  "bad-block-header": "Block text starts on the line below its | or >",
  "bad-directive": "Kubernetes does not accept this % directive; remove the line",
  "collection-as-key": "A list or a map cannot be a key; text in brackets needs quotes",
  "unsupported-key": "This key reads as null or as too large a number; it needs quotes",
  "bad-merge": "A << takes a map, or a list of maps",
  "bad-json": "This text starts as JSON, and stops being JSON here",
  "expected-value": "A value is missing here",
  "list-item-not-allowed": "A list item needs a line of its own",
  "expected-colon": "A key here has no colon after it",
};

function asTheParserSays({ problem }: ProblemSite, context: RuleContext): Report {
  const text = context.source(problem);
  const cause =
    CAUSES[problem.code] ??
    (text === ":"
      ? "This colon has no key of its own before it"
      : "This text does not fit the structure before it");
  const isKey = problem.code === "unsupported-key" && /^[\w~]+$/.test(text);
  return {
    ...spanOf(problem),
    why: cause.split(";")[0] ?? cause,
    message: `${cause}.`,
    fixes: isKey ? [{ label: "Quote", edits: replace(problem, `"${text}"`), sure: true }] : [],
  };
}

export const syntax = defineRule({
  id: "syntax",
  summary: "Kubernetes cannot parse this.",
  help: "The text is not YAML as kubectl reads it. The message gives the cause in plain words, and then kubectl's own error, whose line is not always the faulty one.",
  severity: "error",
  problems: [
    { codes: ["separator-content"], check: separatorContent },
    { codes: ["unclosed-quote"], check: unclosedQuote },
    { codes: ["expected-comma", "expected-value"], check: punctuationInBrackets },
    { check: notAKey },
    { check: asTheParserSays },
  ],
});
