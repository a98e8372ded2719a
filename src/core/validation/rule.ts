import { childNamed } from "../schema/index.ts";
import { missing } from "./complaints.ts";
import type { Field } from "./field.ts";

/** A table gives a check only fields that are written and not `""`, unless it asks for more. */
export type Check = ((field: Field) => void) & {
  readonly even?: "empty" | "absent";
  readonly isGated?: true;
};

/** The rules of an object's fields, in the server's order. */
export interface Table {
  readonly [name: string]: Rule;
}

export type Rule = Check | Table | readonly Rule[];

/** Past this many in one object, no more are looked for. */
const MOST_FAULTS = 2000;

const isList = (rule: Rule): rule is readonly Rule[] => Array.isArray(rule);

function applyTable(table: Table, object: Field): void {
  for (const name in table) {
    const rule = table[name] ?? [];
    const even = typeof rule === "function" && rule.even;
    const place = childNamed(object.place, name);
    const value = place?.node.kind === "scalar" ? place.node.value : place;
    if (even === "absent" || ((value ?? null) !== null && (value !== "" || even))) {
      apply(rule, object.child(name, place));
    }
  }
}

/** What a check has read bears on the rules that it applies, but not on those beside it. */
export function apply(rule: Rule, field: Field): void {
  if (isList(rule)) for (const each of rule) apply(each, field);
  else if (typeof rule !== "function") applyTable(rule, field);
  else {
    const { run } = field;
    const { blind, absent } = run;
    rule(field);
    run.blind = blind || run.caught.length >= MOST_FAULTS;
    run.absent = absent;
  }
}

/** For a Go pointer to a string, where `""` is a value like any other. */
export const evenEmpty = (...rules: Rule[]): Check =>
  Object.assign((field: Field) => apply(rules, field), { even: "empty" as const });

/** For a field whose zero value is checked when it is left out. */
export const evenAbsent = (...rules: Rule[]): Check =>
  Object.assign((field: Field) => apply(rules, field), { even: "absent" as const });

/** With the server's reason for wanting it. */
export const requiredAs = (detail: string, ...rules: Rule[]): Check =>
  evenAbsent((field) => (field.isFilled ? apply(rules, field) : missing(field, detail)));

/** For a Go pointer that may not be nil, though it may point to `""`. */
export const writtenAs = (detail: string, ...rules: Rule[]): Check =>
  evenAbsent((field) => (field.isWritten ? apply(rules, field) : missing(field, detail)));

export const required = (...rules: Rule[]): Check => requiredAs("", ...rules);

/** For each item of a list or value of a map. */
export const each =
  (...rules: Rule[]): Check =>
  (field) => {
    for (const item of field.items) apply(rules, item);
  };

export const keys = (...rules: Rule[]): Check => each((entry) => apply(rules, entry.key));

export const when =
  (holds: (field: Field) => unknown, rule: Rule, otherwise: Rule = []): Check =>
  (field) =>
    apply(holds(field) ? rule : otherwise, field);

/** For a Go number where 0 means that it is not set. */
export const unlessZero = (...rules: Rule[]): Check => when(({ value }) => value !== 0n, rules);

/** Chooses by the text of a field; `""` is also the case when it is left out. */
export const by =
  (path: string, cases: Readonly<Record<string, Rule>>, otherwise: Rule = []): Check =>
  (field) => {
    const { text } = field.get(path);
    apply((Object.hasOwn(cases, text) && cases[text]) || otherwise, field);
  };

/** The same rule for several fields, whose names have spaces between them. */
export const all = (names: string, rule: Rule): Table =>
  Object.fromEntries(names.split(" ").map((name) => [name, rule]));

/** For rules that hold on some clusters only, by their release or their feature gates. */
export function gated(...rules: Rule[]): Check {
  const check: Check = (field) => {
    const { caught } = field.run;
    const before = caught.length;
    apply(rules, field);
    for (const fault of caught.splice(before)) caught.push({ ...fault, severity: "note" });
  };
  return Object.assign(check, { isGated: true as const });
}

/** Marks what the server checks and we do not. */
export const unchecked =
  (what = "some rules of built-in kinds"): Check =>
  (field) =>
    void field.run.unchecked.add(what);
