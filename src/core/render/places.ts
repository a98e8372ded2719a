import type { Scalar } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Span } from "../text/span.ts";
import type { Meaning } from "./types.ts";

/** Where a value is written: for one that an alias brings, at the alias. */
export function valueSpan(place: Place): Span {
  return place.alias ?? place.node;
}

/** Whether an alias brings the whole entry, key and all, rather than only its value. */
export function isBroughtWithKey({ alias, entry }: Place): boolean {
  return alias !== undefined && entry !== undefined && alias !== entry.value;
}

/** Where an entry's key is written; for a list item, where the item is. */
export function keySpan(place: Place): Span {
  return place.entry && !isBroughtWithKey(place) ? place.entry.key : valueSpan(place);
}

export function keyText(place: Place): string {
  return place.entry?.keyText ?? "";
}

/** Absent for a collection, unless it was meant as text. */
export function meantValue(place: Place, meaning: Meaning): Scalar | undefined {
  const meant = meaning.size > 0 ? meaning.get(place) : undefined;
  if (meant) return meant.value;
  return place.node.kind === "scalar" ? place.node.value : undefined;
}

export function inWrittenOrder(stored: readonly Place[], more: readonly Place[]): readonly Place[] {
  return more.length === 0 ? stored : stored.concat(more).sort((a, b) => a.index - b.index);
}

/**
 * The items or entries that a conversion prints. Keys are printed as written, so `y` no longer
 * collides with `on` and comes back, while a true duplicate stays overridden.
 */
export function printedChildren({ children, overridden }: Place): readonly Place[] {
  if (overridden.length === 0) return children;
  const stored = new Set(children.map(keyText));
  const revived = new Map<string, Place>();
  for (const place of overridden) {
    const key = keyText(place);
    const mergedBy = place.entry?.mergedBy;
    // In go-yaml the last entry wins, except among the maps of one `<<`, where the first does.
    const loses = mergedBy !== undefined && revived.get(key)?.entry?.mergedBy === mergedBy;
    if (!stored.has(key) && !loses) revived.set(key, place);
  }
  return inWrittenOrder(children, [...revived.values()]);
}

/** Whether a place is printed as the collection that is written there, without brackets. */
export function isPrintedBlock(place: Place, meaning: Meaning): boolean {
  const { node, alias } = place;
  return !alias && node.kind !== "scalar" && !node.flow && !meaning.has(place);
}
