import type { ContentNode, ParsedDocument } from "../../parse/tree.ts";
import { contentOf, itemsOf, nodeAt, stringAt } from "../nodes.ts";
import type { CustomType, Resource } from "../types.ts";
import { resourceFromSchema } from "./convert.ts";
import { asList, asObject, asString, isObject, jsonOf } from "./json.ts";

/** The kinds that a CRD defines, one for each version. */
export function typesOfCrd(crd: unknown): CustomType[] {
  const spec = asObject(asObject(crd).spec);
  const names = asObject(spec.names);
  const [group, kind] = [asString(spec.group), asString(names.kind)];
  if (!group || !kind) return [];
  return asList(spec.versions)
    .map(asObject)
    .flatMap(({ name, schema, subresources }) => {
      const { openAPIV3Schema } = asObject(schema);
      if (!asString(name) || !isObject(openAPIV3Schema)) return [];
      const apiVersion = `${group}/${asString(name)}`;
      const resource: Resource = {
        apiVersion,
        kind,
        source: "crd",
        origin: { from: "crd", name: `${asString(names.plural) || kind}.${group}` },
        namespaced: spec.scope !== "Cluster",
        hasStatus: isObject(asObject(subresources).status),
      };
      return { apiVersion, kind, type: resourceFromSchema(openAPIV3Schema, resource) };
    });
}

function definedBy(node: ContentNode, inheritedKind?: string): CustomType[] {
  const kind = stringAt(node, "kind") ?? inheritedKind;
  if (kind === "CustomResourceDefinition") return typesOfCrd(jsonOf(node));
  if (!kind?.endsWith("List")) return [];
  return itemsOf(nodeAt(node, "items")).flatMap((item) => definedBy(item, kind.slice(0, -4)));
}

/** The kinds that a document's CRDs define, also inside a `List`. */
export const customTypesIn = ({ root }: ParsedDocument): CustomType[] =>
  root ? definedBy(contentOf(root)) : [];
