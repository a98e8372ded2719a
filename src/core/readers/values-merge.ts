import type { Place, TypedDocument } from "../schema/index.ts";
import { nameOf } from "./json.ts";

/** One value of the merged result, and the places of every document that make it up. */
interface Merged {
  readonly sources: { readonly place: Place; readonly overridden: Set<Place> }[];
  /** Absent for a scalar or a list. */
  readonly entries?: Map<string, Merged>;
}

function merge(earlier: Merged | undefined, place: Place, overridden: Set<Place>): Merged {
  const isMap = place.node.kind === "map";
  const merged: Merged =
    isMap && earlier?.entries ? earlier : { sources: [], entries: isMap ? new Map() : undefined };
  if (earlier && merged !== earlier) {
    for (const source of earlier.sources) source.overridden.add(source.place);
  }
  merged.sources.push({ place, overridden });
  const { entries } = merged;
  if (entries) {
    for (const child of place.children) {
      entries.set(nameOf(child), merge(entries.get(nameOf(child)), child, overridden));
    }
  }
  return merged;
}

/**
 * For each document of a values file, the places that a later one replaces. Helm merges maps key
 * by key and replaces anything else whole. Manifests take no part: they are not values.
 */
export function overriddenByLater(documents: readonly TypedDocument[]): Set<Place>[] {
  let merged: Merged | undefined;
  return documents.map(({ root, kind }) => {
    const overridden = new Set<Place>();
    if (documents.length > 1 && kind === undefined && root?.node.kind === "map") {
      merged = merge(merged, root, overridden);
    }
    return overridden;
  });
}
