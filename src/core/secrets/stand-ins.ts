import { resolvePlain } from "../parse/index.ts";
import { decodedText } from "./base64.ts";
import type { Secret } from "./secret.ts";

const BLANK = "REDACTED";

/** A number's stand-in, by what makes its spelling matter. The first that fits counts. */
const NUMBERS: readonly (readonly [RegExp, string])[] = [
  [/^0x/i, "0x10101"],
  [/^0o/i, "0o10101"],
  [/^0b/i, "0b10101"],
  [/e/i, "10101e10"],
  [/\.\d*0$/, "10.10"],
  [/\./, "10.1"],
  [/^0\d*[89]/, "010109"],
  [/^0./, "010101"],
  [/_/, "10_101"],
  [/^\d{20}/, "101010101010101010101"],
  [/^\d{17}/, "10101010101010101"],
  [/^\d{7}/, "10101010"],
];

/** An escape, or a run of what means nothing to YAML or JSON. */
const ESCAPE_OR_WORD =
  /\\(?:u[\da-f]{4}|x[\da-f]{2}|.)|(?:[\p{L}\p{N}\p{M}!$%&()*+./;<=>?@^_`|~-]|(?<=\S)#)+/giu;
const ESCAPE_OR_LETTER = /\\(?:u[\da-f]{4}|x[\da-f]{2}|.)|[\p{L}\p{N}\p{M}]/giu;
const INDICATOR = /^(?:[-?] |[!%&*<>@`|])/;

export interface StandIns {
  /** The likeliest first. None has a letter or digit of the value, or tells its length. */
  readonly plain: readonly string[];
  /** The last resort, which has the value's length and punctuation. */
  readonly shaped: string;
}

/**
 * What may stand in for a secret, each with the same lines and indents. Which of them keeps the
 * text's findings is for the caller to try. `serial` tells one value from another.
 */
export function standInsFor(source: string, secret: Secret, serial: number): StandIns {
  const indicator = INDICATOR.exec(source)?.[0] ?? "";
  const eachLine = (blank: string, last = blank): string =>
    mapLines(source, (_, isLast) => (isLast ? last : blank));
  const numbered = eachLine(`${BLANK.toLowerCase()}${serial}`);
  const base64 = (ending: string): string => eachLine(btoa(`${BLANK} `), btoa(BLANK + ending));
  const decoded = secret.encoded ? decodedText(source) : undefined;
  const plain = [
    ...numbersLike(source, serial),
    secret.reason === "no-finding" && numbered,
    secret.encoded && !isBase64(source) && !indicator && eachLine(`${BLANK}!`),
    secret.encoded && base64(decoded?.endsWith("\n") ? "\n" : ""),
    eachLine(BLANK),
    /^\/\S*$/.test(source) && `/${numbered}`,
    indicator && indicator + eachLine(BLANK),
    numbered,
    secret.reason === "no-finding" && /^\d\S*$/.test(source) && "1",
    decoded && !/\s/.test(source) && btoa(outline(decoded)),
    (secret.encoded || (source.length >= 8 && isBase64(source))) && base64(""),
    indicator + mapLines(source.slice(indicator.length), outline),
  ];
  return {
    plain: [
      ...new Set(plain.filter((each) => typeof each === "string" && each !== "") as string[]),
    ],
    shaped: source.replace(ESCAPE_OR_LETTER, shapeOf),
  };
}

const isBase64 = (source: string): boolean => {
  const digits = source.replace(/[\r\n][ \t]*/g, "");
  return digits.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(digits);
};

function numbersLike(source: string, serial: number): string[] {
  if (source.length > 400 || !/\d/.test(source)) return [];
  const value = resolvePlain(source);
  if (typeof value !== "bigint" && typeof value !== "number") return [];
  const sign = /^[-+]/.exec(source)?.[0] ?? "";
  const spelled = NUMBERS.find(([spelling]) => spelling.test(source.slice(sign.length)))?.[1];
  return [sign + (spelled ?? 10_100 + serial)];
}

/** Changes the text of each line, and leaves its indent, a comment's `#` and its end alone. */
function mapLines(source: string, change: (text: string, isLast: boolean) => string): string {
  const lines = source.split(/(?<=\n|\r(?!\n))/);
  return lines
    .map((line, index) => {
      const start = index === 0 ? "" : (/^[ \t]*(?:#+[ \t]*)?/.exec(line)?.[0] ?? "");
      // In double quotes, a backslash keeps a line break out of the value.
      const end = /\\?(?:\r\n?|\n)$/.exec(line.slice(-3))?.[0] ?? "";
      const text = line.slice(start.length, line.length - end.length);
      return start + (text && change(text, index === lines.length - 1)) + end;
    })
    .join("");
}

/** The quotes, brackets, colons, escapes and odd spaces of a text, with blanks between them. */
function outline(text: string): string {
  return text.replace(ESCAPE_OR_WORD, (word: string) => {
    if (word.startsWith("\\")) return blankEscape(word);
    if (/^(?:-|true|false|null)$/.test(word)) return word;
    return /^[\d.]+$/.test(word) ? "1" : BLANK;
  });
}

const blankEscape = (escape: string): string =>
  escape.length > 2 ? escape.slice(0, 2) + "58".padStart(escape.length - 2, "0") : escape;

function shapeOf(character: string): string {
  if (character.startsWith("\\")) return blankEscape(character);
  if (/\p{N}/u.test(character)) return "1";
  return /\p{Lu}/u.test(character) ? "X" : "x";
}
