import { childNamed, type ListKey, type Place } from "../schema/index.ts";
import { scalarOf, sentJson, sortedChildren, writeJson } from "./json.ts";

const keyText = (place: Place): string =>
  writeJson(
    place,
    (each) => (each.node.kind === "scalar" ? sentJson(each) : undefined),
    sortedChildren,
  );

/**
 * What tells an item from the others of a keyed list, as server-side apply prints it:
 * `[name="main"]`, or `[="a"]` in a set. Undefined for an item that has no key.
 */
export function itemKey(item: Place, keys: readonly ListKey[]): string | undefined {
  if (keys.length === 0) {
    const value = scalarOf(item);
    return value === null || value === undefined ? undefined : `[=${sentJson(item)}]`;
  }
  if (item.node.kind !== "map") return undefined;
  const parts: string[] = [];
  for (const { name, fallback } of keys) {
    const field = childNamed(item, name);
    const value = field ? keyText(field) : fallback;
    if (value !== undefined) parts.push(`${name}=${value}`);
  }
  return parts.length === 0 ? undefined : `[${parts.sort().join(",")}]`;
}
