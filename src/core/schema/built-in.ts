import { TABLE } from "./kubernetes.generated.ts";
import { STRING } from "./plain-types.ts";
import { Structs } from "./structs.ts";
import type { FieldType, Origin, Resource } from "./types.ts";
import { KUBERNETES_VERSION } from "./version.generated.ts";

const KUBERNETES: Origin = { from: "kubernetes", name: "Kubernetes", version: KUBERNETES_VERSION };

const structs = new Structs(TABLE.packages);
const resources = new Map<string, FieldType>();

export const objectMeta = (): FieldType => structs.named("meta.v1", "ObjectMeta");

/** The fields that every Kubernetes object has. */
export const commonFields = (): [string, FieldType][] => [
  ["apiVersion", STRING],
  ["kind", STRING],
  ["metadata", objectMeta()],
];

export function builtInType(apiVersion: string, kind: string): FieldType | undefined {
  const group = Object.hasOwn(TABLE.kinds, apiVersion) ? TABLE.kinds[apiVersion] : undefined;
  const namespaced = group?.namespaced.includes(kind) ?? false;
  if (!group || !(namespaced || group.cluster.includes(kind))) return undefined;
  const resource: Resource = {
    apiVersion,
    kind,
    source: "built-in",
    namespaced,
    origin: KUBERNETES,
  };
  const key = `${apiVersion} ${kind}`;
  if (!resources.has(key)) resources.set(key, structs.make(group.package, kind, { resource }));
  return resources.get(key);
}

let kinds: readonly { apiVersion: string; kind: string }[] | undefined;

/** Every built-in kind, stable versions first. */
export const builtInKinds = (): readonly { apiVersion: string; kind: string }[] =>
  (kinds ??= Object.entries(TABLE.kinds)
    .flatMap(([apiVersion, { namespaced, cluster }]) =>
      [...namespaced, ...cluster].map((kind) => ({ apiVersion, kind })),
    )
    .toSorted((a, b) => Number(isPrerelease(a.apiVersion)) - Number(isPrerelease(b.apiVersion))));

export const isPrerelease = (apiVersion: string): boolean => /\d(alpha|beta)\d+$/.test(apiVersion);

/** In these groups, the retired `extensions` among them, a kind that the table lacks is not served. */
export function isBuiltInGroup(apiVersion: string): boolean {
  const group = apiVersion.slice(0, apiVersion.indexOf("/") + 1);
  return group === "extensions/" || Object.keys(TABLE.kinds).some((own) => own.startsWith(group));
}
