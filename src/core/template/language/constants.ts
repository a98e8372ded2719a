import { notModelled } from "../failure.ts";
import { textOf } from "../values/utf8.ts";
import { float, int, text, type Value } from "../values/value.ts";
import type { Token } from "./scan.ts";
import { TemplateSyntaxError } from "./tree.ts";

const INTEGER = /^([-+]?)(0x(?:_?[\da-f])+|0b(?:_?[01])+|0o?(?:_?[0-7])+|0|[1-9](?:_?\d)*)$/i;
const DIGITS = String.raw`\d(?:_?\d)*`;
const FLOAT = new RegExp(
  String.raw`^[-+]?(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[-+]?${DIGITS})?$`,
  "i",
);
const HEX_FLOAT = /^([-+]?)0x([\da-f]*)(?:\.([\da-f]*))?p([-+]?\d+)$/i;
const ESCAPE = /(?:\\x[\da-fA-F]{2}|\\[0-3][0-7]{2})+|\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8}|\\./g;
const NAMED_ESCAPES = new Map(
  Array.from("abfnrtv\\", (letter, at) => [letter, "\x07\b\f\n\r\t\v\\"[at]]),
);

/** Go's `strconv.ParseInt` with base 0: `0x1f`, `0b1`, `017`, `1_000`. */
export function parseGoInt(source: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(source) ?? [];
  const literal = digits?.replaceAll("_", "").replace(/^0(?=\d)/, "0o");
  if (literal === undefined || Number(literal) > 2 ** 64) return undefined;
  const value = sign === "-" ? -BigInt(literal) : BigInt(literal);
  return BigInt.asIntN(64, value) === value ? value : undefined;
}

function hexFloat(source: string): number {
  const [, sign, whole = "", fraction = "", exponent] = HEX_FLOAT.exec(source) ?? [];
  const digits = Number(`0x${whole}${fraction}`);
  return (sign === "-" ? -digits : digits) * 2 ** (Number(exponent) - 4 * fraction.length);
}

export function parseGoFloat(source: string): number | undefined {
  const value = FLOAT.test(source) ? Number(source.replaceAll("_", "")) : hexFloat(source);
  return Number.isFinite(value) ? value : undefined;
}

export function numberOf(token: Token): Value {
  const whole = parseGoInt(token.text);
  if (whole !== undefined) return int(whole);
  const value = /[.ep]/i.test(token.text) ? parseGoFloat(token.text) : undefined;
  if (value !== undefined) return float(value);
  // Go has complex numbers too, and takes an integer past 63 bits until it is used.
  if (/i$|p.*_|_.*p/.test(token.text) || INTEGER.test(token.text))
    throw notModelled(`the number ${token.text}`);
  throw new TemplateSyntaxError(`illegal number syntax: ${token.text}`, token);
}

/** What stands between a token's quotes. */
export function unquote(token: Token): string {
  const [quote, body] = [token.text.charAt(0), token.text.slice(1, -1)];
  if (quote === "`") return body.replaceAll("\r", "");
  return body.replace(ESCAPE, (escape) => {
    const letter = escape.charAt(1);
    if (escape.length > 2 && !"uU".includes(letter)) {
      const byteOf = (code: string): number =>
        code.startsWith("x") ? parseInt(code.slice(1), 16) : parseInt(code, 8);
      return textOf(Uint8Array.from(escape.split("\\").slice(1), byteOf));
    }
    const code = parseInt(escape.slice(2), 16);
    if (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) return String.fromCodePoint(code);
    const named = letter === quote ? quote : NAMED_ESCAPES.get(letter);
    if (named === undefined) throw new TemplateSyntaxError(`invalid syntax: ${escape}`, token);
    return named;
  });
}

/** A string, or in single quotes the number of one character. */
export function quotedOf(token: Token): Value {
  const value = unquote(token);
  if (!token.text.startsWith("'")) return text(value);
  const code = value.codePointAt(0);
  if (code !== undefined && value === String.fromCodePoint(code)) return int(code);
  const cause = "malformed character constant (a string takes double quotes)";
  throw new TemplateSyntaxError(cause, token);
}
