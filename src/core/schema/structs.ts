import { defaultGoType, type Packages } from "./notation.ts";
import { UNKNOWN } from "./plain-types.ts";
import type { FieldType, ListKey } from "./types.ts";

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

type Field = [name: string, type: FieldType];

/** Go structs in the notation of notation.ts, decoded when first reached: a manifest uses few. */
export class Structs {
  readonly #packages: () => Packages;
  readonly #collect: (fields: Field[]) => ReadonlyMap<string, FieldType>;
  readonly #decoded = new Map<string, FieldType>();

  constructor(
    packages: () => Packages,
    collect = (fields: Field[]): ReadonlyMap<string, FieldType> => new Map(fields),
  ) {
    this.#packages = packages;
    this.#collect = collect;
  }

  has(home: string, name: string): boolean {
    return this.#packages()[home]?.structs[name] !== undefined;
  }

  named(home: string, name: string): FieldType {
    const key = `${home}.${name}`;
    let type = this.#decoded.get(key);
    if (!type) {
      type = name.startsWith("JSONSchemaPropsOr") ? this.#union(home, name) : this.make(home, name);
      this.#decoded.set(key, type);
    }
    return type;
  }

  /** A new copy of a struct, with more said about it. */
  make(home: string, name: string, extra?: Partial<FieldType>): FieldType {
    const { path, structs } = this.#packages()[home] ?? {};
    const written = structs?.[name]?.match(/\S+/g) ?? [];
    const decode = (): ReadonlyMap<string, FieldType> =>
      this.#collect(written.map((field) => this.#field(field, home)));
    let fields: ReadonlyMap<string, FieldType> | undefined;
    return {
      kind: "object",
      goType: `${home.split(".")[1]}.${name}`,
      schemaName: `${path}.${name}`,
      required: written.flatMap((field) => /^([^:]+)!/.exec(field)?.[1] ?? []),
      get fields() {
        return (fields ??= decode());
      },
      ...extra,
    };
  }

  #field(field: string, home: string): Field {
    const [head = "", ...levels] = field.split(":");
    const [name = "", since] = head.replace("!", "").split("+");
    const type = this.#type(levels, home);
    const fileMode = type.kind === "integer" && (name === "mode" || name === "defaultMode");
    return [name, fileMode || since ? { ...type, fileMode, since } : type];
  }

  #type([level = "", ...inner]: readonly string[], home: string): FieldType {
    const [written, ownGoType] = level.split("@");
    const code = written || "string";
    if (inner.length > 0) {
      const element = this.#type(inner, home);
      const goType = ownGoType ?? defaultGoType(code, element.goType);
      if (code === "{}") return { kind: "map", element, goType };
      return { kind: "list", element, goType, listKeys: decodeListKeys(code) };
    }
    const scalar = SCALARS[code];
    if (scalar) return { ...scalar, goType: ownGoType ?? defaultGoType(code) };
    const dot = code.lastIndexOf(".");
    return this.named(dot < 0 ? home : code.slice(0, dot), code.slice(dot + 1));
  }

  /** OpenAPI leaves a CRD's `items`, `additionalProperties` and `dependencies` untyped; Go does not. */
  #union(home: string, code: string): FieldType {
    const map = this.make(home, "JSONSchemaProps", { lenient: true });
    const goType = defaultGoType(code);
    if (code.endsWith("Bool")) return { kind: "boolean", goType, lenient: true, byShape: { map } };
    const element = this.#type([code.endsWith("StringArray") ? "string" : "JSONSchemaProps"], home);
    const list: FieldType = { kind: "list", element, lenient: true };
    return { kind: "unknown", goType, byShape: { map, list } };
  }
}
