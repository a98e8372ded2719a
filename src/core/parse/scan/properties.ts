import { faultAt } from "../faults.ts";
import { isBlank, matchAt } from "./characters.ts";
import type { Cursor, Token } from "./token.ts";

/** Reads an anchor or an alias, whose name has only ASCII letters, digits, `_` and `-`. */
export function scanAnchor(cursor: Cursor, token: Token): void {
  const { text } = cursor;
  const { from } = token;
  token.text = matchAt(/.[\w-]*/y, text, from);
  const to = (cursor.offset = token.to = from + token.text.length);
  const hasName = to > from + 1;
  if (hasName && " \t\n?:,]}%@`".includes(text.charAt(to))) return;
  const words = "did not find expected alphabetic or numeric character";
  token.fault = { ...faultAt(hasName ? to : from, "bad-anchor-name", words), openedAt: from };
}

/** A URI may hold `!`, commas and square brackets, but not `#`. */
export const uriAt = (text: string, offset: number): string =>
  matchAt(/[\w;/?:@&=+$,.!~*'()[\]%-]*/y, text, offset);

export function scanTag(cursor: Cursor, token: Token): void {
  const { text } = cursor;
  const { from } = token;
  const isVerbatim = text[from + 1] === "<";
  const start = from + (isVerbatim ? 2 : 1);
  const end = start + uriAt(text, start).length;
  const to = (cursor.offset = token.to = isVerbatim && text[end] === ">" ? end + 1 : end);
  token.text = text.slice(from, to);
  const words = uriError(token.text) ?? firstError(token.text, TAG);
  if (words) token.fault = { from, to, code: "bad-tag", words, openedAt: from };
  else if (!isBlank(text.charCodeAt(to))) {
    const fault = faultAt(to, "bad-tag", "did not find expected whitespace or line break");
    token.fault = { ...fault, openedAt: from };
  }
}

const TAG: Demands = [
  [/^(?!!<>?$|![\w-]*!$)/, "did not find expected tag URI"],
  [/^(?!!<)|>$/, "did not find the expected '>'"],
];

/** go-yaml checks that the `%` escapes of a tag have the shape of UTF-8. */
export function uriError(uri: string): string | undefined {
  let owed = 0;
  for (const [, percent, hex] of uri.matchAll(/(%)([\da-f]{2})?|[^%]+|$/gi)) {
    if (!percent && owed === 0) continue;
    if (!hex) return "did not find URI escaped octet";
    const leadingOnes = Math.clz32(~(parseInt(hex, 16) << 24));
    if (owed > 0 && leadingOnes !== 1) return "found an incorrect trailing UTF-8 octet";
    if (owed === 0 && (leadingOnes === 1 || leadingOnes > 4)) {
      return "found an incorrect leading UTF-8 octet";
    }
    owed = owed > 0 ? owed - 1 : Math.max(leadingOnes - 1, 0);
  }
  return undefined;
}

/** Each pattern that the text must match, with go-yaml's words if it does not. */
export type Demands = readonly (readonly [RegExp, string])[];

export const firstError = (text: string, demands: Demands): string | undefined =>
  demands.find(([pattern]) => !pattern.test(text))?.[1];
