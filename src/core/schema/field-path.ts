import type { Place } from "./types.ts";

/** The places from just below `top`, or the root, down to this one. */
export function stepsTo(place: Place, top?: Place): Place[] {
  const steps: Place[] = [];
  for (let step = place; step.parent && step !== top; step = step.parent) steps.push(step);
  return steps.reverse();
}

const pathBy = (name: "name" | "keyText", steps: Place[]): string =>
  steps
    .map(({ entry, index }, depth) => (entry ? `${depth ? "." : ""}${entry[name]}` : `[${index}]`))
    .join("");

/** Such as `spec.containers[0].env[1].value`, as the API server writes it. Empty for the root. */
export const fieldPath = (place: Place, top?: Place): string => pathBy("name", stepsTo(place, top));

/** The same with keys as the user wrote them: `data.NO`, not `data.false`. */
export const writtenPath = (place: Place): string => pathBy("keyText", stepsTo(place));

/** A longer map is indexed, so that asking for each of a CRD's required fields stays linear. */
const LONGEST_SCANNED = 64;
const indexes = new WeakMap<Place, ReadonlyMap<string | undefined, Place>>();

export function childNamed(place: Place | undefined, name: string): Place | undefined {
  if (!place) return undefined;
  if (place.children.length <= LONGEST_SCANNED) {
    for (const child of place.children) if (child.entry?.name === name) return child;
    return undefined;
  }
  if (!indexes.has(place))
    indexes.set(place, new Map(place.children.map((child) => [child.entry?.name, child])));
  return indexes.get(place)?.get(name);
}
