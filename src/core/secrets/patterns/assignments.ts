import { isPlainWords, isSecretValue } from "../harmless.ts";
import { HINT, type Suspicion, suspicionOf } from "../names.ts";
import { type Secret, secretAt } from "../secret.ts";

const NAME = /(?<![\w.-])[\w.-]+/g;

/** What may stand between a name and its value. The first that fits counts. */
const SEPARATORS = {
  /** `name="password" value="x"`, `<name>password</name><value>x</value>` */
  attribute:
    /\\*["'][ ,]{1,80}\\*["']?value\\*["']? ?[=:] ?|<\/\w{1,20}>\s{0,80}<(?:value|string)>/iy,
  /** `<password>x</password>`, `<entry key="password">x</entry>` */
  element: /["']?>(?!=)\s{0,80}/y,
  equals: /\\*["']?\]?[ \t]{0,80}(?:=>|:=|=(?!=))[ \t]{0,80}/y,
  colon: /\\*["']?[ \t]{0,80}:(?!\/\/)[ \t]{0,80}(?:(?:Bearer|Basic|Token|ApiKey) )?/y,
  /** `define('DB_PASSWORD', 'x')`, `setPassword("x")` */
  argument: /(?:\\*["'], ?|\()(?=\\*["'])/y,
  space: /["']?[ \t]{1,80}/y,
} as const;

type Separator = keyof typeof SEPARATORS;

/** Quotes may be escaped, as in JSON within a shell's string. */
const QUOTED = /(\\{0,7}["'])((?:(?!\1)(?:\\.|[^\\\n])|''){0,4000})\1(?!\w)/y;
const REST_OF_LINE = /[^\r\n]*/y;
/** A variable may be set for one command, which follows it with its options. */
const REST_OF_SETTING = /\S*(?= \S{1,80} -)|[^\r\n]*/y;
const WORD = /\$?\{\{[^{}\n]{0,200}\}\}|\S*/y;
const UNTIL_TAG = /<!\[CDATA\[[^\]]{0,4000}|[^<]{0,4000}(?=<\/)/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** `name=value` and its kin in shell, INI, JSON, XML, code, connection strings and prose. */
export function* assignments(text: string): Generator<Secret> {
  if (!HINT.test(text)) return;
  let covered = 0;
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const suspicion = index < covered ? undefined : suspicionOf(name);
    if (!suspicion) continue;
    const found = valueAfter(text, name, index, suspicion);
    covered = Math.max(covered, found?.to ?? 0);
    if (found?.isSecret) yield secretAt(found, "secret-name", name);
  }
}

function valueAfter(
  text: string,
  name: string,
  index: number,
  suspicion: Suspicion,
): { from: number; to: number; isSecret: boolean } | undefined {
  const end = index + name.length;
  const before = text.slice(Math.max(index - 80, 0), index);
  // A URL's parameters end at `&`, and have a search of their own.
  if (/:\/\/\S*[?&]$/.test(before)) return undefined;
  for (const [separator, pattern] of Object.entries(SEPARATORS) as [Separator, RegExp][]) {
    const written = matchAt(pattern, text, end)?.[0];
    if (written === undefined) continue;
    const start = end + written.length;
    const [, quote = "", quoted] = matchAt(QUOTED, text, start) ?? [];
    const form = formOf(separator, written, name, before, quoted !== undefined);
    if (!form) return undefined;
    const value = quoted ?? matchAt(form.extent, text, start)?.[0].trimEnd() ?? "";
    const isStructure =
      !quote &&
      separator !== "equals" &&
      written !== ":" &&
      /^(?:[[|>]|\{(?!\{)|--|-\w$|[&*][\w-]+$)/.test(value);
    if (isStructure) return undefined;
    const [from, to] = [start + quote.length, start + quote.length + value.length];
    const isProse =
      separator === "space" &&
      !quote &&
      !name.startsWith("-") &&
      (isFollowed(text, to) || value.endsWith("."));
    const isSecret =
      isSecretValue(suspicion, value) &&
      !((form.isDoubtful || isProse || suspicion === "doubtful") && readsAsProse(value));
    // A short value that is no secret may itself be a name, as in `key="password">`.
    return isSecret || value.length > 80 ? { from, to, isSecret } : undefined;
  }
  return undefined;
}

/** How far an unquoted value runs, and whether plain words there are likely to be no value. */
function formOf(
  separator: Separator,
  written: string,
  name: string,
  before: string,
  isQuoted: boolean,
): { extent: RegExp; isDoubtful?: boolean } | undefined {
  const startsLine = /(?:^|\n)[\s;/]*(?:export |set |ENV |ARG |- )?$/.test(before);
  const isPassword = /pass|pwd?$|token$|auth(?:orization)?$/i.test(name);
  switch (separator) {
    case "attribute":
      return { extent: written.endsWith(">") ? UNTIL_TAG : WORD };
    case "element":
      return /<(?:[\w:-]+(?: \w+=["'])?)?$/.test(before) ? { extent: UNTIL_TAG } : undefined;
    case "equals":
      return { extent: startsLine ? REST_OF_SETTING : WORD };
    case "argument":
      return { extent: WORD, isDoubtful: !isPassword };
    case "space":
      if (/(?:[/:]|@\w+ )$/.test(before) || /[.]$/.test(name)) return undefined;
      return {
        extent: WORD,
        isDoubtful:
          !name.startsWith("-") &&
          !(isPassword && (startsLine || isQuoted || /\b(?:user|login) \S+ $/.test(before))),
      };
    case "colon":
      // With no space after it, the colon is mostly part of an image, a role or an ARN.
      if (written === ":" && !isQuoted)
        return /[:/]$/.test(before) ? undefined : { extent: WORD, isDoubtful: !isPassword };
      if (startsLine) return { extent: isPassword ? REST_OF_LINE : WORD };
      return { extent: WORD, isDoubtful: !isQuoted && /^secrets?$/i.test(name) };
  }
}

/** `requirepass abc` is a setting, but "password for the admin" is not. */
const isFollowed = (text: string, end: number): boolean =>
  /^["']{0,2}[ \t]*[^\s"';#]/.test(text.slice(end, end + 40));

/** Sentences put brackets, quotes and stops around their words. */
const readsAsProse = (value: string): boolean =>
  value.length < 6 ||
  /^[(`<[{$#]|:\/\//.test(value) ||
  isPlainWords(value.replace(/["'`()[\];=<>]|[!?]$/g, " "));
