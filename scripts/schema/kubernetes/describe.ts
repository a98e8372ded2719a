import { defaultGoType, packageKey } from "../../../src/core/schema/notation.ts";
import { type Api, referenceOf, type Schema } from "./openapi.ts";

/** Sends a value at one place of an object, and gives the Go type that the server's error names. */
export type Probe = (value: unknown) => Promise<string | undefined>;

/** Where the structs that a field leads to are queued. */
export type Reach = (schemaName: string, probe: Probe) => void;

export function splitName(schemaName: string): [path: string, name: string] {
  const dot = schemaName.lastIndexOf(".");
  return [schemaName.slice(0, dot), schemaName.slice(dot + 1)];
}

function listCode(api: Api, list: Schema, item: Schema): string {
  if (list["x-kubernetes-list-type"] === "set") return "[*]";
  const fields = api.schemas.get(referenceOf(item) ?? "")?.properties;
  const keys = (list["x-kubernetes-list-map-keys"] ?? []).map((key) => {
    const fallback = fields?.[key]?.default;
    return fallback === undefined ? key : `${key}=${JSON.stringify(fallback)}`;
  });
  return `[${keys.join(",")}]`;
}

function scalarCode({ type, format }: Schema): string {
  if (type === "boolean") return "bool";
  if (type === "number") return "float64";
  if (type === "integer" && format) return format;
  if (type === "string") return format === "byte" ? "bytes" : "string";
  throw new Error(`The table has no notation for the type ${type} in the format ${format}.`);
}

/** One struct in the notation of src/core/schema/notation.ts. */
export async function describeStruct(
  api: Api,
  schemaName: string,
  probeStruct: Probe,
  reach: Reach,
): Promise<string> {
  const [ownPath] = splitName(schemaName);

  // OpenAPI calls `v1.PullPolicy` a string; only an error gives the name away.
  async function describe(schema: Schema, probe: Probe): Promise<[text: string, goType: string]> {
    const reference = referenceOf(schema);
    if (reference !== undefined) {
      const [path, name] = splitName(reference);
      const { properties, type } = api.schemas.get(reference) ?? {};
      const isStruct = properties || (type === "object" && !/^(FieldsV1|RawExtension)$/.test(name));
      if (!isStruct) return [name, defaultGoType(name)];
      reach(reference, probe);
      const code = path === ownPath ? name : `${packageKey(path)}.${name}`;
      return [code, `${path.split(".").at(-1)}.${name}`];
    }
    const { items, additionalProperties: values } = schema;
    const code = items ? listCode(api, schema, items) : values ? "{}" : scalarCode(schema);
    const element = items
      ? await describe(items, (value) => probe([value]))
      : values && (await describe(values, (value) => probe({ key: value })));
    const goType = await probe(code === "bool" ? 1 : true);
    if (goType === undefined) throw new Error(`No Go type for a ${code} in ${schemaName}.`);
    const own = goType === defaultGoType(code, element?.[1]) ? code : `${code}@${goType}`;
    return [element ? `${own}:${element[0]}` : own, goType];
  }

  const { properties = {}, required = [] } = api.schemas.get(schemaName) ?? {};
  const fields: string[] = [];
  // kubectl names missing fields in the order of `required`.
  for (const name of new Set([...required, ...Object.keys(properties)])) {
    const schema = properties[name] ?? {};
    const [type] = await describe(schema, (value) => probeStruct({ [name]: value }));
    const levels = `:${type}`.replace(/:string(?=@|$)/, ":").replace(/^:$/, "");
    fields.push(`${name}${required.includes(name) ? "!" : ""}${levels}`);
  }
  return fields.join(" ");
}
