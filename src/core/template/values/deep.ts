import { descend, spendOnText } from "../limits.ts";
import { known } from "../placeholder.ts";
import { typeOf, type Value } from "./value.ts";

export function deepCopy<T extends Value>(value: T, depth?: number): T;
export function deepCopy(value: Value, depth = 0): Value {
  const below = descend(depth);
  if (value.kind !== "list" && value.kind !== "map") return value;
  const { type, origin, isNil } = value;
  if (value.kind === "list") {
    const items = value.items.map((item) => deepCopy(item, below));
    return { kind: "list", type, origin, isNil, items };
  }
  const entries = new Map<string, Value>();
  value.entries.forEach((item, key) => entries.set(key, deepCopy(item, below)));
  return { kind: "map", type, origin, isNil, entries };
}

/** Go's `reflect.DeepEqual`, to which the int 1 and the float 1 differ. */
export function deepEqual(a: Value, b: Value | undefined, depth = 0): boolean {
  const below = descend(depth);
  if (!b || typeOf(a) !== typeOf(b)) return false;
  if (a.kind === "list" && b.kind === "list") {
    const isAlike = a.items.length === b.items.length && !a.isNil === !b.isNil;
    return isAlike && a.items.every((item, at) => deepEqual(item, b.items[at], below));
  }
  if (a.kind === "map" && b.kind === "map") {
    const isAlike = a.entries.size === b.entries.size && !a.isNil === !b.isNil;
    return (
      isAlike && [...a.entries].every(([key, item]) => deepEqual(item, b.entries.get(key), below))
    );
  }
  if (a.kind === "string" && b.kind === "string") {
    spendOnText(a.value.length + b.value.length);
    return known(a.value) === known(b.value);
  }
  if (a.kind === "bytes" && b.kind === "bytes") return a.contents === b.contents;
  if (a.kind === "struct" && b.kind === "struct") {
    return [...a.fields].every(([name, field]) => deepEqual(field, b.fields.get(name), below));
  }
  return "value" in a && "value" in b ? a.value === b.value : true;
}
