import type { Place } from "./types.ts";

/** The places from just below `top`, or the root, down to this one. */
export function stepsTo(place: Place, top?: Place): Place[] {
  const steps: Place[] = [];
  for (let step = place; step.parent && step !== top; step = step.parent) steps.push(step);
  return steps.reverse();
}

/** Such as `spec.containers[0].env[1].value`, as the API server writes it. Empty for the root. */
export const fieldPath = (place: Place, top?: Place): string =>
  stepsTo(place, top)
    .map(({ entry, index }, depth) => (entry ? `${depth ? "." : ""}${entry.name}` : `[${index}]`))
    .join("");

export const childNamed = (place: Place | undefined, name: string): Place | undefined =>
  place?.children.find(({ entry }) => entry?.name === name);
