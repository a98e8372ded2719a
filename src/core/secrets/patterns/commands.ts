import type { Span } from "../../text/span.ts";
import { isPlainWords, isSecretValue, revealsNothing } from "../harmless.ts";
import { suspicionOf } from "../names.ts";
import { type Secret, secretAt } from "../secret.ts";

/** An argument of a command, without its quotes. */
export interface Word extends Span {
  readonly text: string;
}

/** The one-letter options that take a password, by the words of a command that tell its program. */
const PASSWORD_OPTIONS: readonly (readonly [option: string, program: RegExp])[] = [
  [
    "-p",
    /^(?:mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|cqlsh|rabbitmqadmin|7za?|-u|-U|--user(?:name)?)$/,
  ],
  ["-P", /^(?:sqlcmd|bcp|mosquitto_\w+|ipmitool|(?:un)?zip|-u|-U)$/],
  ["-a", /^(?:redis|valkey|keydb)-(?:cli|benchmark)$/],
  ["-w", /^ldap\w+$/],
  ["-k", /^openssl$/],
  ["-t", /^influx$/],
];

/** Commands that take a secret with no option: the words that end just before it. */
const LEADS_TO_SECRET =
  /(?:^| )(?:htpasswd(?: -\w+)* -\w*n\w*(?: -\w+)* [^-]\S*|htpasswd(?: -\w+)+ [^-]\S* \S+|(?:add_user|change_password|authenticate_user) \S+|alias set \S+ \S+ \S+|(?:vault|bao) (?:login|operator unseal)|-cli .*AUTH|(?:secret|config) set \S*(?:pass|token|secret)\S*)$/i;

/** These read a secret from what is piped to them. */
const READS_SECRET = /^(?:--password-stdin|--with-token|chpasswd|kinit|passwd)$/;

const SHELL_WORD =
  /"((?:[^"\\\n]|\\.){0,4000})"|'([^'\n]{0,4000})'|\\\r?\n|(\n|&&|\|\||;)|([^\s;]+)/dg;
const LIST_ITEM = /^(\w{0,40}:?\[|)(.+)[,\]]$/;
const WORTH_A_LOOK =
  /(?:^|[\s"'[])-[pPawktuU]|--user|--from-literal|-stdin|-token|passwd|kinit|_user|_password|alias set|(?:vault|bao) |AUTH| set /;

/** The secret arguments of the commands in a script, or in a line of a broken list. */
export function* secretsInScript(text: string): Generator<Secret> {
  if (!WORTH_A_LOOK.test(text)) return;
  let words: Word[] = [];
  for (const match of text.matchAll(SHELL_WORD)) {
    const [from, to] = match.indices?.[1] ?? match.indices?.[2] ?? match.indices?.[4] ?? [0, 0];
    const word = text.slice(from, to);
    if (match[3] !== undefined) {
      yield* secretArguments(words);
      words = [];
    } else if (match[4] === undefined && word.includes(" ")) {
      // As after `sh -c`. It holds no quotes of its own kind, so this soon ends.
      for (const secret of secretsInScript(word))
        yield { ...secret, from: from + secret.from, to: from + secret.to };
    }
    // The brackets and commas of a list that does not parse.
    const [, before = "", item = ""] = match[4] === undefined ? [] : (LIST_ITEM.exec(word) ?? []);
    if (item)
      words.push({
        from: from + before.length,
        to: from + before.length + item.length,
        text: item,
      });
    else if (to > from && word !== ",") words.push({ from, to, text: word });
  }
  yield* secretArguments(words);
}

export function* secretArguments(words: readonly Word[]): Generator<Secret> {
  const programs = words.map(({ text }) => text.slice(text.lastIndexOf("/") + 1));
  const options = PASSWORD_OPTIONS.filter(([, program]) =>
    programs.some((each) => program.test(each)),
  );
  const isPiped = programs.some((each) => READS_SECRET.test(each));
  for (const [index, word] of words.entries()) {
    const before = words.slice(Math.max(0, index - 6), index).map(({ text }) => text.slice(0, 80));
    const skip = secretStart(
      word.text,
      before,
      options.map(([option]) => option),
      isPiped,
    );
    if (skip === undefined) continue;
    const quote = /^(["']).*\1$/s.test(word.text.slice(skip)) ? 1 : 0;
    const value = word.text.slice(skip + quote, word.text.length - quote);
    if (revealsNothing(value) || /^(?:--|"?\$\(|[|<>]+$)/.test(value)) continue;
    const name = skip === 0 ? (before.at(-1) ?? "") : "";
    yield secretAt({ from: word.from + skip + quote, to: word.to - quote }, "argument", name);
  }
}

/** Where in a word its secret starts, if it has one. */
function secretStart(
  word: string,
  before: readonly string[],
  options: readonly string[],
  isPiped: boolean,
): number | undefined {
  const previous = before.at(-1) ?? "";
  const isOption = word.startsWith("-");
  if (options.includes(previous) && !isOption && !isPort(word)) return 0;
  if (
    options.includes(word.slice(0, 2)) &&
    !/^-\w(?:ass|ort|ublish|$)/.test(word) &&
    !isPort(word.slice(2))
  ) {
    return word[2] === "=" ? 3 : 2;
  }
  if (previous === "-p" && /^[^\s/{[]{6,}$/.test(word) && !isPort(word) && !isPlainWords(word))
    return 0;
  if (/^--?[\w.-]+$/.test(previous) && isSecretValue(suspicionOf(previous), word)) return 0;
  const joined = `${previous} ${word.slice(0, 300)}`;
  const start =
    /^(?:(?:-[uU]|--(?:proxy-)?user) |\S* (?:--(?:proxy-)?user=|-u))[\w.@-]{1,64}[:%](?!\d+$)|^(?:--from-literal |\S* --from-literal=)["']?[\w.-]+=/.exec(
      joined,
    );
  if (start) return start[0].length - previous.length - 1;
  if (isOption) return undefined;
  if (isPiped && /(?:^| )(?:echo|printf)(?: -n| %s)?$|<<<$/.test(before.join(" "))) return 0;
  return LEADS_TO_SECRET.test(before.join(" ")) ? 0 : undefined;
}

const isPort = (word: string): boolean =>
  /^(?:[\d.]{7,15}:)?\d{1,5}(?::\d{1,5})?(?:\/\w{3})?$/.test(word);
