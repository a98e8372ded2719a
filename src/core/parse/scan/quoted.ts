import { faultAt } from "../faults.ts";
import {
  BACKSLASH,
  DOUBLE_QUOTE,
  isBlank,
  isDocumentMarker,
  LINE_FEED,
  SINGLE_QUOTE,
} from "./characters.ts";
import { badEscape, escapeAt, unescaped } from "./escapes.ts";
import { breaksIn, foldedBreaks, skipBlanks } from "./folding.ts";
import type { Cursor, Fault, Token } from "./token.ts";

/** Reads text in single or double quotes, which continues at any indent. */
export function scanQuoted(cursor: Cursor, token: Token): void {
  const { text, content } = cursor;
  const quote = text.charCodeAt(token.from);
  const escapeMark = quote === DOUBLE_QUOTE ? BACKSLASH : SINGLE_QUOTE;
  let offset = token.from + 1;
  for (;;) {
    const start = offset;
    let code = text.charCodeAt(offset);
    while (code !== quote && code !== escapeMark && code !== LINE_FEED)
      code = text.charCodeAt(++offset);
    if (code === LINE_FEED) while (offset > start && isBlank(text.charCodeAt(offset - 1))) offset--;
    token.text += content.slice(start, offset);

    if (code === SINGLE_QUOTE && text.charCodeAt(offset + 1) === SINGLE_QUOTE) {
      token.text += "'";
      offset += 2;
    } else if (code === quote) {
      offset++;
      break;
    } else if (code === BACKSLASH && text.charCodeAt(offset + 1) !== LINE_FEED) {
      offset = readEscape(content, token, offset);
    } else {
      offset = readLineBreaks(cursor, token, offset);
      const isAtMarker = offset === cursor.lineStart && isDocumentMarker(text, offset);
      if (!isAtMarker && offset < text.length) continue;
      token.fault ??= unclosedQuote(token.from, offset, isAtMarker);
      break;
    }
  }
  cursor.offset = token.to = offset;
}

function readEscape(content: string, token: Token, from: number): number {
  const escape = escapeAt(content, from);
  const character = unescaped(escape);
  if (character === undefined) token.fault ??= badEscape(escape, from, token.from);
  token.text += character ?? escape;
  return from + escape.length;
}

/** A backslash at the end of a line drops that one break, and keeps the empty lines after it. */
function readLineBreaks(cursor: Cursor, token: Token, from: number): number {
  const isEscaped = cursor.text.charCodeAt(from) === BACKSLASH;
  const end = skipBlanks(cursor, isEscaped ? from + 1 : from);
  if (!isEscaped) token.text += foldedBreaks(cursor, from);
  else if (cursor.lineStart > from + 2) token.text += breaksIn(cursor, from + 2, cursor.lineStart);
  return end;
}

export function unclosedQuote(openedAt: number, noticedAt: number, isAtMarker = false): Fault {
  const words = `found unexpected ${isAtMarker ? "document indicator" : "end of stream"}`;
  return { ...faultAt(openedAt, "unclosed-quote", words), noticedAt, openedAt };
}
