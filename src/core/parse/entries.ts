import { formatGoFloat } from "./go-format.ts";
import { tagName } from "./tags.ts";
import type { ContentNode, Entry, MapNode, Node, Pair, Scalar } from "./tree.ts";

/** An entry of a map that is still being built. */
export type OpenEntry = Omit<Entry, "overriddenBy"> & { overriddenBy?: Entry };

export const contentOf = (node: Node): ContentNode => (node.kind === "alias" ? node.target : node);

/** Whether go-yaml takes a key for a merge. A quoted `<<`, or an alias of one, is an ordinary key. */
export function isMergeKey(key: Node): boolean {
  if (key.kind !== "scalar" || key.text !== "<<") return false;
  return key.tag ? ["!", "!!merge"].includes(tagName(key.tag.source)) : key.style === "plain";
}

const FLOAT_NAMES: Record<string, string> = { "+Inf": ".inf", "-Inf": "-.inf", NaN: ".nan" };

/** The JSON key that sigs.k8s.io/yaml makes of a YAML key. */
export function keyName(key: Scalar): string {
  if (typeof key === "string") return key;
  if (typeof key !== "number") return String(key ?? "<nil>");
  const name = formatGoFloat(key, 32);
  return FLOAT_NAMES[name] ?? name;
}

export const entriesMergedBy = (pair: Pair, map: MapNode): OpenEntry[] =>
  map.entries
    .filter((entry) => !entry.overriddenBy)
    .map(({ key, value, name, keyText }) => ({ key, value, name, keyText, mergedBy: pair }));

/** What each `<<` brings in, for each map that it names. */
export type Merges = Map<Pair, OpenEntry[][]>;

/** A map's entries in written order. Every pair but a `<<` is its own entry. */
export function entriesOf(pairs: (Pair | OpenEntry)[], merges: Merges): OpenEntry[] {
  if (pairs.every((pair) => "name" in pair)) return markOverridden(pairs);
  const groups = pairs.map((pair) => ("name" in pair ? [[pair]] : (merges.get(pair) ?? [])));
  // go-yaml's quirk: `<<` overrides the keys above it. Among its own maps, the first wins.
  markOverridden(groups.flatMap((maps) => maps.toReversed().flat()));
  return groups.flat(2);
}

/** Below this many entries, comparing names is faster than filling a Set. */
const FEW_ENTRIES = 12;

/** Given entries in the order that they are stored in, marks all but the last of each name. */
export function markOverridden(entries: OpenEntry[]): OpenEntry[] {
  if (!hasRepeatedName(entries)) return entries;
  const lastByName = new Map(entries.map((entry) => [entry.name, entry]));
  for (const entry of entries) {
    const last = lastByName.get(entry.name);
    if (last && last !== entry) entry.overriddenBy = last;
  }
  return entries;
}

function hasRepeatedName(entries: readonly Entry[]): boolean {
  if (entries.length > FEW_ENTRIES)
    return new Set(entries.map(({ name }) => name)).size < entries.length;
  for (let later = 1; later < entries.length; later++) {
    const name = entries[later]?.name;
    for (let earlier = 0; earlier < later; earlier++)
      if (entries[earlier]?.name === name) return true;
  }
  return false;
}
