export const TAB = 0x09;
export const LINE_FEED = 0x0a;
export const SPACE = 0x20;
export const DOUBLE_QUOTE = 0x22;
export const HASH = 0x23;
export const SINGLE_QUOTE = 0x27;
export const DASH = 0x2d;
export const DOT = 0x2e;
export const COLON = 0x3a;
export const BACKSLASH = 0x5c;

/** Space, tab or line feed: the scanner's text holds no other control character. */
export const isBlank = (code: number): boolean => code <= SPACE;

export function skipSpaces(text: string, from: number): number {
  let offset = from;
  while (offset < text.length && text.charCodeAt(offset) === SPACE) offset++;
  return offset;
}

export function skipBlanksBack(text: string, from: number): number {
  let offset = from;
  while (offset > 0 && isBlank(text.charCodeAt(offset - 1))) offset--;
  return offset;
}

/** Whether the line that starts at an offset starts with `---` or `...` and a blank. */
export function isDocumentMarker(text: string, lineStart: number): boolean {
  const first = text.charCodeAt(lineStart);
  return (
    (first === DASH || first === DOT) &&
    text.startsWith(first === DASH ? "---" : "...", lineStart) &&
    isBlank(text.charCodeAt(lineStart + 3))
  );
}

/** What a sticky pattern matches at an offset, or "". */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

/** Moves an end that would cut a surrogate pair past it. */
export const wholeCharacterEnd = (text: string, to: number): number =>
  (text.codePointAt(to - 1) ?? 0) > 0xffff ? to + 1 : to;
