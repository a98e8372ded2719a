import { spend } from "../limits.ts";
import type { Unreadable, ValueOrigin } from "../types.ts";
import type { Piece } from "./pieces.ts";

interface Traced {
  readonly origin?: ValueOrigin;
}

export interface Nil extends Traced {
  readonly kind: "nil";
  /** Go's quirk: straight out of a map or a list, nil is an interface, and its fields are errors. */
  readonly boxed?: boolean;
}

export interface Bool extends Traced {
  readonly kind: "bool";
  readonly value: boolean;
}

export interface Int extends Traced {
  readonly kind: "int";
  readonly type: "int" | "int64" | "uint8" | "uint64";
  readonly value: bigint;
}

export interface Float extends Traced {
  readonly kind: "float";
  readonly value: number;
}

export interface Text extends Traced {
  readonly kind: "string";
  readonly value: string;
  /** Its parts, where they have different origins. */
  readonly pieces?: readonly Piece[];
}

interface Collection extends Traced {
  /** As Go names it, such as `[]string`. */
  readonly type: string;
  /** Empty, and `null` in JSON. */
  readonly isNil?: boolean;
}

export interface List extends Collection {
  readonly kind: "list";
  readonly items: readonly Value[];
  /** Go gives its items in another order each time. */
  readonly unordered?: boolean;
}

export interface Dict extends Collection {
  readonly kind: "map";
  readonly entries: Map<string, Value>;
}

export interface Struct extends Traced {
  readonly kind: "struct";
  readonly type: string;
  readonly fields: ReadonlyMap<string, Value>;
  /** What Go prints for it, where that is modelled. */
  readonly printed?: string;
}

/** The contents of a file. */
export interface Bytes extends Traced {
  readonly kind: "bytes";
  readonly file: string;
  readonly contents: string | Unreadable;
  /** To Go it is a string, which we cannot hold as one. */
  readonly isString?: boolean;
}

/** A Go value, and where it came from. */
export type Value = Nil | Bool | Int | Float | Text | List | Dict | Struct | Bytes;

export const ANY_LIST = "[]interface {}";
export const ANY_MAP = "map[string]interface {}";
export const STRING_LIST = "[]string";
export const STRING_MAP = "map[string]string";
/** The type of `.` and of `.Values` in the chart itself. */
export const VALUES = "common.Values";

export const NIL: Nil = { kind: "nil" };
export const bool = (value: boolean): Bool => ({ kind: "bool", value });
export const float = (value: number): Float => ({ kind: "float", value });
export const text = (value: string): Text => ({ kind: "string", value });

export const int = (value: number | bigint, type: Int["type"] = "int"): Int => ({
  kind: "int",
  type,
  value: BigInt.asIntN(64, BigInt(value)),
});

export const list = (items: readonly Value[], type = ANY_LIST): List => ({
  kind: "list",
  type,
  items,
});

export const strings = (items: readonly string[]): List => list(items.map(text), STRING_LIST);

export const dict = (entries: Iterable<readonly [string, Value]> = [], type = ANY_MAP): Dict => ({
  kind: "map",
  type,
  entries: new Map(entries),
});

export const struct = (type: string, fields: Record<string, Value>, printed?: string): Struct => ({
  kind: "struct",
  type,
  fields: new Map(Object.entries(fields)),
  printed,
});

const PLAIN_TYPES = {
  nil: "<nil>",
  bool: "bool",
  float: "float64",
  string: "string",
  bytes: "[]uint8",
} as const;

/** Go's `%T`. */
export const typeOf = (value: Value): string =>
  "type" in value ? value.type : PLAIN_TYPES[value.kind];

/** What `if` makes of a value. */
export function isTrue(value: Value): boolean {
  switch (value.kind) {
    case "nil":
      return false;
    case "float":
      return value.value !== 0;
    case "list":
      return value.items.length > 0;
    case "map":
      return value.entries.size > 0;
    case "struct":
      return true;
    case "bytes":
      return value.contents !== "";
    default:
      return Boolean(value.value);
  }
}

/** Go compares UTF-8 bytes, which puts the surrogates of UTF-16 after every other character. */
export function compareStrings(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function sortedEntries({ entries }: Dict): [string, Value][] {
  spend(entries.size);
  return [...entries].sort(([a], [b]) => compareStrings(a, b));
}

export const childPath = (path: string, key: string): string =>
  /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;

/** A map's value, or the zero value of its type, which remembers the path that has no value. */
export function entryOf(map: Dict, key: string): Value {
  const found = map.entries.get(key);
  if (found) return found;
  if (map.type === STRING_MAP) return text("");
  return map.origin ? { kind: "nil", origin: { path: childPath(map.origin.path, key) } } : NIL;
}
