import { countLineBreaks, isLineBreak } from "../text/line-breaks.ts";
import { utf8Length } from "../text/utf8.ts";

export interface Size {
  readonly bytes: number;
  readonly lines: number;
}

/** UTF-8 bytes and lines. A line break at the very end does not start another line. */
export function measure(text: string): Size {
  const hasOpenLine = text !== "" && !isLineBreak(text.at(-1));
  return { bytes: utf8Length(text), lines: countLineBreaks(text) + (hasOpenLine ? 1 : 0) };
}
