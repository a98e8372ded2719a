import type { CustomType, KindName, Resource } from "../types.ts";
import { namedAs, type Resolve, resourceFromSchema } from "./convert.ts";
import { asList, asObject, asString, asStrings, type JsonObject } from "./json.ts";

/** The text of another schema file, by its path as the first one's was given. */
export type ReadFile = (name: string) => string | undefined;

const apiVersionOf = (group: string, version: string): string =>
  group ? `${group}/${version}` : version;

function statedKinds(schema: JsonObject): KindName[] {
  const stated = asList(schema["x-kubernetes-group-version-kind"])
    .map(asObject)
    .map(({ group, version, kind }) => ({
      apiVersion: apiVersionOf(asString(group), asString(version)),
      kind: asString(kind),
    }));
  if (stated.length > 0) return stated;
  const valuesOf = (name: string): string[] => {
    const field = asObject(asObject(schema.properties)[name]);
    return asStrings(field.enum ?? [field.const]);
  };
  const [kind, ...others] = valuesOf("kind");
  if (!kind || others.length > 0) return [];
  return valuesOf("apiVersion").map((apiVersion) => ({ apiVersion, kind }));
}

/** kubeconform's layouts: `GROUP/KIND_VERSION.json`, and `KIND-GROUP-VERSION.json` with any `_` for `-`. */
function kindInFileName(name: string): KindName | undefined {
  const [file = "", folder = ""] = name.toLowerCase().split("/").reverse();
  const [, kind, group, version] =
    /^([a-z\d]+)(?:[-_](.+))?[-_](v\d+[a-z\d]*)\.json$/.exec(file) ?? [];
  if (!kind || !version) return undefined;
  const isGroup = /^[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]+$/.test(folder);
  return { apiVersion: apiVersionOf(group ?? (isGroup ? folder : ""), version), kind };
}

function parsedOrNothing(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Follows references within a file, and to the files beside it. Nothing is fetched. */
function resolver(name: string, root: JsonObject, readFile?: ReadFile): Resolve {
  const folder = name.slice(0, name.lastIndexOf("/") + 1);
  const files = new Map<string, unknown>();
  const homes = new Map<unknown, unknown>();
  const open = (file: string): unknown => {
    if (!files.has(file)) {
      const home = parsedOrNothing(readFile?.(folder + file));
      files.set(file, home);
      const parts = [home];
      for (const part of parts) {
        if (typeof part !== "object" || part === null) continue;
        if ("$ref" in part) homes.set(part, home);
        for (const inner of Object.values(part)) parts.push(inner);
      }
    }
    return files.get(file);
  };
  return (schema) => {
    const [address = "", pointer = ""] = asString(schema.$ref).split("#");
    // Published schemas name the file beside them by its address on the web.
    const file = address.split(/[/\\]/).at(-1);
    let target = file ? open(file) : (homes.get(schema) ?? root);
    for (const step of pointer.split("/").slice(1)) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      target = Object.hasOwn(Object(target), key) ? Reflect.get(Object(target), key) : undefined;
    }
    return target;
  };
}

/** The kinds that a JSON schema describes: those that it states, or else the one in its file's name. */
export function typesOfJsonSchema(
  name: string,
  schema: JsonObject,
  readFile?: ReadFile,
): CustomType[] {
  const stated = statedKinds(schema);
  const byFileName = stated.length === 0;
  const kinds = byFileName ? [kindInFileName(name) ?? []].flat() : stated;
  const [first] = kinds;
  if (!first) return [];
  const origin = { from: "json-schema", name: name.split("/").at(-1) ?? name } as const;
  // A JSON schema does not say whether `status` is a subresource; nearly all are.
  const resource: Resource = { ...first, source: "crd", origin, namespaced: true, hasStatus: true };
  const type = resourceFromSchema(schema, resource, resolver(name, schema, readFile));
  return kinds.map((each) => ({ ...namedAs(each, type), byFileName }));
}
