import { jsonText, type Scalar } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";

/** Undefined for a map or a list. */
export const scalarOf = ({ node }: Place): Scalar | undefined =>
  node.kind === "scalar" ? node.value : undefined;

export const nameOf = (place: Place): string => place.entry?.name ?? "";

/** Infinity and NaN, which every reader refuses, stand as null. */
export const scalarJson = (value: Scalar | undefined): string => jsonText(value ?? null) ?? "null";

/** As encoding/json names a kind of value in its errors. */
export function jsonKind(place: Place): "array" | "object" | "string" | "bool" | "number" | "null" {
  const value = scalarOf(place);
  if (value === undefined) return place.node.kind === "list" ? "array" : "object";
  if (value === null) return "null";
  return typeof value === "string" ? "string" : typeof value === "boolean" ? "bool" : "number";
}

/** What a float or an integer is once it has been through JSON: `3.0` is the integer 3. */
export function sentNumber(value: bigint | number): bigint | number {
  const text = scalarJson(value);
  const integer = /^-?\d+$/.test(text) ? BigInt(text) : undefined;
  return integer !== undefined && BigInt.asIntN(64, integer) === integer ? integer : Number(text);
}

/** A scalar as kubectl sends it. */
export function sentValue(place: Place): Scalar | undefined {
  const value = scalarOf(place);
  return typeof value === "bigint" || typeof value === "number" ? sentNumber(value) : value;
}

export const sentJson = (place: Place): string => scalarJson(sentValue(place));

function compareSiblings(a: Place, b: Place): number {
  if (!a.entry || !b.entry) return a.index - b.index;
  return a.entry.name < b.entry.name ? -1 : Number(a.entry.name > b.entry.name);
}

/** Go writes a map's keys sorted. */
export const sortedChildren = (place: Place): Place[] => place.children.toSorted(compareSiblings);

function depthOf(place: Place): number {
  let depth = 0;
  for (let step = place.parent; step; step = step.parent) depth++;
  return depth;
}

/** Orders places as they stand in the JSON that Go writes, which decides the error that comes first. */
export function compareAsSent(a: Place, b: Place): number {
  if (a.parent === b.parent) return compareSiblings(a, b);
  const deeper = depthOf(a) - depthOf(b);
  let [left, right] = [a, b];
  for (let level = deeper; level > 0; level--) left = left.parent ?? left;
  for (let level = deeper; level < 0; level++) right = right.parent ?? right;
  while (left.parent && right.parent && left.parent !== right.parent) {
    left = left.parent;
    right = right.parent;
  }
  return compareSiblings(left, right) || deeper;
}

/** JSON text of a place. `own` gives a place's text, null to leave it out, undefined to descend. */
export function writeJson(
  place: Place,
  own: (place: Place) => string | null | undefined,
  childrenOf: (place: Place) => readonly Place[] = ({ children }) => children,
): string {
  const write = (each: Place): string | null => {
    const text = own(each);
    if (text !== undefined) return text;
    const parts: string[] = [];
    for (const child of childrenOf(each)) {
      const value = write(child);
      if (value === null) continue;
      parts.push(child.entry ? `${JSON.stringify(child.entry.name)}:${value}` : value);
    }
    return each.node.kind === "list" ? `[${parts.join(",")}]` : `{${parts.join(",")}}`;
  };
  return write(place) ?? "null";
}
