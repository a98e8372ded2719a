import type { Scalar } from "./tree.ts";

const spellings = (value: Scalar, words: string): [string, Scalar][] =>
  words.split(" ").map((word) => [word, value]);

const WORDS = new Map<string, Scalar>([
  ["", null],
  ...spellings(null, "~ null Null NULL"),
  ...spellings(true, "y Y yes Yes YES on On ON true True TRUE"),
  ...spellings(false, "n N no No NO off Off OFF false False FALSE"),
  ...spellings(Infinity, ".inf .Inf .INF +.inf +.Inf +.INF"),
  ...spellings(-Infinity, "-.inf -.Inf -.INF"),
  ...spellings(NaN, ".nan .NaN .NAN"),
]);
const LONGEST_WORD = 5;

export const MAX_INT64 = 2n ** 63n - 1n;
const MAX_UINT64 = 2n ** 64n - 1n;

const NINE = 0x39;
const STARTS_LIKE_NUMBER = /^[-+.\d]/;
const SMALL_INTEGER = /^(?:0|[1-9]\d{0,14})$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;
/** go-yaml hands whatever follows `0b` to Go, which takes a sign there too. */
const SIGN_AFTER_BINARY_PREFIX = /^0b([-+])/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
/** After a leading dot go-yaml leaves underscores to Go, which wants digits on both sides. */
const MISPLACED_UNDERSCORE = /\D_|_(?!\d)/;

/** What go-yaml v2 makes of an unquoted, untagged scalar. Dates and base 60 stay text. */
export function resolvePlain(text: string): Scalar {
  const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (text.charCodeAt(0) > NINE || !STARTS_LIKE_NUMBER.test(text)) return text;
  if (SMALL_INTEGER.test(text)) return BigInt(text);
  if (text.startsWith(".") && MISPLACED_UNDERSCORE.test(text)) return text;
  const digits = text.replaceAll("_", "");
  return integerOf(digits) ?? floatOf(digits) ?? text;
}

function integerOf(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(SIGN_AFTER_BINARY_PREFIX, "$10b")) ?? [];
  if (digits === undefined) return undefined;
  const literal = digits.replace(/^0(?=\d)/, "0o");
  // BigInt is slow on a very long run of digits, and Number is not.
  if (Number(literal) > 2 ** 64) return undefined;
  const size = BigInt(literal);
  if (sign === "-") return size <= MAX_INT64 + 1n ? -size : undefined;
  return size <= (sign === "+" ? MAX_INT64 : MAX_UINT64) ? size : undefined;
}

function floatOf(text: string): number | undefined {
  const value = FLOAT.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}
