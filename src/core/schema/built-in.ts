import { types } from "#later/types";
import { TABLE } from "./kubernetes.generated.ts";
import { STRING } from "./plain-types.ts";
import { Structs } from "./structs.ts";
import type { FieldType, KindName, Origin, Resource } from "./types.ts";
import { KUBERNETES_VERSION } from "./version.generated.ts";

// Until the rest is loaded, a browser has only the structs of a ConfigMap and a Secret.
const structs = new Structs(() => types.value?.PACKAGES ?? TABLE.packages);
const resources = new Map<string, FieldType>();

export const objectMeta = (): FieldType => structs.named("meta.v1", "ObjectMeta");

/** The fields that every Kubernetes object has. */
export const commonFields = (): [string, FieldType][] => [
  ["apiVersion", STRING],
  ["kind", STRING],
  ["metadata", objectMeta()],
];

export function isBuiltInKind(apiVersion: string, kind: string): boolean {
  const group = Object.hasOwn(TABLE.kinds, apiVersion) ? TABLE.kinds[apiVersion] : undefined;
  return group !== undefined && (group.namespaced.includes(kind) || group.cluster.includes(kind));
}

export function builtInType(apiVersion: string, kind: string): FieldType | undefined {
  const group = isBuiltInKind(apiVersion, kind) ? TABLE.kinds[apiVersion] : undefined;
  if (!group || !structs.has(group.package, kind)) return undefined;
  const namespaced = group.namespaced.includes(kind);
  const key = `${apiVersion} ${kind}`;
  if (!resources.has(key)) {
    const since = group.since?.[kind];
    const origin: Origin = {
      from: "kubernetes",
      name: "Kubernetes",
      version: since ?? KUBERNETES_VERSION,
    };
    const resource: Resource = { apiVersion, kind, source: "built-in", namespaced, origin, since };
    resources.set(key, structs.make(group.package, kind, { resource }));
  }
  return resources.get(key);
}

let kinds: readonly KindName[] | undefined;

/** Every built-in kind, stable versions first. */
export const builtInKinds = (): readonly KindName[] =>
  (kinds ??= Object.entries(TABLE.kinds)
    .flatMap(([apiVersion, { namespaced, cluster }]) =>
      [...namespaced, ...cluster].map((kind) => ({ apiVersion, kind })),
    )
    .toSorted((a, b) => Number(isPrerelease(a.apiVersion)) - Number(isPrerelease(b.apiVersion))));

export const isPrerelease = (apiVersion: string): boolean => /\d(alpha|beta)\d+$/.test(apiVersion);

/** Empty for the core group. */
export const groupOf = (apiVersion: string): string =>
  apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));

const GROUPS = new Set(["extensions", ...Object.keys(TABLE.kinds).map(groupOf)]);

/** In these groups, the retired `extensions` among them, a kind that the table lacks is not served. */
export const isBuiltInGroup = (apiVersion: string): boolean =>
  apiVersion === "v1" || (apiVersion.includes("/") && GROUPS.has(groupOf(apiVersion)));
