import { contentOf } from "../entries.ts";
import { parseDocument, splitStream, type Node } from "../index.ts";

export const parseStream = (text: string) =>
  splitStream(text).map(({ from, to, mode }) => parseDocument(text.slice(from, to), mode));

/** A node as the JSON value that kubectl makes of it. */
export function plainValue(node: Node): unknown {
  const content = contentOf(node);
  if (content.kind === "list") return content.items.map(plainValue);
  if (content.kind === "scalar") {
    return typeof content.value === "bigint" ? Number(content.value) : content.value;
  }
  const stored = content.entries.filter((entry) => !entry.overriddenBy);
  return Object.fromEntries(stored.map(({ name, value }) => [name, plainValue(value)]));
}
