import type { Token } from "./token.ts";

/** go-yaml's limit on the characters from the start of a key to its colon. */
export const LONGEST_KEY = 1024;

/** Whether a colon at `offset`, on the line that starts at `lineStart`, comes too late for a key. */
export function isTooLate(
  { from }: Token,
  text: string,
  offset: number,
  lineStart: number,
): boolean {
  if (from < lineStart || offset - from > 2 * LONGEST_KEY) return true;
  return offset - from > LONGEST_KEY && Array.from(text.slice(from, offset)).length > LONGEST_KEY;
}

/** The token that starts a key if a colon follows: one outside brackets, and one in each open pair. */
export interface KeySlot {
  candidate: Token | undefined;
  /** It is level with a block collection's entries, where nothing but a key can stand. */
  required: boolean;
  everFilled: boolean;
  readonly outer: KeySlot | undefined;
}

export const newKeySlot = (outer?: KeySlot): KeySlot => ({
  candidate: undefined,
  required: false,
  everFilled: false,
  outer,
});
