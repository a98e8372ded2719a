import { TABLE } from "./kubernetes.generated.ts";
import { defaultGoType } from "./notation.ts";
import { UNKNOWN } from "./plain-types.ts";
import type { FieldType, ListKey, Resource } from "./types.ts";

const SCALARS: Readonly<Record<string, FieldType>> = {
  string: { kind: "string" },
  bool: { kind: "boolean" },
  int32: { kind: "integer", bits: 32 },
  int64: { kind: "integer", bits: 64 },
  float64: { kind: "number" },
  bytes: { kind: "bytes" },
  IntOrString: { kind: "int-or-string", bits: 32 },
  Quantity: { kind: "quantity" },
  Time: { kind: "time" },
  MicroTime: { kind: "time" },
  FieldsV1: UNKNOWN,
  RawExtension: UNKNOWN,
  JSON: UNKNOWN,
};

const structs = new Map<string, FieldType>();

/** A struct's fields are decoded when first asked for: a manifest uses few of the table's structs. */
function struct(packageKey: string, name: string, extra?: Partial<FieldType>): FieldType {
  const { path, structs: notations } = TABLE.packages[packageKey] ?? {};
  const written = notations?.[name]?.split(" ").filter(Boolean) ?? [];
  let fields: Map<string, FieldType> | undefined;
  return {
    kind: "object",
    goType: `${packageKey.split(".")[1]}.${name}`,
    schemaName: `${path}.${name}`,
    required: written.flatMap((field) => /^([^:]+)!/.exec(field)?.[1] ?? []),
    get fields() {
      return (fields ??= new Map(written.map((field) => decodeField(field, packageKey))));
    },
    ...extra,
  };
}

function cached(key: string, make: () => FieldType): FieldType {
  let type = structs.get(key);
  if (!type) structs.set(key, (type = make()));
  return type;
}

function decodeField(field: string, packageKey: string): [string, FieldType] {
  const [head = "", ...levels] = field.split(":");
  const name = head.replace("!", "");
  const type = decodeType(levels, packageKey);
  const fileMode = type.kind === "integer" && (name === "mode" || name === "defaultMode");
  return [name, fileMode ? { ...type, fileMode } : type];
}

function decodeType([level = "", ...inner]: readonly string[], packageKey: string): FieldType {
  const [written, ownGoType] = level.split("@");
  const code = written || "string";
  if (inner.length > 0) {
    const element = decodeType(inner, packageKey);
    const goType = ownGoType ?? defaultGoType(code, element.goType);
    if (code === "{}") return { kind: "map", element, goType };
    return { kind: "list", element, goType, listKeys: decodeListKeys(code) };
  }
  const scalar = SCALARS[code];
  if (scalar) return { ...scalar, goType: ownGoType ?? defaultGoType(code) };
  if (code.startsWith("JSONSchemaPropsOr")) return cached(code, () => schemaUnion(code));
  const dot = code.lastIndexOf(".");
  const home = dot < 0 ? packageKey : code.slice(0, dot);
  const name = code.slice(dot + 1);
  return cached(`${home}.${name}`, () => struct(home, name));
}

function decodeListKeys(code: string): ListKey[] | undefined {
  if (code === "[]") return undefined;
  if (code === "[*]") return [];
  return code
    .slice(1, -1)
    .split(",")
    .map((key) => {
      const [name = "", fallback] = key.split("=");
      return { name, fallback };
    });
}

/** OpenAPI leaves a CRD's `items`, `additionalProperties` and `dependencies` untyped; Go does not. */
function schemaUnion(code: string): FieldType {
  const map = struct("apiextensions.v1", "JSONSchemaProps", { lenient: true });
  const goType = defaultGoType(code);
  if (code.endsWith("Bool")) return { kind: "boolean", goType, lenient: true, byShape: { map } };
  const element = decodeType(
    [code.endsWith("StringArray") ? "string" : "JSONSchemaProps"],
    "apiextensions.v1",
  );
  const list: FieldType = { kind: "list", element, lenient: true };
  return { kind: "unknown", goType, byShape: { map, list } };
}

export const objectMeta = (): FieldType => decodeType(["ObjectMeta"], "meta.v1");

export function builtInType(apiVersion: string, kind: string): FieldType | undefined {
  const group = Object.hasOwn(TABLE.kinds, apiVersion) ? TABLE.kinds[apiVersion] : undefined;
  const namespaced = group?.namespaced.includes(kind) ?? false;
  if (!group || !(namespaced || group.cluster.includes(kind))) return undefined;
  const resource: Resource = { apiVersion, kind, source: "built-in", namespaced };
  return cached(`${apiVersion} ${kind}`, () => struct(group.package, kind, { resource }));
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
