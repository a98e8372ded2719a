import type { ScalarNode } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Edit } from "../text/span.ts";
import { unquotedValue } from "./numbers.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { indentOf, quoted, replace, rewriteAs, spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { excerpt, fieldName } from "./wording.ts";

const SPACES = "\\u00a0\\u2000-\\u200a\\u202f\\u205f\\u3000";
const ZERO_WIDTH = "\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\ufeff";
const ODD = new RegExp(`[${SPACES}${ZERO_WIDTH}]`, "g");
const ODD_SPACE = new RegExp(`[${SPACES}]`);
const GAP = `[ ${SPACES}${ZERO_WIDTH}]`;

/** The part of a line that is syntax: its indent and dashes, a plain key, and the gap after it. */
const LINE_SYNTAX = new RegExp(
  `^${GAP}*(?:-${GAP}+)*(?:[\\w./-][\\w./${ZERO_WIDTH}-]*[${SPACES}]?:(?:${GAP}+|$))?`,
);
export const BLOCK_HEADER = /(^|\s)[|>][-+\d]{0,2}\s*(#.*)?$/;
const CURLY = /^[“”„‘’]([^“”]*)[“”’‘"']$/;

export function nameOf(character: string): string {
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (/[\u00a0\u202f]/.test(character)) return `no-break space (${code})`;
  if (ODD_SPACE.test(character)) return `special space (${code})`;
  return `${/[\0-\x9f\u2028\u2029]/.test(character) ? "control" : "zero-width"} character (${code})`;
}

/** Calls back with each line that is not the content of block text, judged by indentation alone. */
function forEachSyntaxLine(
  context: RuleContext,
  visit: (text: string, from: number) => void,
): void {
  const { lines } = context;
  let blockIndent: number | undefined;
  let headerIndent: number | undefined;
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    const indent = indentOf(text);
    if (headerIndent !== undefined && indent < text.length) {
      blockIndent = indent > headerIndent ? indent : undefined;
      headerIndent = undefined;
    }
    if (blockIndent !== undefined && (indent >= blockIndent || indent === text.length)) continue;
    blockIndent = undefined;
    if (BLOCK_HEADER.test(text.slice(-200))) headerIndent = indent;
    visit(text, lines.start(line));
  }
}

/** Text copied from a web page has these on every line, and only mending all of them helps. */
export function invisibleSyntax(context: RuleContext): Observation | undefined {
  if (!context.hasOddCharacters || context.typed.parsed.syntax === "json") return undefined;
  const edits: Edit[] = [];
  let lineCount = 0;
  const quotedText = multiLineQuotes(context);
  const afterSeparator =
    context.typed.parsed.root && context.text.startsWith("---") ? context.lines.start(1) : 0;
  let quote = 0;
  forEachSyntaxLine(context, (text, from) => {
    while ((quotedText[quote]?.to ?? Infinity) <= from) quote++;
    if ((quotedText[quote]?.from ?? Infinity) < from) return;
    const syntax = LINE_SYNTAX.exec(text.slice(0, 2000))?.[0] ?? "";
    const before = edits.length;
    for (const { 0: odd, index } of syntax.matchAll(ODD)) {
      // Each document may start with a byte order mark, as it does when files are concatenated.
      if (odd === "\ufeff" && index === 0 && (from === 0 || from === afterSeparator)) continue;
      const space = ODD_SPACE.test(odd) && syntax[index + 1] !== ":";
      edits.push({ from: from + index, to: from + index + 1, insert: space ? " " : "" });
    }
    if (edits.length > before) lineCount++;
  });
  const [first] = edits;
  if (!first) return undefined;
  const name = nameOf(context.source(first));
  const more =
    lineCount > 1 ? `, as on ${lineCount - 1} more ${lineCount > 2 ? "lines" : "line"}` : "";
  return {
    ...spanOf(first),
    rule: "invisible-character",
    severity: context.typed.parsed.problem || context.readings.apply.refusal ? "error" : "warning",
    why: `A ${name} is text, not space`,
    message: `There is a ${name} here${more}; every reader takes it as part of a key or a value, not as space.`,
    outcome: context.typed.parsed.problem ? undefined : { kind: "changed" },
    remedy: { label: "Replace", edits },
    loss: true,
  };
}

/** The scalars whose later lines are text, whatever they start with. */
function multiLineQuotes(context: RuleContext): ScalarNode[] {
  const found: ScalarNode[] = [];
  const visit = ({ node, children, alias }: Place): void => {
    if (alias) return;
    if (node.kind !== "scalar") children.forEach(visit);
    else if (node.style !== "plain" && !context.isOneLine(node)) found.push(node);
  };
  if (context.typed.root) visit(context.typed.root);
  return found;
}

/** In brackets, a comma cuts text in curly quotes in two. */
function cutCurlyQuote(
  node: ScalarNode,
  place: Place,
  context: RuleContext,
): Observation | undefined {
  const around = place.parent?.node;
  if (node.style !== "plain" || around?.kind !== "list" || !around.flow) return undefined;
  const [whole, inner] =
    /^“([^“”\r\n]*)”/.exec(context.text.slice(node.from, Math.min(around.to, node.from + 2000))) ??
    [];
  if (whole === undefined || inner === undefined || whole.length <= node.to - node.from)
    return undefined;
  const span = { from: node.from, to: node.from + whole.length };
  return {
    ...span,
    rule: "curly-quotes",
    place,
    why: "Curly quotes are just text",
    message: `${excerpt(whole)} is in curly quotes, which are not quotes to YAML, so every reader keeps them and cuts the text at its comma.`,
    outcome: { kind: "changed" },
    remedy: { label: "Straighten", edits: replace(span, quoted(inner, context)) },
    loss: true,
  };
}

function oddScalar(node: ScalarNode, place: Place, context: RuleContext): Observation | undefined {
  const isKey = node !== place.node;
  const where = isKey ? "key" : `value of ${fieldName(place)}`;
  const source = context.source(node);
  if (node.text.includes("\ufffd")) {
    const at = node.from + Math.max(0, source.indexOf("\ufffd"));
    return {
      from: at,
      to: at + 1,
      rule: "replacement-character",
      place,
      why: "A character was lost to a wrong encoding",
      message: `The ${where} holds U+FFFD, which stands for bytes that were not UTF-8; every reader stores it in place of the lost character. Retype it, or save the file as UTF-8.`,
      outcome: { kind: "changed" },
    };
  }

  // In a sentence these characters are typography; in a name or at an edge they are an accident.
  const oneWord = !/[ \n]/.test(node.text) && !/[^\0-\x7f]/.test(node.text.replace(ODD, ""));
  const accidents = [...source.matchAll(ODD)].filter(({ 0: odd, index }) => {
    const atEdge =
      node.style === "plain" &&
      (index === 0 ||
        source
          .slice(index, index + 20)
          .replace(ODD, "")
          .trim() === "");
    return atEdge || (oneWord && (isKey || !ODD_SPACE.test(odd)));
  });
  const [first] = accidents;
  if (first && node.style !== "literal" && node.style !== "folded") {
    const edits = accidents.map(({ index }) => ({
      from: node.from + index,
      to: node.from + index + 1,
      insert: "",
    }));
    return {
      from: node.from + first.index,
      to: node.from + first.index + 1,
      rule: "invisible-character",
      place,
      why: `Holds a ${nameOf(first[0])}`,
      message: `The ${where} holds a ${nameOf(first[0])}, which cannot be seen but which every reader stores.`,
      outcome: { kind: "changed" },
      remedy: { label: "Remove", edits },
      loss: true,
    };
  }

  const inner = node.style === "plain" ? CURLY.exec(source)?.[1] : undefined;
  if (inner === undefined) return cutCurlyQuote(node, place, context);
  const remedy = isKey
    ? { label: "Straighten", edits: replace(node, quoted(inner, context)) }
    : rewriteAs(
        "Straighten",
        (place.type.kind === "quantity" ? undefined : unquotedValue(inner, place)) ?? inner,
        place,
        context,
      );
  return {
    ...spanOf(node),
    rule: "curly-quotes",
    place,
    why: "Curly quotes are just text",
    message: `${excerpt(source)} is in curly quotes, which are not quotes to YAML, so for every reader they are part of the ${where}.`,
    outcome: context.isRefused(place) ? undefined : { kind: "changed" },
    remedy,
    loss: isKey,
  };
}

export const oddCharacterInValue: PlaceRule = (place, context) =>
  context.hasOddCharacters && place.node.kind === "scalar" && ANY_ODD.test(place.node.text)
    ? oddScalar(place.node, place, context)
    : undefined;

export const oddCharacterInKey: PlaceRule = (place, context) =>
  context.hasOddCharacters &&
  place.entry?.key.kind === "scalar" &&
  ANY_ODD.test(place.entry.keyText)
    ? oddScalar(place.entry.key, place, context)
    : undefined;

const ANY_ODD = new RegExp(`[${SPACES}${ZERO_WIDTH}“”„‘’\\ufffd]`);
