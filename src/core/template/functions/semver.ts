import { refusal } from "../failure.ts";
import { fixed, type Functions } from "../language/function.ts";
import { known } from "../placeholder.ts";
import { int, struct, text, type Value } from "../values/value.ts";

// Helm's ranges are Masterminds', not npm's: `>=1.19-0`, `!=`, commas, and any pre-release counts.

interface Version {
  /** Major, minor and patch. */
  readonly numbers: readonly number[];
  readonly prerelease: string;
  readonly metadata: string;
}

/** A version in a range, of which only the first `given` numbers were written. */
interface Bound extends Version {
  readonly given: number;
}

const LABEL = String.raw`[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*`;
const versionPattern = (number: string): string =>
  String.raw`v?(${number})(?:\.(${number}))?(?:\.(${number}))?(?:-(${LABEL}))?(?:\+(${LABEL}))?`;
const VERSION = new RegExp(`^${versionPattern(String.raw`\d+`)}$`);
const BOUND = versionPattern(String.raw`\d+|[xX*]`);
const COMPARISON = new RegExp(
  String.raw`\s*(!=|>=|=>|<=|=<|~>|[=<>~^]?)\s*${BOUND}(?:\s*,\s*(?=\S)|\s+|$)`,
  "y",
);
const HYPHEN_RANGE = /(\S+)\s+-\s+([^\s,]+)/g;

function boundOf(parts: readonly (string | undefined)[]): Bound {
  const written = parts.slice(0, 3).map(Number);
  const given = [...written, NaN].findIndex(Number.isNaN);
  const numbers = written.map((number, at) => (at < given ? number : 0));
  return { numbers, given, prerelease: parts[3] ?? "", metadata: parts[4] ?? "" };
}

export function parseVersion(source: string): Version | undefined {
  const parts = VERSION.exec(source)?.slice(1);
  return parts && !/(?:^|\.)0\d+(?:\.|$)/.test(parts[3] ?? "") ? boundOf(parts) : undefined;
}

function compareLabels(a = "", b = ""): number {
  if (a === b || a === "" || b === "") return a.length - b.length;
  const [aIsNumber, bIsNumber] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (aIsNumber && bIsNumber) return Number(a) - Number(b);
  return Number(bIsNumber) - Number(aIsNumber) || (a < b ? -1 : 1);
}

const compareNumbers = (a: Version, b: Version, count: number): number =>
  a.numbers
    .slice(0, count)
    .map((number, at) => number - (b.numbers[at] ?? 0))
    .find(Boolean) ?? 0;

function compare(a: Version, b: Version): number {
  const byNumbers = compareNumbers(a, b, 3);
  if (byNumbers || !a.prerelease || !b.prerelease) {
    return byNumbers || b.prerelease.length - a.prerelease.length;
  }
  const [left, right] = [a.prerelease.split("."), b.prerelease.split(".")];
  const longer = left.length > right.length ? left : right;
  return longer.map((_, at) => compareLabels(left[at], right[at])).find(Boolean) ?? 0;
}

function meets(version: Version, operator: string, bound: Bound): boolean {
  const { given, numbers } = bound;
  const order = compare(version, bound);
  const orderAsWritten = given === 3 ? order : compareNumbers(version, bound, given || 1);
  const shares = (count: number): boolean => compareNumbers(version, bound, count) === 0;
  const isZero = numbers.every((number) => number === 0);
  switch (operator) {
    case ">":
      return given === 0 ? order > 0 : orderAsWritten > 0;
    case "<":
      return order < 0;
    case ">=":
    case "=>":
      return order >= 0;
    case "<=":
    case "=<":
      return given === 0 ? compareNumbers(version, bound, 2) <= 0 : orderAsWritten <= 0;
    case "!=":
      if (given === 2 && shares(2)) return version.prerelease !== bound.prerelease;
      return given === 0 ? order !== 0 : orderAsWritten !== 0;
    case "~":
    case "~>":
      return order >= 0 && ((isZero && given === 3) || shares(Math.min(given, 2)));
    case "^": {
      const significant = numbers.findIndex(Boolean) + 1 || 3;
      return order >= 0 && shares(Math.min(given || 3, significant));
    }
    default:
      return given === 3 ? order === 0 : order >= 0 && shares(given);
  }
}

/** Undefined when the range cannot be read. */
export function satisfies(version: Version, range: string): boolean | undefined {
  let isMet = false;
  for (const alternative of range.split("||")) {
    const source = alternative.replace(HYPHEN_RANGE, ">=$1 <=$2");
    const comparisons: (readonly [string, Bound])[] = [];
    COMPARISON.lastIndex = 0;
    do {
      const [, operator, ...parts] = COMPARISON.exec(source) ?? [];
      if (operator === undefined) return undefined;
      comparisons.push([operator, boundOf(parts)]);
    } while (COMPARISON.lastIndex < source.length);
    const takesPrereleases = comparisons.some(([, bound]) => bound.prerelease);
    isMet ||=
      (takesPrereleases || !version.prerelease) &&
      comparisons.every(([operator, bound]) => meets(version, operator, bound));
  }
  return isMet;
}

function versionOf(source: string): Version {
  const version = parseVersion(known(source));
  if (!version) throw refusal(`invalid semantic version: ${JSON.stringify(source)}`);
  return version;
}

const originalOf = (value: Value): Version => {
  const original = value.kind === "struct" ? value.fields.get("Original") : undefined;
  if (original?.kind !== "string") throw refusal("wrong type for value; expected *semver.Version");
  return versionOf(original.value);
};

export const SEMVER_TYPE = "*semver.Version";

export const SEMVER_METHODS: Functions = {
  Compare: fixed(["any", "any"], (a, b) => int(Math.sign(compare(originalOf(a), originalOf(b))))),
  LessThan: fixed(["any", "any"], (a, b) => compare(originalOf(a), originalOf(b)) < 0),
  GreaterThan: fixed(["any", "any"], (a, b) => compare(originalOf(a), originalOf(b)) > 0),
  Equal: fixed(["any", "any"], (a, b) => compare(originalOf(a), originalOf(b)) === 0),
};

export const SEMVER_FUNCTIONS: Functions = {
  semverCompare: fixed(["string", "string"], (range, source) => {
    const isMet = satisfies(versionOf(source), range);
    if (isMet === undefined) throw refusal(`improper constraint: ${range}`);
    return isMet;
  }),
  semver: fixed(["string"], (source) => {
    const { numbers, prerelease, metadata } = versionOf(source);
    const [major = 0, minor = 0, patch = 0] = numbers;
    const printed =
      numbers.join(".") + (prerelease && `-${prerelease}`) + (metadata && `+${metadata}`);
    const fields = {
      Major: int(major, "uint64"),
      Minor: int(minor, "uint64"),
      Patch: int(patch, "uint64"),
      Prerelease: text(prerelease),
      Metadata: text(metadata),
      Original: text(source),
      String: text(printed),
    };
    return struct(SEMVER_TYPE, fields, printed);
  }),
};
