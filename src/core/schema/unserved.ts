import { isPlaceholder } from "../role/placeholders.ts";
import {
  builtInKinds,
  builtInType,
  commonFields,
  groupOf,
  isBuiltInGroup,
  isBuiltInKind,
  isPrerelease,
} from "./built-in.ts";
import { nearestName } from "./near.ts";
import { removedIn } from "./removed.ts";
import type { FieldType, KindName, Resource } from "./types.ts";

/** A kind with no schema of its own: it takes that of the kind that it stands for, if any. */
export function standInType(resource: Resource, meant?: FieldType): FieldType {
  if (!meant?.resource)
    return { kind: "object", fields: new Map(commonFields()), open: true, resource };
  const { apiVersion, kind, namespaced, origin } = meant.resource;
  return { ...meant, resource: { ...resource, namespaced, origin, meant: { apiVersion, kind } } };
}

const ownWords = (group: string): string =>
  group.replace(/(^|\.)(k8s|kubernetes|io|com)\b(?![^.])/g, "");

/** Such as `networking.k8s.com`, `rbac.k8s.io` or `apps.k8s.io`, but not `apps.kruise.io`. */
const isSlipFor = (written: string, group: string): boolean =>
  `${ownWords(group)}.`.startsWith(`${ownWords(written)}.`) ||
  nearestName(written, [group]) !== undefined;

/** The newest stable version that every supported cluster has, in the group written if it can be. */
function likeliest(kinds: readonly KindName[], apiVersion: string): KindName | undefined {
  const rank = (each: KindName): number =>
    (each.apiVersion === apiVersion ? 4 : 0) +
    (isPrerelease(each.apiVersion) ? 0 : 2) +
    (groupOf(each.apiVersion) === groupOf(apiVersion) ? 1 : 0);
  return kinds.toSorted((a, b) => rank(a) - rank(b)).at(-1);
}

/** The type of a kind that no schema has: removed, mistyped, or a custom resource unknown to us. */
export function unknownKindType(apiVersion: string, kind: string): FieldType {
  const unknown: Resource = { apiVersion, kind, source: "no-crd", namespaced: true };
  // A built-in kind comes here only while its structs are not loaded.
  if (isPlaceholder(apiVersion) || isPlaceholder(kind) || isBuiltInKind(apiVersion, kind))
    return standInType(unknown);
  const group = groupOf(apiVersion);
  const all = builtInKinds();
  const isBuiltIn = isBuiltInGroup(apiVersion);
  // A CRD's group has a dot in it, so `app/v1` with a built-in kind is no custom resource.
  const isRival = (own: KindName): boolean =>
    own.kind === kind && (!group.includes(".") || isSlipFor(group, groupOf(own.apiVersion)));
  const rivals = isBuiltIn ? all : all.filter(isRival);
  const name = nearestName(
    kind,
    rivals.map((own) => own.kind),
  );
  const meant = likeliest(
    rivals.filter((own) => own.kind === name),
    apiVersion,
  );
  const source = isBuiltIn || meant || !apiVersion ? "not-served" : "no-crd";
  const removed = removedIn(apiVersion, kind);
  return standInType(
    { ...unknown, source, removed },
    meant && builtInType(meant.apiVersion, meant.kind),
  );
}

/** Which of its two names is at fault in a kind that is not served. */
export const faultyName = ({ kind, removed, meant }: Resource): "apiVersion" | "kind" =>
  removed || meant?.kind === kind ? "apiVersion" : "kind";
