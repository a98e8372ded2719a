import { type Matcher, RE2JS } from "re2js";
import { refusal } from "../failure.ts";
import { fixed, type Functions, type TemplateFunction } from "../language/function.ts";
import { spend, spendOnText } from "../limits.ts";
import { known } from "../placeholder.ts";
import { recent } from "../recent.ts";
import { STRING_LIST, list, strings } from "../values/value.ts";
import { mapString } from "./strings.ts";

/** RE2 is Go's dialect, and takes linear time on any pattern. */
const compiled = recent((pattern): RE2JS | Error => {
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
});

export function compile(pattern: string): RE2JS {
  const regex = compiled(pattern);
  if (regex instanceof Error) throw refusal(regex.message);
  return regex;
}

function matcherOf(pattern: string, input: string): Matcher {
  spend(pattern.length + (input.length * (pattern.length + 16)) / 64);
  return compile(pattern).matcher(input);
}

/** The same matcher at each match. Go passes over an empty match right after another one. */
function* matchesOf(pattern: string, input: string, most = -1): Generator<Matcher> {
  const matcher = matcherOf(pattern, input);
  for (let [count, lastEnd] = [0, -1]; count !== most && matcher.find();) {
    spend(1);
    if (matcher.end() === lastEnd) continue;
    [count, lastEnd] = [count + 1, matcher.end()];
    yield matcher;
  }
}

function replaceAll(pattern: string, input: string, replace: (match: Matcher) => string): string {
  let [result, from] = ["", 0];
  for (const match of matchesOf(pattern, input)) {
    const replacement = replace(match);
    spendOnText(replacement.length);
    result += input.slice(from, match.start()) + replacement;
    from = match.end();
  }
  return result + input.slice(from);
}

/** Go's quirk: a name is as long as it can be, so `$1x` is the group `1x`, which is empty. */
function expand(template: string, match: Matcher, regex: RE2JS): string {
  return template.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return "$";
    const named = new Map(Object.entries(regex.namedGroups()));
    const group = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : named.get(name);
    return group !== undefined && group <= regex.groupCount() ? (match.group(group) ?? "") : "";
  });
}

function split(pattern: string, input: string, most: number): string[] {
  if (pattern !== "" && input === "") return [""];
  const parts: string[] = [];
  let [from, to] = [0, 0];
  for (const match of matchesOf(pattern, input, most)) {
    if (parts.length === most - 1) break;
    to = match.start();
    if (match.end() > 0) parts.push(input.slice(from, to));
    from = match.end();
  }
  return to === input.length ? parts : [...parts, input.slice(from)];
}

const NO_STRINGS = { ...list([], STRING_LIST), isNil: true };

const findAll = (pattern: string, input: string, most: number): string[] =>
  Array.from(matchesOf(pattern, input, most), (match) => match.group() ?? "");

const matcherFor = (isLenient: boolean): TemplateFunction =>
  fixed(["string", "string"], (pattern, input) =>
    isLenient && compiled(pattern) instanceof Error ? false : matcherOf(pattern, input).find(),
  );

export const REGEX_FUNCTIONS: Functions = {
  regexMatch: matcherFor(true),
  mustRegexMatch: matcherFor(false),
  regexFind: fixed(["string", "string"], (pattern, input) => findAll(pattern, input, 1)[0] ?? ""),
  regexFindAll: fixed(["string", "string", "int"], (pattern, input, most) => {
    const found = findAll(pattern, known(input), most);
    return found.length > 0 ? strings(found) : NO_STRINGS;
  }),
  regexReplaceAll: fixed(["string", "string", "string"], (pattern, input, template) =>
    replaceAll(pattern, input, (match) => expand(template, match, compile(pattern))),
  ),
  regexReplaceAllLiteral: fixed(["string", "string", "string"], (pattern, input, replacement) =>
    replaceAll(pattern, input, () => replacement),
  ),
  regexSplit: fixed(["string", "string", "int"], (pattern, input, most) =>
    compile(pattern) && most === 0 ? NO_STRINGS : strings(split(pattern, known(input), most)),
  ),
  regexQuoteMeta: mapString((input) => input.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&")),
};
