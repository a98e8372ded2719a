import { commonPrefixLength } from "../text/common-ends.ts";
import { firstIndex } from "../text/first-index.ts";
import { decodedText } from "./base64.ts";
import { isPlainWords, revealsNothing } from "./harmless.ts";
import { isSettingName, suspicionOf } from "./names.ts";
import { findByPattern } from "./patterns/index.ts";
import { type Secret, secretAt } from "./secret.ts";

const SHORTEST = 4;
const SHORTEST_WORD = 6;
/** A repeat is found by this much of its start, and then followed to its end. */
const COMPARED = 64;

/** A key, or what says which software an object is. */
const PUBLIC_WORDS =
  /\b(?:(?:image|repository|apiVersion|kind)"?:|template(?= ")|include(?= ")) +(\S+)|(?<![\w./-])([\w./-]+)"?:(?=\s)/g;

/** The texts that would give these secrets away: as written, decoded and encoded. */
export function tellingTexts(text: string, secrets: readonly Secret[]): string[] {
  const texts = new Set<string>();
  let vocabulary: ReadonlySet<string> | undefined;
  /** The password `postgres` is also the image's name, and blanking that would only point to it. */
  const isVocabulary = (value: string): boolean => {
    vocabulary ??= new Set(
      Array.from(text.matchAll(PUBLIC_WORDS), (match) => match[1] ?? match[2])
        .join(" ")
        .toLowerCase()
        .match(/[a-z]+/g),
    );
    return (value.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => vocabulary?.has(word));
  };
  const add = (value: string, isNamed: boolean): void => {
    if (value.length < SHORTEST || revealsNothing(value) || !/[\p{L}\p{N}]/u.test(value)) return;
    if (
      isPlainWords(value) &&
      !/^\d+$/.test(value) &&
      (!isNamed || value.length < SHORTEST_WORD || isVocabulary(value))
    )
      return;
    if (/^\d+$/.test(value) && value.length < 6 && !isNamed) return;
    texts.add(value);
    if (/^[ -~]{1,200}$/.test(value))
      texts.add(encodeURIComponent(value)).add(btoa(value).replace(/=+$/, ""));
  };
  for (const { from, to, reason, name } of secrets) {
    if (reason === "comment") continue;
    const isSetting =
      (reason === "secret-data" || reason === "printed") &&
      isSettingName(name) &&
      !suspicionOf(name);
    const isNamed = !isSetting && reason !== "no-finding";
    const written = text.slice(from, to);
    for (const value of [written, decodedText(written)?.trim() ?? ""]) {
      add(value, isNamed);
      // A quote that is not closed is taken as part of the value.
      if (/^["']/.test(value)) add(value.slice(1), isNamed);
      for (const inner of findByPattern(value)) add(value.slice(inner.from, inner.to), true);
    }
  }
  return [...texts];
}

/** Every place where one of the texts stands, inside a longer word too. */
export function* repeatsOf(text: string, texts: readonly string[]): Generator<Secret> {
  const sorted = texts.toSorted();
  const heads = sorted.map((each) => each.slice(0, COMPARED));
  const starts = new Set(heads.map((head) => startCode(head, 0)));
  // A text that starts with a shorter one is repeated wherever that one is.
  let shortest = "\0";
  const needed = heads.map(
    (head) => (shortest = head.startsWith(shortest) ? shortest : head).length,
  );
  for (let at = 0; starts.size > 0 && at + SHORTEST <= text.length; at++) {
    if (!starts.has(startCode(text, at))) continue;
    const window = text.slice(at, at + COMPARED);
    const index = firstIndex(heads.length, (each) => (heads[each] ?? "") > window) - 1;
    const candidate = sorted[index] ?? "";
    const length = commonPrefixLength(candidate, text.slice(at, at + candidate.length));
    if (length < (needed[index] ?? Infinity) || isPartOfNumber(text, at, at + length)) continue;
    yield secretAt({ from: at, to: at + length }, "repeat");
    at += length - 1;
  }
}

const startCode = (text: string, at: number): number =>
  (text.charCodeAt(at) << 21) ^
  (text.charCodeAt(at + 1) << 14) ^
  (text.charCodeAt(at + 2) << 7) ^
  text.charCodeAt(at + 3);

/** The digits of a PIN turn up by chance in any digest or longer number. */
const isPartOfNumber = (text: string, from: number, to: number): boolean =>
  /^\d{4,7}$/.test(text.slice(from, to)) && /\d/.test(text.charAt(from - 1) + text.charAt(to));
