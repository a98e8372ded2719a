import { faultAt } from "../faults.ts";
import {
  COLON,
  HASH,
  isBlank,
  isDocumentMarker,
  LINE_FEED,
  SPACE,
  skipBlanksBack,
  TAB,
} from "./characters.ts";
import { foldedBreaks } from "./folding.ts";
import type { Cursor, Token } from "./token.ts";

const TAB_IN_INDENT = "found a tab character that violates indentation";

/** `,`, `[`, `]`, `{`, `}` and, as go-yaml's quirk, `?`. */
const endsTextInBrackets = (code: number): boolean =>
  code === 0x2c ||
  code === 0x3f ||
  code === 0x5b ||
  code === 0x5d ||
  code === 0x7b ||
  code === 0x7d;

/** Where unquoted text stops on its line: at the line's end, a comment, or a mark that ends it. */
function stopOnLine(text: string, from: number, inBrackets: boolean): number {
  for (let offset = from; ; offset++) {
    const code = text.charCodeAt(offset);
    if (code <= COLON) {
      if (code === LINE_FEED) return offset;
      if (code === COLON && isBlank(text.charCodeAt(offset + 1))) return offset;
      if (code === HASH && isBlank(text.charCodeAt(offset - 1))) return offset;
    }
    if (inBrackets && endsTextInBrackets(code)) return offset;
  }
}

/**
 * Reads unquoted text. Outside brackets it continues on every line that is deeper than `indent`,
 * the column of its collection. Like go-yaml, this takes the blanks after the text with it.
 */
export function scanPlain(cursor: Cursor, token: Token, indent: number, inBrackets: boolean): void {
  const { text, content } = cursor;
  let stop = stopOnLine(text, token.from, inBrackets);
  token.to = skipBlanksBack(text, stop);
  token.text = content.slice(token.from, token.to);
  while (stop < text.length && text.charCodeAt(stop) === LINE_FEED) {
    const start = (stop = skipToNextText(cursor, token, stop, indent));
    const column = start - cursor.lineStart;
    if (start === text.length || token.fault || (column <= indent && !inBrackets)) break;
    if (column === 0 && isDocumentMarker(text, start)) break;
    stop = stopOnLine(text, start, inBrackets);
    if (stop === start) break;
    const end = skipBlanksBack(text, stop);
    token.text += foldedBreaks(cursor, token.to) + content.slice(start, end);
    token.to = end;
  }
  cursor.offset = stop;
}

/** After unquoted text, a tab may only stand deeper than the collection. */
function skipToNextText(cursor: Cursor, token: Token, from: number, indent: number): number {
  const { text } = cursor;
  let offset = from;
  for (; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === SPACE) continue;
    if (code === LINE_FEED) cursor.lineStart = offset + 1;
    else if (code !== TAB) break;
    else if (offset - cursor.lineStart <= indent)
      token.fault ??= faultAt(offset, "tab", TAB_IN_INDENT);
  }
  return offset;
}
