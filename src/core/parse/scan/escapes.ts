import { matchAt } from "./characters.ts";
import type { Fault } from "./token.ts";

/** YAML 1.2 also has `\/`, and lacks `\'`. */
const NAMED = new Map(
  Object.entries({
    0: "\0",
    a: "\x07",
    b: "\b",
    t: "\t",
    n: "\n",
    v: "\v",
    f: "\f",
    r: "\r",
    e: "\x1b",
    N: "\x85",
    _: "\xa0",
    L: "\u2028",
    P: "\u2029",
    " ": " ",
    "\t": "\t",
    '"': '"',
    "'": "'",
    "\\": "\\",
  }),
);

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/uy;

/** An escape as it is written, from its backslash. */
export const escapeAt = (text: string, offset: number): string => matchAt(ESCAPE, text, offset);

/** The character that an escape stands for, unless go-yaml refuses it. */
export function unescaped(escape: string): string | undefined {
  if (escape.length <= 3) return NAMED.get(escape.slice(1));
  const code = parseInt(escape.slice(2), 16);
  const isCharacter = code < 0xd800 || (code > 0xdfff && code <= 0x10ffff);
  return isCharacter ? String.fromCodePoint(code) : undefined;
}

export function badEscape(escape: string, from: number, openedAt: number): Fault {
  const words = !"xuU".includes(escape.charAt(1))
    ? "found unknown escape character"
    : escape.length === 2
      ? "did not find expected hexdecimal number"
      : "found invalid Unicode character escape code";
  return { code: "bad-escape", from, to: from + escape.length, words, openedAt };
}
