import { resolvePlain } from "../../parse/index.ts";
import { notModelled } from "../failure.ts";

/** Where a string is written. */
export interface Position {
  readonly column: number;
  /** Of the lines that continue it. */
  readonly indent: number;
  readonly isKey: boolean;
}

/** go-yaml breaks a line at the first space past this column. */
const WIDTH = 80;

/** On their way through JSON these are refused, or taken for line breaks. */
const LOST_IN_JSON = /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/;
const UNPRINTABLE = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPED = new RegExp(`["\\\\\\n]|${UNPRINTABLE.source}`, "gu");
const SYNTAX = /^(?:---|\.\.\.|[#,[\]{}&*!|>'"%@` ]|[-?](?: |$))|:(?: |$)| #| $/;
const BASE_60 = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const CLOCK = String.raw`(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?`;
const TIMESTAMP = new RegExp(
  String.raw`^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]${CLOCK}(?:Z|[-+]\d\d:\d\d)| +${CLOCK})?$`,
);
const NAMED_ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b"\\', (character, at) => [character, '0abtnvfre"\\'[at]]),
);

function isTimestamp(text: string): boolean {
  const [year, month, day] = TIMESTAMP.exec(text)?.slice(1).map(Number) ?? [];
  if (year === undefined || month === undefined || day === undefined) return false;
  const date = new Date(Date.UTC(2000 + (year % 400), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

const looksTyped = (text: string): boolean =>
  typeof resolvePlain(text) !== "string" || BASE_60.test(text) || isTimestamp(text);

function escape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code <= 0xff ? ["x", 2] : code <= 0xffff ? ["u", 4] : ["U", 8];
  const digits = code.toString(16).toUpperCase().padStart(width, "0");
  return `\\${NAMED_ESCAPES.get(character) ?? letter + digits}`;
}

/** Breaks at single spaces; in double quotes also at the first of several. */
function fold(body: string, quote: string, { column, indent, isKey }: Position): string {
  if (isKey || column + body.length <= WIDTH) return quote + body + quote;
  let lineStart = -column - quote.length;
  const folded = body.replace(/ +/g, (spaces: string, at: number) => {
    const isInside = at > 0 && at < body.length - 1;
    if (!isInside || at - lineStart <= WIDTH || (spaces.length > 1 && quote !== '"')) return spaces;
    const rest = spaces.length > 1 ? `\\${spaces.slice(1)}` : "";
    lineStart = at + spaces.length - rest.length - indent;
    return `\n${" ".repeat(indent)}${rest}`;
  });
  return quote + folded + quote;
}

/** Without the line break that ends it. */
function literal(text: string, indent: number): string {
  const kept = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
  const lines = text.replace(/\n$/, "").replace(/^(?=.)/gm, " ".repeat(indent));
  return `|${/^[ \n]/.test(text) ? "2" : ""}${kept}\n${lines}`;
}

/** A string as go-yaml v2 writes it. */
export function yamlString(text: string, position: Position): string {
  if (LOST_IN_JSON.test(text) || text.startsWith("\ufeff")) {
    throw notModelled("toYaml of a string with a control character or a Unicode line break");
  }
  const isPrintable = !UNPRINTABLE.test(text);
  if (text.includes("\n")) {
    if (isPrintable && !/ (?:\n|$)/.test(text)) return literal(text, position.indent);
  } else if (isPrintable && !looksTyped(text)) {
    return SYNTAX.test(text)
      ? fold(text.replaceAll("'", "''"), "'", position)
      : fold(text, "", position);
  }
  return fold(text.replace(ESCAPED, escape), '"', position);
}
