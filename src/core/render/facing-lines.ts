import type { ScalarNode } from "../parse/tree.ts";
import { splitLines } from "../text/line-breaks.ts";

/** How a piece of stored text is shown, and what goes round the whole. */
export interface TextStyle {
  readonly quote: string;
  readonly show: (piece: string, endsLine: boolean) => string;
}

const NEEDS_ESCAPE = /["\\\0-\x1f]/;

export const QUOTED: TextStyle = {
  quote: '"',
  show: (piece) => (NEEDS_ESCAPE.test(piece) ? JSON.stringify(piece).slice(1, -1) : piece),
};

export const PRINTED: TextStyle = {
  quote: "",
  show: (piece, endsLine) =>
    (endsLine && piece.endsWith("\n") ? piece.slice(0, -1) : piece).replace(/[\r\n]/g, "↵"),
};

/** One line's indent is repeated on all, which must not multiply the size of the text. */
const WIDEST_MARGIN = 48;

const ESCAPE = /\\(?:([nrt\t ]|$)|x..|u....|U.{8}|.)/g;

/** How many characters a source line gives to the value, blanks at its ends aside. */
function contentLength(line: string, style: ScalarNode["style"]): number {
  if (style === "single") return line.replaceAll("''", "'").trim().length;
  if (style !== "double") return line.trim().length;
  return line.replace(ESCAPE, (_, blank?: string) => (blank === undefined ? "x" : " ")).trim()
    .length;
}

function skipBlanks(text: string, from: number): number {
  let at = from;
  while (text[at] === " " || text[at] === "\t" || text[at] === "\r") at++;
  return at;
}

/** Where the piece of the value that a source line gives ends. */
function endOfPiece(value: string, from: number, length: number): number {
  let at = from;
  if (length > 0) while (value[(at = skipBlanks(value, at))] === "\n") at++;
  at = skipBlanks(value, at + length);
  if (value[at] === "\n") return at + 1;
  if (length === 0) return from;
  const splitsPair = (value.charCodeAt(at) & 0xfc00) === 0xdc00;
  return Math.min(splitsPair ? at + 1 : at, value.length);
}

/** A string that is written over several lines, cut so that each piece faces its source line. */
export function facingLines(
  written: string,
  { style }: ScalarNode,
  value: string,
  { quote, show }: TextStyle,
): string {
  const lines = splitLines(written);
  const isBlock = style === "literal" || style === "folded";
  const last = Math.max(
    lines.findLastIndex((line) => line.trim() !== ""),
    0,
  );
  // A block's text starts below its header.
  const first = isBlock && last > 0 ? 1 : 0;
  const margin = lines.find((line, at) => at > 0 && line.trim() !== "")?.search(/\S/) ?? 0;
  const indent = "\n" + " ".repeat(Math.min(margin, WIDEST_MARGIN));
  const lineStart = isBlock && quote ? indent + " " : indent;
  let shown = first > 0 ? indent + quote : quote;
  let from = 0;
  for (let at = first; at <= last; at++) {
    const line = lines[at] ?? "";
    const content = at === 0 && style !== "plain" ? line.slice(1) : line;
    const to = at === last ? value.length : endOfPiece(value, from, contentLength(content, style));
    const piece = show(value.slice(from, to), true) + (at === last ? quote : "");
    const start = piece === "" ? "\n" : lineStart;
    shown += at === first ? piece : start + piece;
    from = to;
  }
  return shown + "\n".repeat(lines.length - 1 - last);
}
