/** LF, CRLF or CR, as in an editor. It has no flags, and so no state to share. */
export const LINE_BREAK = /\r\n?|\n/;

const EVERY_LINE_BREAK = new RegExp(LINE_BREAK, "g");

export type LineEnding = "\n" | "\r\n";

export const isLineBreak = (character: string | undefined): boolean =>
  character === "\n" || character === "\r";

/** The lines without their breaks: one more than there are breaks. */
export const splitLines = (text: string): string[] =>
  text.split(text.includes("\r") ? LINE_BREAK : "\n");

/** Each line break as it is written. */
export const lineBreaksIn = (text: string): string[] => text.match(EVERY_LINE_BREAK) ?? [];

export function countLineBreaks(text: string): number {
  if (text.includes("\r")) return lineBreaksIn(text).length;
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export const replaceLineBreaks = (text: string, replacement: string): string =>
  text.replace(EVERY_LINE_BREAK, () => replacement);

/** The start of the line that holds an offset. */
export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  return start;
}

/** The end of the line that holds an offset, before its line break. */
export function lineEndAt(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && !isLineBreak(text[end])) end++;
  return end;
}

export const firstLine = (text: string): string => text.slice(0, lineEndAt(text, 0));

/** A file's line ending is that of its first line. A lone CR ends no line for kubectl. */
export const lineEndingOf = (text: string): LineEnding =>
  text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";

/** Text whose lines end in LF, with the given ending instead. */
export const withLineEnding = (text: string, ending: LineEnding): string =>
  ending === "\n" ? text : text.replace(/\r?\n/g, ending);
