import { childNamed, nearestName } from "../schema/index.ts";
import {
  duplicate,
  type Extra,
  forbidden,
  invalid,
  missing,
  notFound,
  shown,
  unsupported,
} from "./complaints.ts";
import type { Field } from "./field.ts";
import { apply, type Check, evenEmpty, gated, type Table } from "./rule.ts";
import type { Evident } from "./types.ts";

/** The allowed value that a text is a slip of: in letter case, or by a near spelling. */
export function slipOf(text: string, values: readonly string[]): Evident | undefined {
  const lower = text.toLowerCase();
  const [same, another] = values.filter((value) => value.toLowerCase() === lower);
  if (same !== undefined) return { text: same, sure: another === undefined };
  const near = nearestName(text, values);
  return near === undefined ? undefined : { text: near, sure: false };
}

interface EnumOptions {
  /** Values that only a newer release or a feature gate takes, with spaces between them. */
  readonly newer?: string;
  /** The server's words, where it says "Invalid value" and does not list the values. */
  readonly detail?: string;
  /** The server blames the object that holds the field. */
  readonly blamesParent?: true;
}

/** The values have spaces between them, in the server's order; a space at an end adds `""`. */
export function oneOf(listed: string, { newer, detail, blamesParent }: EnumOptions = {}): Check {
  const values = listed.split(" ");
  const known = [...values, ...(newer?.split(" ") ?? [])];
  return (field) => {
    const { text, place, run } = field;
    if (place) run.choices.set(place, values);
    if (values.includes(text)) return;
    const extra: Extra = {
      ...(known.includes(text) ? { severity: "note" } : { evident: slipOf(text, known) }),
      ...(blamesParent && { path: field.parent?.path, shown: `{"Type":${shown(field)},…}` }),
    };
    if (detail === undefined) unsupported(field, values, extra);
    else invalid(field, detail, { ...extra, words: `must be ${values.join(" or ")}` });
  };
}

/** Complains in the server's words when a field fails a test. */
export const must =
  (holds: (field: Field) => unknown, detail: string, extra?: Extra): Check =>
  (field) => {
    if (!holds(field)) invalid(field, detail, extra);
  };

/** For a field that may not be there, where the server says "Invalid value". */
export const never = (detail: string, extra?: Extra): Check => must(() => false, detail, extra);

export const between = (
  least: number,
  most: number,
  detail = `must be between ${least} and ${most}, inclusive`,
): Check => must(({ number }) => number >= least && number <= most, detail);

export const atLeast = (
  least: number,
  detail = `must be greater than or equal to ${least}`,
): Check => between(least, Infinity, detail);

export const notNegative = atLeast(0);
export const positive = atLeast(1, "must be greater than 0");
export const portNumber = between(1, 65535);

/** For a field that may not be there at all. */
export const banned = (detail: string, extra?: Extra): Check =>
  evenEmpty((field) => forbidden(field, detail, extra));

/** For a field that may only be `""` or an empty list. */
export const unfilled =
  (detail: string): Check =>
  (field) => {
    if (field.isFilled) forbidden(field, detail);
  };

/** No two of the fields that `find` gives hold the same value. Empty ones do not count. */
export const distinct =
  (find: (field: Field) => Field[], complain: Check = duplicate): Check =>
  (field) => {
    const seen = new Set<unknown>();
    const check: Check = (each) => {
      const { value = "" } = each;
      if (value !== "" && seen.has(value)) complain(each);
      seen.add(value);
    };
    for (const each of find(field)) apply(check, each);
  };

/** The field of this name in each item of a list. */
const column = (list: Field, name: string): Field[] => list.items.map((item) => item.get(name));

export const unique = (name: string, complain?: Check): Check =>
  distinct((list) => column(list, name), complain);

// Suggesting a near name compares it with every other.
const FEW_NAMES = 100;

/** For a field that refers to one of these by its name. */
export function refersTo(names: readonly string[], words: string): Check {
  const known = new Set(names);
  return (field) => {
    if (known.has(field.text)) return;
    const near = names.length < FEW_NAMES ? slipOf(field.text, names) : undefined;
    notFound(field, words, { evident: near && { ...near, sure: false } });
  };
}

export const namesIn = (list: Field, path = "name"): string[] =>
  column(list, path).map(({ text }) => text);

interface Union {
  /** Said of the object when it has none of the fields; nothing is where that is allowed. */
  readonly none?: Check;
  /** Said of each field after the first. */
  readonly several: Check;
}

/** An object that has one of a table's fields. The server checks the first that it finds. */
export const union =
  (table: Table, { none, several }: Union): Check =>
  (object) => {
    const found = Object.keys(table).filter(
      (name) => childNamed(object.place, name) && object.child(name).isWritten,
    );
    // The look at a field that is not there makes this an omission.
    if (found.length === 0 && !object.child("").isWritten) none?.(object);
    for (const [at, name] of found.entries()) {
      const rule = table[name] ?? [];
      // Where a gate is off, the server drops its field before it counts.
      const surplus = typeof rule === "function" && rule.isGated ? gated(several) : several;
      apply(at === 0 ? rule : surplus, object.child(name));
    }
  };

/** A union with the server's usual words: "must specify a handler type". */
export const oneType = (what: string, table: Table): Check =>
  union(table, {
    none: (object) => missing(object, `must specify a ${what} type`, { words: needsOne(table) }),
    several: banned(`may not specify more than 1 ${what} type`, {
      words: `is a second ${what} type, where only one is allowed`,
    }),
  });

const needsOne = (table: Table): string =>
  `needs one of ${Object.keys(table).slice(0, 6).join(", ")}${Object.keys(table).length > 6 ? " and so on" : ""}`;
