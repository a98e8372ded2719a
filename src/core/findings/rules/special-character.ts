import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { quoted, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { isLeftOpen, openBracketOf } from "../syntax/brackets.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { quoting, thatHelp } from "../syntax/trials.ts";
import { excerpt } from "../wording.ts";

const MEANINGS: Readonly<Record<string, string>> = {
  "*": "starts an alias",
  "&": "starts an anchor",
  "!": "starts a tag",
  "@": "is reserved by YAML",
  "`": "is reserved by YAML",
  "%": "starts a directive",
  ">": "starts a block of folded text",
  "|": "starts a block of text",
  "?": "starts a complex key",
  "-": "starts a list item",
  ",": "separates items in brackets",
  "]": "closes a list",
  "}": "closes a map",
};

/** `[ -f x ] && echo ok` and `[::1]:8080` only start like a list. */
function bracketedText(
  { problem, line: { value } }: ProblemSite,
  context: RuleContext,
): Report | undefined {
  const text = context.source(value);
  if (problem.from <= value.from || !/^\[[^[\]]*\] *[^\s,#\]}]/.test(text.slice(0, 1000)))
    return undefined;
  return {
    ...value,
    why: "A leading [ starts a list",
    message: `A leading [ starts a list, so ${excerpt(text)} needs quotes to be text.`,
    fixes: quoting(value, context),
  };
}

/** One unquoted item of a list in brackets, with any `${NAME}` in it. */
const REST_OF_ITEM = /^(?:\$?\{[^{}\s]*\}|[^,[\]{}])*/;

function inBrackets(site: ProblemSite, context: RuleContext): Report | undefined {
  const { problem, line } = site;
  const { previous } = problem;
  const found = context.text.charAt(problem.from);
  if (!openBracketOf(site, context) || !/[?:{[*@%]/.test(found)) return undefined;
  const first = context.text.charAt(previous?.from ?? -1);
  const spansLines = previous && !context.isOneLine(previous) && !/["']/.test(first);
  const touches = previous?.to === problem.from && !/["'[\]{},:]/.test(first);
  if (spansLines || isLeftOpen(site, context) || !(touches || problem.code === "expected-value"))
    return undefined;
  const from = touches ? previous.from : problem.from;
  const [item = ""] =
    REST_OF_ITEM.exec(context.text.slice(from, Math.min(line.to, from + 2000))) ?? [];
  const span = { from, to: Math.max(from + item.trimEnd().length, problem.to) };
  return {
    ...span,
    why: `In brackets, ${found} needs quotes`,
    message: `In brackets a ${found} is syntax, so ${excerpt(context.source(span))} needs quotes.`,
    fixes: quoting(span, context),
  };
}

/** The fault lies in a value whose first character is syntax. */
function firstCharacter(site: ProblemSite, context: RuleContext): Report | undefined {
  const { problem, line } = site;
  const text = context.source(line.value);
  const first = text.charAt(0);
  const meaning = MEANINGS[first];
  const isInValue = problem.from >= line.value.from && problem.from <= line.value.to;
  if (!meaning || !isInValue || openBracketOf(site, context)) return undefined;
  if (
    /^(value-does-not-fit-tag|bad-merge|anchor-contains-itself|separator-content)$/.test(
      problem.code,
    )
  )
    return undefined;
  if (
    (line.column === 0 && !line.hasKey) ||
    (first === "-" && problem.code !== "list-item-not-allowed")
  )
    return undefined;
  const name = /^[&*]([\w-]+\.[\w.-]+)(\s|$)/.exec(text)?.[1];
  if (name && context.text.includes(`&${name}`)) {
    const message = "Kubernetes allows only letters, digits, - and _ in the name of an anchor.";
    return { ...spanOf(problem), why: "No dots in anchor names", message };
  }
  const isList = first === "-" && text.length > 1;
  return {
    ...line.value,
    why: `A leading ${first} ${meaning}`,
    message: `A leading ${first} ${meaning}, so ${excerpt(text)} needs quotes to be text${isList ? ", or a line of its own to be a list" : ""}.`,
    fixes: isList || /^\|[-+\d]{0,2}\s/.test(text) ? [] : quoting(line.value, context),
  };
}

/** `"x" y`, `'it's'` and `[a]-b`: the value ends sooner than it looks. */
function afterClosing(
  { problem, line: { value } }: ProblemSite,
  context: RuleContext,
): Report | undefined {
  const text = context.source(value);
  if (problem.from <= value.from || !/^["'[{]/.test(text)) return undefined;
  const mark = /^["']/.test(text) ? "quote" : "bracket";
  const rest = { from: problem.from, to: value.to };
  const stray = context.source(rest);
  const isApostrophe =
    /^(["'])[^\\]*\1$/.test(text) && /^\w/.test(stray) && problem.previous?.to === problem.from;
  const attempt = isApostrophe
    ? { label: "Requote", edits: replace(value, quoted(text.slice(1, -1), context)) }
    : stray === "," && { label: "Remove comma", edits: replace(rest, "") };
  return {
    ...value,
    why: `Text follows the closing ${mark}`,
    message: `The value ends at its first closing ${mark}, and ${excerpt(stray)} is left over.`,
    fixes: attempt ? thatHelp([attempt], context) : quoting(value, context),
  };
}

/** `[--ports=80,443]` is two arguments. */
function commaInArgument(place: Place, context: RuleContext): Report | undefined {
  const { node, parent, index } = place;
  if (node.kind !== "scalar" || context.text[node.to] !== "," || place.alias) return undefined;
  if (parent?.node.kind !== "list" || !/^-[^=]+=./.test(node.text)) return undefined;
  // Whoever writes no space after any comma means each of them to end an item.
  if (context.text[node.from - 1] === ",") return undefined;
  let { to } = node;
  for (let at = index + 1; ; at++) {
    const next = parent.node.items[at];
    const isTight = next?.kind === "scalar" && next.style === "plain" && next.from === to + 1;
    if (!isTight || next.text.startsWith("-")) break;
    to = next.to;
  }
  if (to === node.to) return undefined;
  const span = { from: node.from, to };
  const whole = context.source(span);
  return {
    ...span,
    place,
    why: "In brackets, a comma ends the item",
    message: `In brackets a comma ends the item, so ${excerpt(whole)} is several arguments; if that is meant, put a space after the comma.`,
    outcome: { kind: "changed" },
    fixes: [{ label: "Quote", edits: replace(span, quoted(whole, context)) }],
    loss: true,
    masks: span,
  };
}

export const specialCharacter = defineRule({
  id: "special-character",
  summary: "The value has a character that is YAML syntax unless it is quoted.",
  help: "A leading *, @, %, > or |, text after a closing quote, and in brackets a ?, a { or a comma are syntax. Put the whole value in quotes.",
  severity: "warning",
  places: [{ is: ["plain"], under: "list", ifText: "[", check: commaInArgument }],
  problems: [
    { check: bracketedText },
    { codes: ["expected-comma", "expected-value"], check: inBrackets },
    { check: firstCharacter },
    { codes: ["expected-key", "expected-list-item"], check: afterClosing },
  ],
});
