import type { ContentNode } from "../parse/tree.ts";
import { builtInKinds, builtInType } from "./built-in.ts";
import { TEXT_MAP } from "./guesses.ts";
import { isFlatMap, nodeAt, storedEntries, stringAt } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import { resourceType } from "./resources.ts";
import type { CustomTypeLookup, FieldType, Resource, TakenAs } from "./types.ts";

const TAKEN_AS: Readonly<Record<Resource["source"], TakenAs>> = {
  "built-in": "built-in",
  list: "built-in",
  crd: "custom-resource",
  "no-crd": "unknown-kind",
  "not-served": "unknown-kind",
};

/** Helm values often say `kind: DaemonSet` too, so with no apiVersion the other keys must agree. */
function typeWithoutVersion(
  root: ContentNode,
  kind: string,
  lookup: CustomTypeLookup,
): FieldType | undefined {
  const likeliest = builtInKinds().find((each) => each.kind === kind);
  const type = resourceType(likeliest?.apiVersion ?? "", kind, root, lookup);
  const entries = storedEntries(root);
  const fits = entries.length > 1 && entries.every(({ name }) => type.fields?.has(name));
  return fits || nodeAt(root, "metadata") ? type : undefined;
}

function manifestType(root: ContentNode, lookup: CustomTypeLookup): FieldType | undefined {
  const kind = stringAt(root, "kind");
  if (!kind) return undefined;
  const apiVersion = stringAt(root, "apiVersion");
  return apiVersion
    ? resourceType(apiVersion, kind, root, lookup)
    : typeWithoutVersion(root, kind, lookup);
}

function loneDataType(root: ContentNode): FieldType | undefined {
  const names = storedEntries(root).map(({ name }) => name);
  const isData = (name: string): boolean =>
    /^(data|stringData|binaryData)$/.test(name) && nodeAt(root, name)?.kind === "map";
  if (names.length === 0 || !names.every(isData)) return undefined;
  const owner = builtInType("v1", names.includes("stringData") ? "Secret" : "ConfigMap");
  return { kind: "object", fields: owner?.fields, open: true };
}

/** Decides where a document's field types come from. */
export function takeAs(root: ContentNode, lookup: CustomTypeLookup): [TakenAs, FieldType] {
  const manifest = manifestType(root, lookup);
  if (manifest?.resource) return [TAKEN_AS[manifest.resource.source], manifest];
  const loneData = loneDataType(root);
  if (loneData) return ["lone-data", loneData];
  const isFlat = root.kind === "map" && root.entries.length > 0 && isFlatMap(root);
  return isFlat ? ["flat-map", TEXT_MAP] : ["values", UNKNOWN];
}
