const isBreak = (character: string | undefined): boolean =>
  character === "\n" || character === "\r";

function skipBreaks(text: string, from: number): number {
  let at = from;
  while (isBreak(text[at])) at++;
  return at;
}

/** Go's base64 wants its padding and skips line breaks. */
function corruptAt(text: string): number | undefined {
  const stop = text.search(/[^A-Za-z0-9+/\r\n]/);
  const leftOver = (stop < 0 ? text : text.slice(0, stop)).replace(/[\r\n]/g, "").length % 4;
  if (stop < 0) return leftOver === 0 ? undefined : text.length - leftOver;
  if (text[stop] !== "=" || leftOver < 2) return stop;
  let at = skipBreaks(text, stop + 1);
  if (leftOver === 2) {
    if (at === text.length) return at;
    if (text[at] !== "=") return at - 1;
    at = skipBreaks(text, at + 1);
  }
  return at === text.length ? undefined : at;
}

export function base64Error(text: string): string | undefined {
  const at = corruptAt(text);
  return at === undefined ? undefined : `illegal base64 data at input byte ${at}`;
}
