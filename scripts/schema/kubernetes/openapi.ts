import type { Cluster } from "../../../e2e/reference/cluster.ts";

/** The parts of an OpenAPI schema that the table is made from. */
export interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly type?: string;
  readonly format?: string;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly additionalProperties?: Schema;
  readonly "x-kubernetes-list-type"?: string;
  readonly "x-kubernetes-list-map-keys"?: readonly string[];
  readonly "x-kubernetes-group-version-kind"?: readonly GroupVersionKind[];
}

interface GroupVersionKind {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

interface DiscoveredResource {
  readonly name: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly verbs: readonly string[];
}

/** A kind that `kubectl create` can send. */
export interface ServedKind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly schemaName: string;
  /** Where to POST one. */
  readonly path: string;
}

export interface Api {
  readonly schemas: ReadonlyMap<string, Schema>;
  readonly kinds: readonly ServedKind[];
}

/** The name of the schema that this one stands for. */
export const referenceOf = (schema: Schema): string | undefined =>
  (schema.allOf?.[0] ?? schema).$ref?.split("/").at(-1);

const defines = (schema: Schema, apiVersion: string, kind: string): boolean =>
  schema["x-kubernetes-group-version-kind"]?.some(
    (own) => own.kind === kind && `${own.group}/${own.version}`.replace(/^\//, "") === apiVersion,
  ) ?? false;

export async function readApi(cluster: Cluster): Promise<Api> {
  const schemas = new Map<string, Schema>();
  const kinds: ServedKind[] = [];
  const index = await cluster.request<{ paths: object }>("/openapi/v3");
  for (const path of Object.keys(index.paths).toSorted()) {
    const apiVersion = /^apis?\/((?:.+\/)?v\d\w*)$/.exec(path)?.[1];
    if (apiVersion === undefined) continue;
    const { components } = await cluster.request<{
      components: { schemas: Record<string, Schema> };
    }>(`/openapi/v3/${path}`);
    const own = Object.entries(components.schemas);
    for (const [name, schema] of own) schemas.set(name, schema);

    const { resources } = await cluster.request<{ resources: DiscoveredResource[] }>(`/${path}`);
    for (const { name, kind, namespaced, verbs } of resources) {
      const [schemaName] = own.find(([, schema]) => defines(schema, apiVersion, kind)) ?? [];
      if (name.includes("/") || !verbs.includes("create") || !schemaName) continue;
      const scope = namespaced ? "/namespaces/default" : "";
      kinds.push({ apiVersion, kind, namespaced, schemaName, path: `/${path}${scope}/${name}` });
    }
  }
  return { schemas, kinds };
}
