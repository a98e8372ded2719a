// How go-yaml wants single tokens spelled, in its own words. rules.ts says when each check applies.
import type { Span } from "../text/span.ts";
import type { Fault } from "./token.ts";

export const isBlank = (character: string | undefined): boolean =>
  character === " " || character === "\n" || character === "\t";

export function skipBlanks(text: string, from: number): number {
  let offset = from;
  while (isBlank(text[offset])) offset++;
  return offset;
}

export function skipBlanksBack(text: string, from: number): number {
  let offset = from;
  while (isBlank(text[offset - 1])) offset--;
  return offset;
}

/** What a sticky pattern matches at an offset, or "". */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

export function faultAt(offset: number, code: Fault["code"], words: string): Fault {
  return { from: offset, to: offset + 1, code, words };
}

/** Moves an end that would cut a surrogate pair past it. */
export const wholeCharacterEnd = (text: string, to: number): number =>
  (text.codePointAt(to - 1) ?? 0) > 0xffff ? to + 1 : to;

/** Whether quoted text ends in a quote that is not escaped. */
export function isClosed(text: string, { from, to }: Span): boolean {
  const quote = text[from];
  if (to - from < 2 || text[to - 1] !== quote) return false;
  const escape = quote === '"' ? "\\" : "'";
  let start = to - 1;
  while (start > from + 1 && text[start - 1] === escape) start--;
  return (to - 1 - start) % 2 === 0;
}

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/gu;

export function badEscape(text: string, { from, to }: Span): Fault | undefined {
  const quoted = text.slice(from, to);
  if (!quoted.includes("\\")) return undefined;
  for (const { 0: escape, index } of quoted.matchAll(ESCAPE)) {
    const words = escapeError(escape);
    if (!words) continue;
    const at = from + index;
    return { from: at, to: at + escape.length, code: "bad-escape", words, openedAt: from };
  }
  return undefined;
}

function escapeError(escape: string): string | undefined {
  const letter = escape.charAt(1);
  if ("0abtnvfre\"'\\N_LP \t\n".includes(letter)) return undefined;
  if (!"xuU".includes(letter)) return "found unknown escape character";
  if (escape.length === 2) return "did not find expected hexdecimal number";
  const code = parseInt(escape.slice(2), 16);
  const valid = code < 0xd800 || (code > 0xdfff && code <= 0x10ffff);
  return valid ? undefined : "found invalid Unicode character escape code";
}

export const uriAt = (text: string, offset: number): string =>
  matchAt(/[\w;/?:@&=+$,.!~*'()[\]%-]*/y, text, offset);

export function badTag(text: string, { from, to }: Span): Fault | undefined {
  const tag = text.slice(from, to);
  const words =
    uriError(tag) ??
    firstError(tag, [
      [/^(?!!<>?$|![\w-]*!$)/, "did not find expected tag URI"],
      [/^(?!!<)|>$/, "did not find the expected '>'"],
    ]);
  if (words) return { from, to, code: "bad-tag", words, openedAt: from };
  if (isBlank(text[to])) return undefined;
  const fault = faultAt(to, "bad-tag", "did not find expected whitespace or line break");
  return { ...fault, openedAt: from };
}

/** go-yaml checks that the `%` escapes of a tag have the shape of UTF-8. */
function uriError(uri: string): string | undefined {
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
type Demands = readonly (readonly [RegExp, string])[];

const firstError = (text: string, demands: Demands): string | undefined =>
  demands.find(([pattern]) => !pattern.test(text))?.[1];

const DIRECTIVE_NAME: Demands = [
  [/^%[\w-]/, "could not find expected directive name"],
  [/^%[\w-]+(?:[ \t]|$)/, "found unexpected non-alphabetical character"],
  [/^%(?:YAML|TAG)(?:[ \t]|$)/, "found unknown directive name"],
];
const YAML_DIRECTIVE: Demands = [
  [/^\d/, "did not find expected version number"],
  [/^(?!\d{3}|\d+\.\d{3})/, "found extremely long version number"],
  [/^\d+\./, "did not find expected digit or '.' character"],
  [/^\d+\.\d/, "did not find expected version number"],
  [/^\d+\.\d+[ \t]*(?:#|$)/, "did not find expected comment or line break"],
];
const TAG_HANDLE: Demands = [
  [/^!(?:[\w-]*!|(?![\w-]))/, "did not find expected '!'"],
  [/^!(?:[\w-]*!)?[ \t]/, "did not find expected whitespace"],
];
const AFTER_TAG_PREFIX: Demands = [
  [/^(?:[ \t]|$)/, "did not find expected whitespace or line break"],
  [/^[ \t]*(?:#|$)/, "did not find expected comment or line break"],
];

function tagDirectiveError(value: string): string | undefined {
  const start = matchAt(/\S*[ \t]*/y, value, 0).length;
  const prefix = uriAt(value, start);
  return (
    firstError(value, TAG_HANDLE) ??
    (prefix ? uriError(prefix) : "did not find expected tag URI") ??
    firstError(value.slice(start + prefix.length), AFTER_TAG_PREFIX)
  );
}

export function badDirective(text: string, { from, to }: Span): Fault | undefined {
  const line = text.slice(from, to);
  const value = line.replace(/^%\w*[ \t]*/, "");
  const words =
    firstError(line, DIRECTIVE_NAME) ??
    (line.startsWith("%YAML") ? firstError(value, YAML_DIRECTIVE) : tagDirectiveError(value));
  return words ? { from, to, code: "bad-directive", words } : undefined;
}
