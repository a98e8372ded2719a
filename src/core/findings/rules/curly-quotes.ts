import type { ScalarNode } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { quoted, replace, rewriteAs, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { oddScalars } from "../shared/characters.ts";
import { holdsFreeText, isInBrackets } from "../shared/places.ts";
import { unquotedValue } from "../shared/spelling.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { excerpt, fieldName } from "../wording.ts";
import { notBase64 } from "./not-base64.ts";
import { unknownField } from "./unknown-field.ts";

const CURLY = /^(?:[“”„]([^“”]*)[“”"]|[‘’]([^‘“”]*)[‘’'])$/;
const why = "Curly quotes are just text";

/** In brackets, a comma cuts text in curly quotes in two. */
function cutAtComma(node: ScalarNode, place: Place, context: RuleContext): Report | undefined {
  if (place.entry || !isInBrackets(place)) return undefined;
  const end = Math.min(place.parent?.node.to ?? 0, node.from + 2000);
  const [whole, inner = ""] = /^“([^“”\r\n]*)”/.exec(context.text.slice(node.from, end)) ?? [];
  if (whole === undefined || whole.length <= node.to - node.from) return undefined;
  const span = { from: node.from, to: node.from + whole.length };
  return {
    ...span,
    place,
    why,
    message: `${excerpt(whole)} is in curly quotes, which are not quotes to YAML, so they are kept and the text is cut at its comma.`,
    outcome: { kind: "changed" },
    fixes: [{ label: "Straighten", edits: replace(span, quoted(inner, context)) }],
    loss: true,
  };
}

function check(node: ScalarNode, place: Place, context: RuleContext): Report | undefined {
  if (node.style !== "plain") return undefined;
  const match = CURLY.exec(node.text);
  const inner = match?.[1] ?? match?.[2];
  if (inner === undefined) return cutAtComma(node, place, context);
  const isKey = node !== place.node;
  const value =
    place.type.kind === "quantity" ? inner : (unquotedValue(inner, place.type) ?? inner);
  const edits = isKey
    ? replace(node, quoted(inner, context))
    : rewriteAs("", value, place, context).edits;
  const isQuotation =
    !isKey && holdsFreeText(place) && /^\p{Lu}\p{Ll}* .* \p{L}+\p{P}?$/u.test(inner);
  return {
    ...spanOf(node),
    place,
    severity: isQuotation ? "note" : isKey && place.unknownField ? "error" : undefined,
    why,
    message: `${excerpt(node.text)} is in curly quotes, which are not quotes to YAML, so they are part of the ${isKey ? "key" : `value of ${fieldName(place)}`}.`,
    outcome: isQuotation || context.isRefused(place) ? undefined : { kind: "changed" },
    fixes: [{ label: "Straighten", edits }],
    loss: isKey,
  };
}

function closingQuote(
  { problem, line: { value } }: ProblemSite,
  context: RuleContext,
): Report | undefined {
  const last = { from: value.to - 1, to: value.to };
  const [mark, curly] = [context.text.charAt(problem.from), context.source(last)];
  if (value.from !== problem.from || !/[”’]/.test(curly)) return undefined;
  return {
    ...value,
    why: "This quote is never closed",
    message: `The ${mark} here is never closed, because ${curly} is not a quote to YAML.`,
    fixes: thatHelp([{ label: "Straighten", edits: replace(last, mark) }], context),
  };
}

export const curlyQuotes = defineRule({
  id: "curly-quotes",
  summary: "Curly quotes are not quotes to YAML, and stay in the value.",
  help: "Word processors and chat tools turn straight quotes into curly ones, which YAML takes as text. Unless they are part of the text, type straight ones.",
  severity: "warning",
  supersedes: [notBase64, unknownField],
  places: oddScalars(check),
  problems: [{ codes: ["unclosed-quote"], check: closingQuote }],
});
