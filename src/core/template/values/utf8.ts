import { toHex } from "@exodus/bytes/hex.js";
import { utf8fromStringLoose, utf8toString } from "@exodus/bytes/utf8.js";
import { notModelled } from "../failure.ts";

/** A Go string is its UTF-8 bytes, which lengths, cuts and hashes count. */
export const bytesOf = (text: string): Uint8Array => utf8fromStringLoose(text);

export const hexOf = (text: string): string => toHex(bytesOf(text));

export function textOf(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes);
  } catch {
    throw notModelled("a string that is not valid UTF-8");
  }
}

export const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

export const byteLength = (text: string): number =>
  isAscii(text) ? text.length : bytesOf(text).length;

export const sliceBytes = (text: string, from: number, to?: number): string =>
  isAscii(text) ? text.slice(from, to) : textOf(bytesOf(text).subarray(from, to));

const SPACE = /\p{White_Space}/u;

/** Go's `strings.TrimLeftFunc` and `TrimRightFunc`, by default of white space. */
export function trimmed(
  text: string,
  isCut = (character: string): boolean => SPACE.test(character),
): { from: number; to: number } {
  let [from, to] = [0, text.length];
  for (const character of text) {
    if (!isCut(character)) break;
    from += character.length;
  }
  while (to > from) {
    const width = (text.codePointAt(to - 2) ?? 0) > 0xffff ? 2 : 1;
    if (!isCut(text.slice(to - width, to))) break;
    to -= width;
  }
  return { from, to };
}

export function trimSpace(text: string): string {
  const { from, to } = trimmed(text);
  return text.slice(from, to);
}
