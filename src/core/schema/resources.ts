import type { ContentNode } from "../parse/tree.ts";
import { builtInType, commonFields, objectMeta } from "./built-in.ts";
import { nodeAt, stringAt } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import type { CustomTypeLookup, FieldType, Resource } from "./types.ts";
import { unknownKindType } from "./unserved.ts";

const singleType = (apiVersion: string, kind: string, lookup: CustomTypeLookup): FieldType =>
  builtInType(apiVersion, kind) ??
  lookup(apiVersion, kind)?.type ??
  unknownKindType(apiVersion, kind);

/** `List`, or a typed list such as `ConfigMapList`, whose items need not say what they are. */
function listType(apiVersion: string, kind: string, lookup: CustomTypeLookup): FieldType {
  const element = kind === "List" ? UNKNOWN : singleType(apiVersion, kind.slice(0, -4), lookup);
  const { fields: metadataFields, goType } = objectMeta();
  const fields = new Map(commonFields())
    // kubectl checks a list's metadata as an object's, and lets other fields pass.
    .set("metadata", { kind: "object", fields: metadataFields, goType, open: true })
    .set("items", { kind: "list", element, holdsObjects: true });
  const resource: Resource = { apiVersion, kind, source: "list", namespaced: false };
  const schemaName = element.schemaName && `${element.schemaName}List`;
  return { kind: "object", fields, open: !schemaName, schemaName, resource };
}

export function resourceType(
  apiVersion: string,
  kind: string,
  node: ContentNode,
  lookup: CustomTypeLookup,
): FieldType {
  const isList = kind === "List" || (kind.endsWith("List") && nodeAt(node, "items") !== undefined);
  return (isList ? listType : singleType)(apiVersion, kind, lookup);
}

/** The type that an item of a list names itself, if it does. */
export function namedType(item: ContentNode, lookup: CustomTypeLookup): FieldType | undefined {
  const apiVersion = stringAt(item, "apiVersion") ?? "";
  const kind = stringAt(item, "kind") ?? "";
  return apiVersion || kind ? resourceType(apiVersion, kind, item, lookup) : undefined;
}
