import { type ContentNode, contentOf, type Node, type ParsedDocument } from "../parse/index.ts";
import { nodeAt, stringAt } from "../schema/index.ts";

/** A word of a prompt, a diff, a report or an error message that happens to parse as a key. */
const ODD_KEY = /[\s@]|^(?:[+.]|(?:[Ee]rror|ERROR|Warning|WARNING|NAME|yaml|json|for)$)|\.\S+\./;

export const endsInFence = (text: string): boolean => text.trimEnd().endsWith("```");

/** Whether a document may be something other than YAML. It runs after every edit, so it only glances. */
export function mayBeOtherText({ root, problem, ignored, text }: ParsedDocument): boolean {
  if (problem || ignored || root?.kind === "scalar" || endsInFence(text)) return true;
  const map = root?.kind === "list" ? root.items[0] : root;
  if (map?.kind !== "map") return false;
  return [map.entries[0], map.entries.at(-1)].some((entry) => ODD_KEY.test(entry?.keyText ?? ""));
}

/** A document's object, or the objects of its list. */
export function objectsIn(root: Node): ContentNode[] {
  const object = contentOf(root);
  const items = stringAt(object, "kind")?.endsWith("List") ? nodeAt(object, "items") : undefined;
  return items?.kind === "list" ? items.items.map(contentOf) : [object];
}

export function isFromServer(object: ContentNode): boolean {
  const metadata = nodeAt(object, "metadata");
  return Boolean(stringAt(metadata, "uid") && stringAt(metadata, "resourceVersion"));
}

export const mayBeFromServer = ({ root }: ParsedDocument): boolean =>
  root !== undefined && objectsIn(root).some(isFromServer);
