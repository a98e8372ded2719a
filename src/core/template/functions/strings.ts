import { goQuote } from "../../parse/index.ts";
import { notModelled, refusal } from "../failure.ts";
import { fixed, type Functions, type TemplateFunction, variadic } from "../language/function.ts";
import { spend, spendOnText } from "../limits.ts";
import { known, placeholderFor, placeholderIn, withoutPlaceholders } from "../placeholder.ts";
import { originOfValue, piecesOf, replaceInPieces, slicePiece } from "../values/pieces.ts";
import { TextBuilder, traceResult } from "../values/pieces.ts";
import { joinTexts, print, toText } from "../values/print.ts";
import { byteLength, isAscii, sliceBytes, trimmed, trimSpace } from "../values/utf8.ts";
import { bool, dict, list, STRING_LIST, STRING_MAP } from "../values/value.ts";
import type { Text, Value } from "../values/value.ts";

export const mapString = (change: (text: string) => string): TemplateFunction =>
  fixed(["string"], change);

function indent(width: number, input: Text, opening: string): Text {
  if (width < 0) throw refusal("error calling indent: strings: negative Repeat count");
  spendOnText(width);
  const padding = " ".repeat(width);
  const out = new TextBuilder();
  out.write(opening + padding);
  for (const piece of piecesOf(input)) {
    let from = 0;
    for (let to; (to = piece.text.indexOf("\n", from) + 1) > 0; from = to) {
      out.push(slicePiece(piece, from, to));
      out.write(padding);
    }
    if (from === 0 || from < piece.text.length) out.push(slicePiece(piece, from, Infinity));
  }
  return out.build(input.origin);
}

/** Sprig's quirk: nil gets no quotes, and so prints nothing. */
function quoteEach(values: readonly Value[], quote: (value: Value) => string): Text {
  const present = values.filter(({ kind }) => kind !== "nil");
  if (present.length === 0) return traceResult("", values[0]);
  const quoted = present.map((value) => traceResult(quote(value), value));
  return quoted.length === 1 && quoted[0] ? quoted[0] : joinTexts(quoted, " ");
}

/** Go changes the case of one character at a time, and never to two characters. */
function recased(input: string, pattern: RegExp, change: (text: string) => string): string {
  if (/[İ\u01c4-\u01cc\u01f1-\u01f3\u10d0-\u10ff\u1f80-\u1fff]/.test(input)) {
    throw notModelled("changing the case of this character");
  }
  return input.replace(pattern, (character) =>
    Array.from(change(character)).length === 1 ? change(character) : character,
  );
}

const upper = (input: string): string => input.toUpperCase();
const lower = (input: string): string => input.toLowerCase();

/** Go's `strings.SplitN`; a negative count is no limit. */
function split(separator: string, input: Text, count = -1): Text[] {
  const { value } = input;
  // Of all placeholders, only that of htpasswd is known to hold no colon.
  if (!separator.includes("\n"))
    known(separator === ":" ? value.replace(placeholderFor("htpasswd"), "") : value);
  const all = separator === "" ? Array.from(value) : value.split(separator);
  spend(all.length);
  const parts =
    count < 0 || count >= all.length
      ? all
      : [...all.slice(0, count - 1), all.slice(count - 1).join(separator)].slice(0, count);
  const origin = originOfValue(input);
  return parts.map((part) => ({ kind: "string", value: part, origin }));
}

const numbered = (parts: readonly Text[]): Value =>
  dict(
    parts.map((part, at) => [`_${at}`, part]),
    STRING_MAP,
  );

function substring(start: number, end: number, input: string): string {
  const length = byteLength(input);
  if (placeholderIn(input)) return "";
  const [from, to] = start < 0 ? [0, end] : [start, end < 0 || end > length ? length : end];
  if (from > to || to > length) throw refusal("error calling substr: slice bounds out of range");
  return sliceBytes(input, from, to);
}

/** Sprig takes case conversions from a library with many rules, of which these are the plain ones. */
function wordsOf(name: string, input: string): string[] {
  if (!/^(?:[A-Z]?[a-z]+\d*(?:(?:[-_ ]?[A-Z]|[-_ ])[a-z]+\d*)*)?$/.test(input)) {
    throw notModelled(`${name} of anything but plain words`);
  }
  return input.split(/[-_ ]|(?<=[a-z\d])(?=[A-Z])/).map(lower);
}

export const STRING_FUNCTIONS: Functions = {
  indent: fixed(["int", "text"], (width, input) => indent(width, input, "")),
  nindent: fixed(["int", "text"], (width, input) => indent(width, input, "\n")),
  quote: variadic([], "any", (values) => quoteEach(values, (each) => goQuote(toText(each).value))),
  squote: variadic([], "any", (values) => quoteEach(values, (each) => `'${print(each).value}'`)),
  cat: variadic([], "any", (values) =>
    joinTexts(values.filter(({ kind }) => kind !== "nil").map(print), " "),
  ),
  toString: fixed(["any"], toText),
  trim: mapString(trimSpace),
  trimAll: fixed(["string", "string"], (cutset, input) => {
    const { from, to } = trimmed(input, (character) => cutset.includes(character));
    return input.slice(from, to);
  }),
  trimPrefix: fixed(["string", "string"], (prefix, input) =>
    input.startsWith(prefix) ? input.slice(prefix.length) : input,
  ),
  trimSuffix: fixed(["string", "string"], (suffix, input) =>
    input.endsWith(suffix) ? input.slice(0, input.length - suffix.length) : input,
  ),
  trunc: fixed(["int", "string"], (count, input) =>
    count < 0 ? sliceBytes(input, count) : sliceBytes(input, 0, count),
  ),
  substr: fixed(["int", "int", "string"], substring),
  nospace: mapString((input) => {
    if (!isAscii(input)) throw notModelled("nospace of text that is not ASCII");
    return input.replace(/\p{White_Space}/gu, "");
  }),
  upper: mapString((input) => (isAscii(input) ? upper(input) : recased(input, /./gu, upper))),
  lower: mapString((input) => (isAscii(input) ? lower(input) : recased(input, /./gu, lower))),
  title: mapString((input) =>
    recased(input, /(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})./gu, upper),
  ),
  untitle: mapString((input) => recased(input, /(?<=^|\p{White_Space})./gu, lower)),
  snakecase: mapString((input) => wordsOf("snakecase", input).join("_")),
  kebabcase: mapString((input) => wordsOf("kebabcase", input).join("-")),
  camelcase: mapString((input) =>
    wordsOf("camelcase", input)
      .map((word) => word.replace(/^./, upper))
      .join(""),
  ),
  repeat: fixed(["int", "string"], (count, input) => {
    if (count < 0) throw refusal("error calling repeat: strings: negative Repeat count");
    spendOnText(count * input.length);
    return input.repeat(count);
  }),
  replace: fixed(["string", "string", "text"], (old, replacement, input) => {
    const { value, pieces } = input;
    if (old !== "" && pieces && !placeholderIn(value)) {
      spendOnText(value.length);
      return replaceInPieces(input, old, replacement);
    }
    const parts = old === "" ? ["", ...Array.from(value), ""] : value.split(old);
    spendOnText(parts.length * replacement.length);
    return parts.join(replacement);
  }),
  contains: fixed(["string", "string"], (part, input) => {
    // Charts ask whether a text is a template, which a random value is not.
    const searched = part === "{{" ? withoutPlaceholders(input) : known(input);
    return bool(searched.includes(known(part)));
  }),
  hasPrefix: fixed(["string", "string"], (prefix, input) => input.startsWith(prefix)),
  hasSuffix: fixed(["string", "string"], (suffix, input) => input.endsWith(suffix)),
  plural: fixed(["text", "text", "int"], (one, many, count) => (count === 1 ? one : many)),
  splitList: fixed(["string", "text"], (by, input) => list(split(by, input), STRING_LIST)),
  split: fixed(["string", "text"], (by, input) => numbered(split(by, input))),
  splitn: fixed(["string", "int", "text"], (by, count, input) => numbered(split(by, input, count))),
};
