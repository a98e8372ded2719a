import type { ParsedDocument } from "../parse/tree.ts";
import { isLineBreak } from "../text/line-breaks.ts";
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

// kubectl skips a `---` line whole, so a comment there may hold what go-yaml takes for a break.
const ODD_BREAK = /[\r\x85\u2028\u2029]/g;

const isSpace = (character: string | undefined): boolean => character === " " || character === "\t";
const endsLineAbove = (character: string | undefined): boolean =>
  isLineBreak(character) || character === "\ufeff";

function skipSpaceBack(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && isSpace(text[at - 1])) at--;
  return at;
}

export function columnAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !endsLineAbove(text[start - 1])) start--;
  return offset - start;
}

function isBlankAbove(source: string, lineStart: number): boolean {
  if (lineStart < 2) return false;
  const isCrlf = source[lineStart - 1] === "\n" && source[lineStart - 2] === "\r";
  const end = skipSpaceBack(source, lineStart - (isCrlf ? 2 : 1));
  return end > 0 && isLineBreak(source[end - 1]);
}

function blankBelow(source: string, lineEnd: number): Remark["blankAfter"] {
  if (!isLineBreak(source[lineEnd])) return false;
  const start = lineEnd + (source[lineEnd] === "\r" && source[lineEnd + 1] === "\n" ? 2 : 1);
  let end = start;
  while (end < source.length && isSpace(source[end])) end++;
  return end < source.length && isLineBreak(source[end]) && (end > start ? "indented" : "empty");
}

function remarkAt(source: string, { from, to }: Span): Remark {
  const start = skipSpaceBack(source, from);
  const trailing = start > 0 && !endsLineAbove(source[start - 1]);
  const written = source.slice(from, to);
  return {
    from,
    to,
    text: trailing ? written.replace(ODD_BREAK, " ") : written,
    column: trailing ? columnAt(source, from) : from - start,
    trailing,
    blankBefore: !trailing && isBlankAbove(source, start),
    blankAfter: blankBelow(source, to),
  };
}

/** A document's comments, less those that were meant as the end of a value. */
export function remarksIn({ text, comments }: ParsedDocument, meaning: Meaning): Remark[] {
  const absorbed = new Set<number>();
  for (const { absorbsCommentAt } of meaning.values())
    if (absorbsCommentAt !== undefined) absorbed.add(absorbsCommentAt);
  const kept = absorbed.size > 0 ? comments.filter(({ from }) => !absorbed.has(from)) : comments;
  return kept.map((span) => remarkAt(text, span));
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
