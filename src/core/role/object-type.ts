import type { ContentNode } from "../parse/tree.ts";
import { builtInKinds, commonFields, groupOf, isPrerelease } from "../schema/built-in.ts";
import { nodeAt, storedEntries, stringAt } from "../schema/nodes.ts";
import { resourceType } from "../schema/resources.ts";
import type { CustomTypeLookup, FieldType } from "../schema/types.ts";
import type { PatchTarget } from "./types.ts";

const likeliestVersion = (kind: string): string =>
  builtInKinds().find((each) => each.kind === kind)?.apiVersion ?? "";

/** The type that a document names with its `apiVersion` and `kind`. */
export function objectType(root: ContentNode, lookup: CustomTypeLookup): FieldType | undefined {
  const kind = stringAt(root, "kind");
  if (!kind) return undefined;
  const apiVersion = stringAt(root, "apiVersion");
  const type = resourceType(apiVersion || likeliestVersion(kind), kind, root, lookup);
  if (apiVersion || nodeAt(root, "metadata")) return type;
  // Helm values often say `kind: DaemonSet` too, so with no apiVersion the other keys must agree.
  const entries = storedEntries(root);
  const fits = entries.length > 1 && entries.every(({ name }) => type.fields?.has(name));
  return fits ? type : undefined;
}

/** Every object has `metadata`, so that much is known of any target. */
export const anyObjectType = (): FieldType => ({
  kind: "object",
  fields: new Map(commonFields()),
  open: true,
});

/** The versions that a target may mean when it names none, the newest first. */
const VERSIONS = ["v2", "v1", "v1beta1", "v1alpha1"];

const isStable = ({ resource }: FieldType): boolean => !isPrerelease(resource?.apiVersion ?? "");

/** The type of a patch's target, where its schema is known. */
export function targetType(
  { kind, group, version }: PatchTarget,
  root: ContentNode,
  lookup: CustomTypeLookup,
): FieldType | undefined {
  const builtIn = likeliestVersion(kind);
  const isBuiltIn = builtIn !== "" && builtIn.startsWith(group ?? "");
  const own = isBuiltIn ? groupOf(builtIn) : group;
  const types = (version ? [version] : VERSIONS)
    .map((each) => resourceType(own ? `${own}/${each}` : each, kind, root, lookup))
    .filter(({ resource }) => resource?.source === (isBuiltIn ? "built-in" : "crd"));
  // The two versions of an autoscaler are both in use, and have different fields.
  return isBuiltIn && types.filter(isStable).length > 1 ? undefined : types[0];
}
