import type { ContentNode } from "../parse/tree.ts";
import { kustomizationType } from "../schema/kustomization.ts";
import { itemsOf, nodeAt, storedEntries, stringAt } from "../schema/nodes.ts";
import { isNamedAsKustomization, isNamedAsValues } from "./file-names.ts";
import type { FileContext } from "./types.ts";

export const KUSTOMIZE_GROUP = "kustomize.config.k8s.io/";

/** Charts have `resources` and `images` too, but not as lists of paths and of new tags. */
function isOwnList(name: string, list: ContentNode | undefined): boolean {
  const [first] = itemsOf(list);
  if (/^(?:resources|bases)$/.test(name)) return first?.kind === "scalar";
  if (name === "images") return !!(nodeAt(first, "newTag") ?? nodeAt(first, "newName"));
  return !!first && /^patches|Generator$|^helmCharts$/.test(name);
}

function hasItsShape(root: ContentNode): boolean {
  const names = storedEntries(root).map(({ name }) => name);
  if (!names.some((name) => isOwnList(name, nodeAt(root, name)))) return false;
  // One field may be a slip.
  return names.filter((name) => !kustomizationType().fields?.has(name)).length * 3 <= names.length;
}

/** A kustomization needs no `kind`, so its file's name or its shape may have to tell. */
export function isKustomization(root: ContentNode, { name = "", listedAs }: FileContext): boolean {
  const apiVersion = stringAt(root, "apiVersion");
  if (apiVersion?.startsWith(KUSTOMIZE_GROUP)) return true;
  const kind = stringAt(root, "kind");
  if (kind === "Kustomization" && !apiVersion?.includes(".")) return !nodeAt(root, "spec");
  if (apiVersion || listedAs) return false;
  return isNamedAsKustomization(name) || (!kind && !isNamedAsValues(name) && hasItsShape(root));
}
