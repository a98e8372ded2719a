import type { ParsedDocument } from "../parse/tree.ts";
import type { Span } from "../text/span.ts";
import type { Meaning } from "./types.ts";

/** A comment, and how it stands among the lines around it. */
export interface Remark extends Span {
  readonly text: string;
  readonly column: number;
  /** Something else comes before it on its line. */
  readonly trailing: boolean;
  readonly blankBefore: boolean;
  /** The official encoder indents the blank lines that it writes, which tells them apart. */
  readonly blankAfter: false | "empty" | "indented";
}

const BLANK_LINE_NEXT = /(?:\r?\n|\r(?!\n))([ \t]*)[\r\n]/y;

// kubectl skips a `---` line whole, so a comment there may hold what go-yaml takes for a break.
const ODD_BREAK = /[\r\x85\u2028\u2029]/g;

const isBreak = (character: string): boolean => character === "\n" || character === "\r";

function skipBlanksBack(text: string, offset: number): number {
  let at = offset;
  while (text[at - 1] === " " || text[at - 1] === "\t") at--;
  return at;
}

export function columnAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isBreak(text.charAt(start - 1)) && text[start - 1] !== "\ufeff") start--;
  return offset - start;
}

function remarkAt(source: string, { from, to }: Span): Remark {
  const column = columnAt(source, from);
  const lineStart = from - column;
  const trailing = skipBlanksBack(source, from) > lineStart;
  const endAbove = lineStart - (source.startsWith("\r\n", lineStart - 2) ? 2 : 1);
  const blankBefore = !trailing && isBreak(source.charAt(skipBlanksBack(source, endAbove) - 1));
  BLANK_LINE_NEXT.lastIndex = to;
  const blank = BLANK_LINE_NEXT.exec(source);
  const blankAfter = blank !== null && (blank[1] ? "indented" : "empty");
  const text = source.slice(from, to).replace(ODD_BREAK, " ");
  return { from, to, text, column, trailing, blankBefore, blankAfter };
}

/** A document's comments, less those that were meant as the end of a value. */
export function remarksIn({ text, comments }: ParsedDocument, meaning: Meaning): Remark[] {
  const absorbed = new Set<number | undefined>();
  for (const meant of meaning.values()) absorbed.add(meant.absorbsCommentAt);
  return comments.filter(({ from }) => !absorbed.has(from)).map((span) => remarkAt(text, span));
}

/** The comments of a preamble lie before the document, so they have no span in it. */
export function remarksInPreamble(preamble = ""): Remark[] {
  return Array.from(preamble.matchAll(/#[^\r\n\x85\u2028\u2029]*/g), ({ index, 0: text }) => ({
    ...remarkAt(preamble, { from: index, to: index + text.length }),
    from: 0,
    to: 0,
  }));
}

export function hasMarker({ text }: ParsedDocument): boolean {
  return /^\ufeff?---/.test(text);
}

/** Whether a stream's first chunk is only comments that stand above the first `---`. */
export function isPreamble(parsed: ParsedDocument): boolean {
  return !parsed.root && !parsed.problem && !hasMarker(parsed);
}
