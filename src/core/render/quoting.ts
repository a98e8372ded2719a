import { newLine } from "./emitter.ts";

const NAMED_ESCAPES: Readonly<Record<string, string>> = {
  '"': '\\"',
  "\\": "\\\\",
  "\0": "\\0",
  "\x07": "\\a",
  "\b": "\\b",
  "\n": "\\n",
  "\v": "\\v",
  "\f": "\\f",
  "\r": "\\r",
  "\x1b": "\\e",
  "\x85": "\\N",
  "\xa0": "\\_",
  "\u2028": "\\L",
  "\u2029": "\\P",
};

const NOT_SIMPLE_ASCII = /[^ !#-[\]-~]/;
// The official encoder escapes whatever Go's unicode.IsPrint refuses, except tabs.
const ESCAPED = /["\\]|[^\t \p{L}\p{M}\p{N}\p{P}\p{S}]/gu;

export function hexEscape(letter: string, code: number, digits: number): string {
  return `\\${letter}${code.toString(16).padStart(digits, "0")}`;
}

function escapeCharacter(character: string): string {
  const named = NAMED_ESCAPES[character];
  if (named) return named;
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x80) return hexEscape("x", code, 2);
  // go-yaml refuses half a surrogate pair, even escaped.
  if (code >= 0xd800 && code <= 0xdfff) return "\ufffd";
  return code > 0xffff ? hexEscape("U", code, 8) : hexEscape("u", code, 4);
}

function escape(text: string): string {
  return NOT_SIMPLE_ASCII.test(text) ? text.replace(ESCAPED, escapeCharacter) : text;
}

/** A double-quoted scalar on one line, as the official encoder writes it. */
export function kyamlLiteral(text: string): string {
  return `"${escape(text)}"`;
}

/** A double-quoted scalar on one line, with nothing invisible in it. */
export function stringLiteral(text: string): string {
  return kyamlLiteral(text).replaceAll("\t", "\\t");
}

/** KYAML's string: one output line for each line of the text, folded at `column`. */
export function foldedLiteral(text: string, column: number): string {
  if (!text.includes("\n")) return kyamlLiteral(text);
  const fold = "\\" + newLine(column);
  let literal = '"' + fold;
  for (let from = 0; from < text.length;) {
    const lineBreak = text.indexOf("\n", from);
    const to = lineBreak < 0 ? text.length : lineBreak;
    // Folding swallows a leading blank unless it is escaped; other lines get a space to line up.
    const first = text.charAt(from);
    if (first === " " || first === "\t") literal += "\\" + first + escape(text.slice(from + 1, to));
    else literal += " " + escape(text.slice(from, to));
    literal += lineBreak < 0 ? fold : "\\n" + fold;
    from = to + 1;
  }
  return literal + '"';
}
