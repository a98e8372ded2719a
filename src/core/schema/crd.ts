import { jsonText } from "../parse/index.ts";
import type { ContentNode, ParsedDocument } from "../parse/tree.ts";
import { contentOf, isTrueAt, itemsOf, nodeAt, storedEntries, stringAt } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import { commonFields } from "./resources.ts";
import type { CustomType, FieldKind, FieldType, ListKey, Resource } from "./types.ts";

const CRD = "CustomResourceDefinition";

// How controller-gen spells a resource.Quantity, which OpenAPI has no type for.
const QUANTITY_PATTERN = "[KMGTPE]i";

const STRING_FORMAT =
  /^(byte|date|date-?time|duration|password|uri|email|hostname|ipv[46]|cidr|mac|uuid[345]?)$/;

const scalarJson = (node: ContentNode | undefined): string | undefined =>
  node?.kind === "scalar" ? jsonText(node.value) : undefined;

const stringsAt = (schema: ContentNode, name: string): string[] =>
  itemsOf(nodeAt(schema, name)).flatMap((item) => (item.kind === "scalar" ? item.text : []));

const isMap = (schema: ContentNode): boolean =>
  nodeAt(schema, "additionalProperties")?.kind === "map" ||
  (isTrueAt(schema, "additionalProperties") && !nodeAt(schema, "properties"));

const isOpen = (schema: ContentNode): boolean =>
  isTrueAt(schema, "x-kubernetes-preserve-unknown-fields") ||
  (isTrueAt(schema, "additionalProperties") && !isMap(schema));

/** The server's quirk: `additionalProperties: true` takes any value, but no key inside one. */
const ANY_WITHOUT_KEYS: FieldType = {
  kind: "unknown",
  get byShape() {
    return {
      map: { kind: "object", fields: new Map(), nullable: true },
      list: { kind: "list", element: ANY_WITHOUT_KEYS, nullable: true },
    } as const;
  },
};

function kindOf(schema: ContentNode): FieldKind {
  if (isTrueAt(schema, "x-kubernetes-int-or-string")) {
    return stringAt(schema, "pattern")?.includes(QUANTITY_PATTERN) ? "quantity" : "int-or-string";
  }
  const type = stringAt(schema, "type");
  switch (type) {
    case "string": {
      const format = stringAt(schema, "format");
      return format === "byte" ? "bytes" : format === "date-time" ? "time" : type;
    }
    case "boolean":
    case "integer":
    case "number":
      return type;
    case "array":
      return "list";
    case "object":
      return isMap(schema) ? "map" : type;
    default:
      return nodeAt(schema, "properties") ? "object" : "unknown";
  }
}

function listKeysOf(schema: ContentNode): ListKey[] | undefined {
  const listType = stringAt(schema, "x-kubernetes-list-type");
  if (listType !== "map" && listType !== "set") return undefined;
  const fields = nodeAt(nodeAt(schema, "items"), "properties");
  return stringsAt(schema, "x-kubernetes-list-map-keys").map((name) => ({
    name,
    fallback: scalarJson(nodeAt(nodeAt(fields, name), "default")),
  }));
}

/** Fields are converted when first asked for: a CRD can run to megabytes. */
function objectType(schema: ContentNode, base: FieldType): FieldType {
  const isResource = base.resource || isTrueAt(schema, "x-kubernetes-embedded-resource");
  let fields: Map<string, FieldType> | undefined;
  return {
    ...base,

    required: stringsAt(schema, "required"),
    get fields() {
      return (fields ??= new Map([
        ...storedEntries(nodeAt(schema, "properties")).map(
          ({ name, value }) => [name, typeOf(contentOf(value), name)] as const,
        ),
        ...(isResource ? commonFields() : []),
      ]));
    },
  };
}

function typeOf(schema: ContentNode | undefined, name = "", inOpenList = false): FieldType {
  if (schema?.kind !== "map") return UNKNOWN;
  const kind = kindOf(schema);
  const values = nodeAt(schema, "enum");
  const base: FieldType = {
    kind,
    open: inOpenList || isOpen(schema),
    nullable: isTrueAt(schema, "nullable"),
    defaulted: nodeAt(schema, "default") !== undefined,
    anyOf:
      nodeAt(schema, "anyOf") !== undefined && (kind === "int-or-string" || kind === "quantity"),
    format: STRING_FORMAT.exec(stringAt(schema, "format") ?? "")?.[0],
    allowed: values && itemsOf(values).flatMap((value) => scalarJson(value) ?? []),
  };
  switch (kind) {
    case "object":
      return objectType(schema, base);
    case "map": {
      const entry = nodeAt(schema, "additionalProperties");
      return { ...base, element: entry?.kind === "map" ? typeOf(entry) : ANY_WITHOUT_KEYS };
    }
    case "list":
      return {
        ...base,
        element: typeOf(nodeAt(schema, "items"), "", base.open),
        listKeys: listKeysOf(schema),
      };
    case "integer": {
      const isMode = name === "mode" && /mode bits/i.test(stringAt(schema, "description") ?? "");
      return { ...base, fileMode: isMode || name === "defaultMode" };
    }
    default:
      return base;
  }
}

function hasRules(node: ContentNode): boolean {
  if (node.kind !== "map") return false;
  return node.entries.some(
    ({ name, value }) => name === "x-kubernetes-validations" || hasRules(contentOf(value)),
  );
}

function versionsOf(crd: ContentNode): CustomType[] {
  const spec = nodeAt(crd, "spec");
  const group = stringAt(spec, "group");
  const kind = stringAt(nodeAt(spec, "names"), "kind");
  if (!group || !kind) return [];
  const namespaced = stringAt(spec, "scope") !== "Cluster";
  return itemsOf(nodeAt(spec, "versions")).flatMap((version) => {
    const name = stringAt(version, "name");
    const schema = nodeAt(nodeAt(version, "schema"), "openAPIV3Schema");
    if (!name || schema?.kind !== "map") return [];
    const apiVersion = `${group}/${name}`;
    let rules: boolean | undefined;
    const resource: Resource = {
      apiVersion,
      kind,
      source: "crd",
      namespaced,
      hasStatus: nodeAt(nodeAt(version, "subresources"), "status")?.kind === "map",
      get hasRules() {
        return (rules ??= hasRules(schema));
      },
    };
    const schemaName = [...group.split(".").reverse(), name, kind].join(".");
    const type = objectType(schema, { kind: "object", open: isOpen(schema), resource, schemaName });
    return { apiVersion, kind, type };
  });
}

function definedBy(node: ContentNode, inheritedKind?: string): CustomType[] {
  const kind = stringAt(node, "kind") ?? inheritedKind;
  if (kind === CRD) return versionsOf(node);
  if (!kind?.endsWith("List")) return [];
  return itemsOf(nodeAt(node, "items")).flatMap((item) => definedBy(item, kind.slice(0, -4)));
}

/** The kinds that a document's CRDs define, also inside a `List`. */
export const customTypesIn = ({ root }: ParsedDocument): CustomType[] =>
  root ? definedBy(contentOf(root)) : [];
