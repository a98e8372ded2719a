// Pasted text need not parse, so it is judged by the look of its lines. Each pattern is given at
// most the start of one line, which keeps the work small on lines of any length.

const LINE_START = 500;

/** Dashes of list items, then a key and its colon. Both are optional. */
const LEAD = /^( *(?:- +)*)((?:"[^"]*" *|'[^']*' *|[^\s#"'{[](?:[^:#]|:(?=\S))*):(?:\s+|$))?/;
const PROPERTIES = /^(?:[&!]\S*(?:\s+|$))*/;
const KEY = /^\s*(?:"[^"]*"|'[^']*'|[\w./<@-]+) *:(?:\s|$)/;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

export const isBlank = (line: string): boolean => line.trim() === "";

export const isComment = (line: string): boolean => line.trimStart().startsWith("#");

/** A key, a list item, a bracket or a document marker. */
export function looksLikeYaml(line: string): boolean {
  const start = line.slice(0, LINE_START);
  return KEY.test(start) || /^\s*(?:-(?:\s|$)|---|\.\.\.\s*$|[{}\]]|\[(?!\w+@))/.test(start);
}

const lineStartAt = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

export function lineEndAt(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

/** A line from where its value starts, after any dashes, key, anchor and tag. */
export function valueOf(line: string): string {
  const rest = line.slice(LEAD.exec(line.slice(0, LINE_START))?.[0].length);
  return rest.slice(PROPERTIES.exec(rest.slice(0, LINE_START))?.[0].length);
}

/** The indent of the line that starts at an offset; a blank line is inside any block. */
function indentAt(text: string, start: number): number {
  let end = start;
  while (text[end] === " ") end++;
  return text[end] === "\n" || text[end] === "\r" ? Infinity : end - start;
}

/** If a line starts a text value, the column past which later lines carry that value on. */
function textColumn(line: string): number | undefined {
  const [, dashes = "", key] = LEAD.exec(line.slice(0, LINE_START)) ?? [];
  if (/^(?:\s*$|[#{[])/.test(valueOf(line))) return undefined;
  if (key !== undefined) return dashes.length;
  if (dashes.includes("-")) return dashes.lastIndexOf("-");
  // A quote or block header on a line of its own, as KYAML writes long items of a list.
  return /^ +["'|>]/.test(line) ? dashes.length - 1 : undefined;
}

/** Where the block, quoted or plain text ends that the line at `start` carries on, if any. */
function endOfEnclosingText(text: string, start: number): number | undefined {
  let indent = indentAt(text, start);
  for (let above = start; indent > 0 && above > 0;) {
    const end = above - 1;
    above = lineStartAt(text, end);
    const aboveIndent = indentAt(text, above);
    if (aboveIndent >= indent) continue;
    const line = text.slice(above, end);
    // Block text may hold lines that start with a hash, and comments stand at any indent.
    if (isComment(line)) continue;
    const column = textColumn(line);
    if (column !== undefined && column < indent) {
      let next = start;
      while (next < text.length && indentAt(text, next) > column) next = lineEndAt(text, next) + 1;
      return next;
    }
    indent = aboveIndent;
  }
  return undefined;
}

/** Whether a line that holds `mark` passes the test, apart from lines inside a text value. */
export function hasLineOutsideText(
  text: string,
  mark: string,
  test: (line: string) => boolean,
): boolean {
  for (let found = text.indexOf(mark); found !== -1;) {
    const start = lineStartAt(text, found);
    let next = lineEndAt(text, found);
    if (test(text.slice(start, next))) {
      const end = endOfEnclosingText(text, start);
      if (end === undefined) return true;
      next = Math.max(next, end);
    }
    found = text.indexOf(mark, next);
  }
  return false;
}
