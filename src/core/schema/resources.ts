import type { ContentNode } from "../parse/tree.ts";
import { builtInType, couldBeCustom, objectMeta } from "./built-in.ts";
import { stringAt } from "./nodes.ts";
import { STRING, UNKNOWN } from "./plain-types.ts";
import type { CustomTypeLookup, FieldType, Resource } from "./types.ts";

/** The fields that every Kubernetes object has. */
export const commonFields = (): [string, FieldType][] => [
  ["apiVersion", STRING],
  ["kind", STRING],
  ["metadata", objectMeta()],
];

/** Stands for a `List`'s item until its own `kind` has been read. */
export const LIST_ITEM: FieldType = { kind: "object" };

function listType(apiVersion: string, kind: string): FieldType {
  const fields = new Map(commonFields()).set("items", { kind: "list", element: LIST_ITEM });
  // kubectl checks a list's metadata as an object's, and lets a ListMeta's own fields pass.
  fields.set("metadata", {
    kind: "object",
    fields: objectMeta().fields,
    open: true,
    goType: "v1.ObjectMeta",
  });
  const resource: Resource = { apiVersion, kind, source: "list", namespaced: false };
  return { kind: "object", fields, open: true, resource };
}

export function resourceType(
  apiVersion: string,
  kind: string,
  node: ContentNode,
  lookup: CustomTypeLookup,
): FieldType {
  const builtIn = builtInType(apiVersion, kind);
  if (builtIn) return builtIn;
  const hasItems = node.kind === "map" && node.entries.some(({ name }) => name === "items");
  if (kind.endsWith("List") && hasItems) return listType(apiVersion, kind);
  const custom = lookup(apiVersion, kind);
  if (custom) return custom.type;
  const source = couldBeCustom(apiVersion) ? "no-crd" : "not-served";
  const resource: Resource = { apiVersion, kind, source, namespaced: true };
  return { kind: "object", fields: new Map(commonFields()), open: true, resource };
}

/** kubectl's quirk: an item with neither `apiVersion` nor `kind` takes both from its list. */
export function listItemType(
  node: ContentNode,
  list: Resource | undefined,
  lookup: CustomTypeLookup,
): FieldType {
  if (node.kind !== "map" || !list) return UNKNOWN;
  const apiVersion = stringAt(node, "apiVersion") ?? "";
  const kind = stringAt(node, "kind") ?? "";
  return apiVersion || kind
    ? resourceType(apiVersion, kind, node, lookup)
    : resourceType(list.apiVersion, list.kind.replace(/List$/, ""), node, lookup);
}
