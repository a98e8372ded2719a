import { contentOf } from "../parse/entries.ts";
import type { ContentNode, Entry } from "../parse/tree.ts";

export { contentOf };

/** The entries of a map that are stored; none for anything else. */
export const storedEntries = (node: ContentNode | undefined): Entry[] =>
  node?.kind === "map" ? node.entries.filter((entry) => !entry.overriddenBy) : [];

export function nodeAt(node: ContentNode | undefined, name: string): ContentNode | undefined {
  if (node?.kind !== "map") return undefined;
  const entry = node.entries.find((each) => each.name === name && !each.overriddenBy);
  return entry && contentOf(entry.value);
}

export function stringAt(node: ContentNode | undefined, name: string): string | undefined {
  const found = nodeAt(node, name);
  return found?.kind === "scalar" && typeof found.value === "string" ? found.value : undefined;
}

export const itemsOf = (node: ContentNode | undefined): ContentNode[] =>
  node?.kind === "list" ? node.items.map(contentOf) : [];

export const isFlatMap = (node: ContentNode): boolean =>
  node.kind === "map" &&
  node.entries.every((entry) => entry.overriddenBy || contentOf(entry.value).kind === "scalar");
