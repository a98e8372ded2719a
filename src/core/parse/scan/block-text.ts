import { faultAt } from "../faults.ts";
import { isBlank, LINE_FEED, matchAt, skipSpaces, SPACE, TAB } from "./characters.ts";
import type { Cursor, Fault, Token } from "./token.ts";

const HEADER = /[|>](?:[+-][1-9]?|[1-9][+-]?)?/y;
/** Only a comment follows the header, though it may touch it. */
const AFTER_HEADER = /[ \t]*(?:#.*)?/y;

/** Reads a `|` or `>` scalar in a collection at `parentIndent`. */
export function scanBlockText(cursor: Cursor, token: Token, parentIndent: number): void {
  const { text } = cursor;
  const header = matchAt(HEADER, text, token.from);
  token.to = token.from + header.length;
  const rest = matchAt(AFTER_HEADER, text, token.to);
  const lineEnd = (cursor.offset = token.to + rest.length);
  if (text.charCodeAt(lineEnd) !== LINE_FEED) {
    token.fault = badHeader(text, token.from, lineEnd);
    return;
  }
  if (rest.includes("#")) cursor.comments.push({ from: token.to + rest.indexOf("#"), to: lineEnd });
  cursor.lineStart = lineEnd + 1;
  const stated = Number(/\d/.exec(header)?.[0] ?? 0);
  const indent = stated
    ? Math.max(parentIndent, 0) + stated
    : Math.max(leadingIndent(cursor, token), parentIndent + 1, 1);
  readLines(cursor, token, indent, header);
}

/** go-yaml's quirk: spaces on the empty lines before the first line of text count as its indent. */
function leadingIndent({ text, lineStart }: Cursor, token: Token): number {
  let deepest = 0;
  for (let start = lineStart; start < text.length;) {
    const end = skipSpaces(text, start);
    deepest = Math.max(deepest, end - start);
    if (text.charCodeAt(end) === TAB) token.fault = tabInIndent(token, end);
    if (text.charCodeAt(end) !== LINE_FEED) break;
    start = end + 1;
  }
  return deepest;
}

function readLines(cursor: Cursor, token: Token, indent: number, header: string): void {
  const { text, content } = cursor;
  const keepsEmptyLines = header.includes("+");
  /** The break that ends the last line of text, and those of the empty lines since. */
  let lastBreak = "";
  let emptyLines = "";
  let lastMayFold = false;
  let offset = cursor.lineStart;
  for (; offset < text.length; cursor.lineStart = ++offset) {
    const textStart = offset + indent;
    while (offset < textStart && text.charCodeAt(offset) === SPACE) offset++;
    const first = text.charCodeAt(offset);
    if (first === LINE_FEED) {
      emptyLines += content.charAt(offset);
      if (keepsEmptyLines) token.to = offset;
      continue;
    }
    if (offset < textStart) {
      if (first === TAB) token.fault ??= tabInIndent(token, offset);
      break;
    }
    const mayFold = token.kind === "folded" && !isBlank(first);
    const folds = mayFold && lastMayFold && lastBreak === "\n";
    token.to = offset = text.indexOf("\n", offset);
    token.text +=
      (folds ? emptyLines || " " : lastBreak + emptyLines) + content.slice(textStart, offset);
    lastBreak = content.charAt(offset);
    emptyLines = "";
    lastMayFold = mayFold;
  }
  if (!header.includes("-")) token.text += keepsEmptyLines ? lastBreak + emptyLines : lastBreak;
  cursor.offset = offset;
}

function tabInIndent({ from }: Token, offset: number): Fault {
  const words = "found a tab character where an indentation space is expected";
  return { ...faultAt(offset, "tab", words), openedAt: from };
}

function badHeader(text: string, openedAt: number, offset: number): Fault {
  const words = matchAt(/.[+-]?0/y, text, openedAt)
    ? "found an indentation indicator equal to 0"
    : "did not find expected comment or line break";
  return { ...faultAt(offset, "bad-block-header", words), openedAt };
}
