import { isSecretName, revealsNothing } from "./names.ts";
import { trimmed } from "./outline.ts";
import { BASE64_PLACEHOLDER, secretAt, type Reason, type Secret } from "./secret.ts";
import { slippedValues } from "./slipped-values.ts";

/** Secrets that their own shape gives away. The last group of each pattern is the secret. */
const SHAPES: readonly (readonly [Reason, RegExp])[] = [
  [
    "known-token",
    /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_live_|sk-|hvs\.|AIza|npm_|AGE-SECRET-KEY-)[\w-]{20,})/dg,
  ],
  ["known-token", /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg],
  ["known-token", /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg],
  ["known-token", /hooks\.slack\.com\/services\/([\w/]+)/dg],
  ["known-token", /\b(?:Bearer|Basic) +(?![A-Za-z][a-z]*\b(?![\w=.-]))([\w.~+/=-]{8,})/dg],
  ["url-password", /(?<![^\s"'=])[\w.-]{1,64}:([^\s"']{1,200})@(?:tcp|unix)\(/dg],
  ["url-password", /(?<!\S)(?:-u|--user)[ =]["']?[\w.@-]{1,64}:(?!\d+\b)([^\s"']+)/dg],
  ["secret-data", /--from-literal[ =]["']?[\w.-]+=("[^"\n]*"|'[^'\n]*'|[^\s"']+)/dg],
  ["secret-name", /\b(?:IDENTIFIED BY|PASSWORD) +'([^'\n]+)'/dgi],
  ["secret-name", /\b(?:mysql\w*|mariadb|sshpass)\b[^\n]{0,200}? -p ?["']?([^\s"'$-][^\s"']*)/dg],
  ["secret-name", /\b(?:password|passphrase|token) +(?:is|was) +([a-z]*[\d_!@$%^&*+=]\S*)/dgi],
];

/** Every pattern here needs one of these, and most values have none. */
const WORTH_A_LOOK = /[\s=:>_-]|eyJ|A[KS]IA|AIza|hvs\.|LS0t|hooks\./;

/** Searches any text, with no regard to its structure. */
export function findByPattern(text: string): Secret[] {
  if (!WORTH_A_LOOK.test(text)) return [];
  return [
    ...privateKeys(text),
    ...urlPasswords(text),
    ...assignments(text),
    ...shapes(text),
    ...slippedValues(text),
  ];
}

function* shapes(text: string): Generator<Secret> {
  for (const [reason, pattern] of SHAPES) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [from, to] = match.indices?.at(-1) ?? [0, 0];
      if (!revealsNothing(text.slice(from, to))) yield secretAt({ from, to }, reason);
    }
  }
}

function* privateKeys(text: string): Generator<Secret> {
  // A key with no end runs to the next YAML key; its own headers start with a capital.
  const pem =
    /(-----? ?BEGIN [A-Z\d ]{0,40}PRIVATE KEY[A-Z ]{0,10}-----?)(.*?)(?:----+ ?END |$|\n[\s#-]{0,80}[a-z][\w.]{0,80}:\s)/gs;
  if (text.includes("PRIVATE KEY")) {
    for (const { 1: begin = "", 2: body = "", index } of text.matchAll(pem)) {
      const from = index + begin.length;
      yield secretAt(trimmed(text, { from, to: from + body.length }), "private-key");
    }
  }
  if (!text.includes("LS0tLS1CRUdJTi")) return;
  // This is how "-----BEGIN " starts in base64.
  for (const { 0: encoded, index } of text.matchAll(
    /LS0tLS1CRUdJTi[\w+/=]*(?:\s+[\w+/=]{40,})*/g,
  )) {
    const digits = encoded.replace(/[^A-Za-z\d+/]/g, "");
    if (!atob(digits.slice(0, digits.length - (digits.length % 4))).includes("PRIVATE")) continue;
    const secret = secretAt({ from: index, to: index + encoded.length }, "private-key");
    yield { ...secret, placeholder: BASE64_PLACEHOLDER };
  }
}

/** People leave `/`, `#` and `@` unescaped in a password, so it runs to the last `@`. */
function* urlPasswords(text: string): Generator<Secret> {
  if (!text.includes("@")) return;
  for (const { 0: address, index } of text.matchAll(/(?<=:\/\/)[^\s"]+?(?=:\/\/|[\s"]|$)/g)) {
    const user = address.slice(0, Math.max(address.lastIndexOf("@"), 0));
    const colon = user.indexOf(":");
    const password = user.slice(colon + 1);
    const isPath = user.slice(0, colon).includes("/") || /^\d{1,5}\//.test(password);
    const isSecret = colon < 0 ? /^[\w-]{20,}$/.test(user) : !isPath;
    if (!isSecret || revealsNothing(password)) continue;
    yield secretAt({ from: index + colon + 1, to: index + user.length }, "url-password");
  }
}

const NAME = /(?<![\w.-])[\w.-]+(?=["'\]]{0,2}(?:[ \t]*[:=>]|[ \t]))/g;
const SEPARATOR = /["'\]]{0,2}[ \t]*(?:=>|:=|=|:(?!\/\/)|>)[ \t]*|[ \t]+/y;
const QUOTED =
  /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"(?!\w)|'([^'\n]*(?:''[^'\n]*)*)'(?!\w)|(?=(\$?\{\{[^{}\n]*\}\}))/y;
const REST_OF_LINE = /[^\r\n]*/y;
const WORD = /\S*/y;
const IN_QUERY = /[^\s&"]*/y;
const ELEMENT = /[^<]*/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** `name=value` and its kin in shell, INI, properties, XML, connection strings and prose. */
function* assignments(text: string): Generator<Secret> {
  let covered = 0;
  for (const { 0: name, index } of text.matchAll(NAME)) {
    if (index < covered || !isSecretName(name)) continue;
    const separator = matchAt(SEPARATOR, text, index + name.length)?.[0] ?? "";
    const start = index + name.length + separator.length;
    const extent = extentOf(name, separator, text.slice(Math.max(index - 80, 0), index));
    if (!extent) continue;
    const quoted = matchAt(QUOTED, text, start);
    const inQuotes = quoted?.[1] ?? quoted?.[2];
    const value = inQuotes ?? quoted?.[3] ?? matchAt(extent, text, start)?.[0].trimEnd() ?? "";
    const from = inQuotes === undefined ? start : start + 1;
    const isProse =
      separator.trim() === "" && !name.startsWith("-") && isFollowed(text, start, value);
    const isStructure = inQuotes === undefined && /^(?:[[{|>]|--|[&*][\w-]+$)/.test(value);
    if (isProse || revealsNothing(value) || (isStructure && !separator.includes("="))) continue;
    covered = from + value.length;
    yield secretAt({ from, to: covered }, "secret-name", name);
  }
}

/** How far an unquoted value runs, or undefined where this is no assignment. */
function extentOf(name: string, separator: string, before: string): RegExp | undefined {
  const startsLine = /(?:^|\n)[\s;/]*(?:export |set |- )?$/.test(before);
  const isPassword = /pass|token$|auth$/i.test(name);
  if (separator.trim() === ">") return before.endsWith("<") ? ELEMENT : undefined;
  if (separator.trim() === "")
    return name.startsWith("-") || (startsLine && isPassword) ? WORD : undefined;
  if (separator.includes("="))
    return /[?&]$/.test(before) ? IN_QUERY : startsLine ? REST_OF_LINE : WORD;
  // With no space after it, the colon is mostly part of an image, a role or an ARN.
  if (separator === ":") return isPassword && !/[:/]$/.test(before) ? WORD : undefined;
  if (startsLine) return isPassword ? REST_OF_LINE : WORD;
  return isPassword || !/^secrets?$/i.test(name) || /^["']/.test(separator) ? WORD : undefined;
}

/** `requirepass abc` is a setting, but "password for the admin" is not. */
function isFollowed(text: string, start: number, value: string): boolean {
  const end = start + value.length;
  return /^["']{0,2}[ \t]*[^\s"';#]/.test(text.slice(end, end + 40));
}
