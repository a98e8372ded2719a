import { LINE_FEED, SPACE, TAB } from "./characters.ts";
import type { Cursor } from "./token.ts";

/** The offset after the blanks and line breaks at `from`. The cursor's line start follows. */
export function skipBlanks(cursor: Cursor, from: number): number {
  const { text } = cursor;
  let offset = from;
  for (; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === SPACE) continue;
    if (code === LINE_FEED) cursor.lineStart = offset + 1;
    else if (code !== TAB) break;
  }
  return offset;
}

/** The line breaks in a run of blanks, as they are stored. */
export const breaksIn = ({ content }: Cursor, from: number, to: number): string =>
  content.slice(from, to).replace(/[ \t]+/g, "");

/**
 * What the blanks from `from` to the cursor's line stand for inside a scalar. One LF is a space,
 * and the first of several is dropped. U+2028 and U+2029 are always kept.
 */
export function foldedBreaks(cursor: Cursor, from: number): string {
  if (cursor.lineStart === from + 1 && cursor.content.charCodeAt(from) === LINE_FEED) return " ";
  const breaks = breaksIn(cursor, from, cursor.lineStart);
  return breaks.startsWith("\n") ? breaks.slice(1) || " " : breaks;
}
