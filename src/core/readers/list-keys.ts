import { goQuote } from "../parse/index.ts";
import { childNamed, type ListKey, type Place } from "../schema/index.ts";
import { nameOf, scalarOf, sortedChildren } from "./json.ts";
import { printPlain } from "./kubectl/go-printing.ts";

function keyText(place: Place): string {
  const value = scalarOf(place);
  if (typeof value === "string") return goQuote(value);
  if (value !== undefined) return value === null ? "null" : printPlain(place);
  if (place.node.kind === "list") return `[${place.children.map(keyText).join(",")}]`;
  return sortedChildren(place)
    .map((child) => `${nameOf(child)}=${keyText(child)}`)
    .join("");
}

/**
 * What tells an item from the others of a keyed list, as server-side apply prints it:
 * `[name="main"]`, or `[="a"]` in a set. Undefined for an item that has no key.
 */
export function itemKey(item: Place, keys: readonly ListKey[]): string | undefined {
  if (keys.length === 0) {
    const value = scalarOf(item);
    return value === null || value === undefined ? undefined : `[=${keyText(item)}]`;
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
