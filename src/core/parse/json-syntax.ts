import { goQuote } from "./go-format.ts";
import { matchAt } from "./scan/characters.ts";

/** Where a JSON value ends, or where Go's encoding/json gives up on it and why. */
export interface JsonScan {
  readonly end: number;
  readonly error?: string;
}

export const UNEXPECTED_END = "unexpected EOF";
export const TOO_DEEP = "exceeded max depth";
const GO_MAX_DEPTH = 10_000;

export function skipJsonSpace(text: string, from: number): number {
  let offset = from;
  for (let c; (c = text[offset]) === " " || c === "\n" || c === "\r" || c === "\t";) offset++;
  return offset;
}

/** Checks the JSON value that starts at or after `from`. It keeps no tree and does not recurse. */
export function scanJson(text: string, from: number): JsonScan {
  const closers: string[] = [];
  let offset = from;
  for (;;) {
    if (closers.at(-1) === "}") {
      const key = scanKey(text, offset);
      if (key.error) return key;
      offset = key.end;
    }
    offset = skipJsonSpace(text, offset);
    if (text[offset] === "{" || text[offset] === "[") {
      if (closers.length === GO_MAX_DEPTH) return invalid(text, offset, TOO_DEEP);
      closers.push(text[offset] === "{" ? "}" : "]");
      offset = skipJsonSpace(text, offset + 1);
      if (text[offset] !== closers.at(-1)) continue;
    } else {
      const scalar = scanJsonScalar(text, offset);
      if (scalar.error) return scalar;
      offset = scalar.end;
    }
    for (; closers.length > 0; closers.pop(), offset++) {
      offset = skipJsonSpace(text, offset);
      if (text[offset] !== closers.at(-1)) break;
    }
    if (closers.length === 0) return { end: offset };
    if (text[offset] !== ",") {
      const after = closers.at(-1) === "}" ? "object key:value pair" : "array element";
      return invalid(text, offset, `after ${after}`);
    }
    offset++;
  }
}

/** Why `json.Unmarshal` refuses a whole text, if it does. Go's quirk: it ends the text with a space. */
export function jsonError(source: string): string | undefined {
  const text = `${source} `;
  const { end, error } = scanJson(text, 0);
  if (error) return error === UNEXPECTED_END ? "unexpected end of JSON input" : error;
  const rest = skipJsonSpace(text, end);
  return rest < text.length ? invalid(text, rest, "after top-level value").error : undefined;
}

/** A key with its colon. */
function scanKey(text: string, from: number): JsonScan {
  const start = skipJsonSpace(text, from);
  if (text[start] !== '"')
    return invalid(text, start, "looking for beginning of object key string");
  const key = scanString(text, start);
  if (key.error) return key;
  const colon = skipJsonSpace(text, key.end);
  return text[colon] === ":" ? { end: colon + 1 } : invalid(text, colon, "after object key");
}

const LITERALS = ["true", "false", "null"];

export function scanJsonScalar(text: string, from: number): JsonScan {
  const first = text.charAt(from);
  if (first === '"') return scanString(text, from);
  if (first === "-" || (first >= "0" && first <= "9")) return scanNumber(text, from);
  const literal = LITERALS.find((word) => word[0] === first);
  if (!literal) return invalid(text, from, "looking for beginning of value");
  const wrong = literal.split("").findIndex((letter, index) => text[from + index] !== letter);
  if (wrong < 0) return { end: from + literal.length };
  return invalid(text, from + wrong, `in literal ${literal} (expecting '${literal[wrong]}')`);
}

const END_OF_PLAIN_RUN = /["\\\0-\x1f]/g;

function scanString(text: string, from: number): JsonScan {
  for (let offset = from + 1; ;) {
    END_OF_PLAIN_RUN.lastIndex = offset;
    offset = END_OF_PLAIN_RUN.test(text) ? END_OF_PLAIN_RUN.lastIndex - 1 : text.length;
    if (text[offset] === '"') return { end: offset + 1 };
    if (text[offset] !== "\\") return invalid(text, offset, "in string literal");
    const escape = matchAt(/["\\/bfnrt]|u[\da-fA-F]{0,4}/y, text, offset + 1);
    offset += 1 + escape.length;
    if (!escape) return invalid(text, offset, "in string escape code");
    if (escape.startsWith("u") && escape.length < 5) {
      return invalid(text, offset, "in \\u hexadecimal character escape");
    }
  }
}

function scanNumber(text: string, from: number): JsonScan {
  const number = matchAt(/-?(?:0|[1-9]\d*)(?:\.(?!\d)|(?:\.\d+)?(?:e[-+]?\d*)?)|-/iy, text, from);
  const end = from + number.length;
  if (number === "-") return invalid(text, end, "in numeric literal");
  if (number.endsWith(".")) return invalid(text, end, "after decimal point in numeric literal");
  return /\d$/.test(number) ? { end } : invalid(text, end, "in exponent of numeric literal");
}

function invalid(text: string, offset: number, context: string): JsonScan {
  if (offset >= text.length) return { end: text.length, error: UNEXPECTED_END };
  // Go's quirk: it names the first byte of the character, as if that were Latin-1.
  const [byte = 0] = new TextEncoder().encode(text.slice(offset, offset + 2));
  const character = String.fromCharCode(byte);
  const shown = { "'": "\\'", '"': '"' }[character] ?? goQuote(character).slice(1, -1);
  return { end: offset, error: `invalid character '${shown}' ${context}` };
}
