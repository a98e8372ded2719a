import { LIMITS } from "../../limits.ts";
import { commonFields } from "../built-in.ts";
import { UNKNOWN } from "../plain-types.ts";
import type { CustomType, FieldType, KindName, Resource } from "../types.ts";
import { asList, asObject, asString, asStrings, isObject, type JsonObject } from "./json.ts";
import { isMap, ownType, plainType } from "./keywords.ts";

type Draft = { -readonly [Key in keyof FieldType]: FieldType[Key] };

/** The schema that another one's `$ref` names. */
export type Resolve = (schema: JsonObject) => unknown;

/** The server's quirk: `additionalProperties: true` takes any value, but no key inside one. */
const ANY_WITHOUT_KEYS: Draft = { kind: "unknown" };
ANY_WITHOUT_KEYS.byShape = {
  map: { kind: "object", fields: new Map(), nullable: true },
  list: { kind: "list", element: ANY_WITHOUT_KEYS, nullable: true },
};

const UNRESOLVED: FieldType = { kind: "unknown", constraints: { unchecked: "combination" } };

/** A schema without descriptions gives a file's `mode` away by the `path` beside it. */
function isFileMode(name: string, siblings: JsonObject): boolean {
  if (name !== "mode") return name === "defaultMode";
  const description = asString(asObject(siblings.mode).description);
  return description ? /mode bits/i.test(description) : "path" in siblings;
}

/** Turns one kind's schema into field types: a CRD's, or with `resolve` a JSON schema. */
class Converter {
  hasRules = false;
  readonly #resolve?: Resolve;
  readonly #converted = new Map<JsonObject, FieldType>();
  #depth = 0;

  constructor(resolve?: Resolve) {
    this.#resolve = resolve;
  }

  convert(schema: unknown, inOpenList = false): FieldType {
    if (!isObject(schema)) return UNKNOWN;
    // References can nest a schema deeper than its text.
    if (this.#depth > LIMITS.nesting) return UNRESOLVED;
    const plain = plainType(schema);
    if (plain) return plain;
    this.#depth++;
    const type =
      this.#converted.get(schema) ?? this.#referredTo(schema) ?? this.#build(schema, inOpenList);
    this.#depth--;
    return type;
  }

  #referredTo(schema: JsonObject): FieldType | undefined {
    if (!this.#resolve) return undefined;
    // OpenAPI wraps a reference in `allOf` to give it a description.
    const [wrapped, ...others] = schema.type || schema.properties ? [] : asList(schema.allOf);
    if (wrapped && others.length === 0) return this.convert(wrapped);
    if (typeof schema.$ref !== "string") return undefined;
    const target = this.#resolve(schema);
    return target === undefined ? UNRESOLVED : this.convert(target);
  }

  #build(schema: JsonObject, inOpenList: boolean): FieldType {
    const type: Draft = ownType(schema);
    if (this.#resolve) this.#converted.set(schema, type);
    type.open = inOpenList || this.#isOpen(schema, type);
    this.hasRules ||= type.constraints?.unchecked === "cel";
    if (type.kind === "list") type.element = this.convert(schema.items, type.open);
    if (type.kind === "map") {
      const values = schema.additionalProperties;
      type.element = isObject(values) || this.#resolve ? this.convert(values) : ANY_WITHOUT_KEYS;
    }
    if (type.kind === "object") {
      const fields = (type.fields = new Map<string, FieldType>());
      type.required = asStrings(schema.required);
      const properties = asObject(schema.properties);
      for (const [name, own] of Object.entries(properties)) {
        const field = this.convert(own);
        const fileMode = field.kind === "integer" && isFileMode(name, properties);
        fields.set(name, fileMode ? { ...field, fileMode } : field);
      }
      if (schema["x-kubernetes-embedded-resource"] === true)
        for (const [field, own] of commonFields()) fields.set(field, own);
    }
    return type;
  }

  /** A CRD allows only the fields that it declares; a JSON schema any, unless it says otherwise. */
  #isOpen(schema: JsonObject, { kind }: FieldType): boolean {
    if (schema["x-kubernetes-preserve-unknown-fields"] === true) return true;
    const { additionalProperties: others, patternProperties } = schema;
    if (!this.#resolve) return others === true && !isMap(schema);
    return kind === "object" && (others !== false || patternProperties !== undefined);
  }
}

/** The type of a whole custom resource. */
export function resourceFromSchema(
  schema: JsonObject,
  resource: Resource,
  resolve?: Resolve,
): FieldType {
  const converter = new Converter(resolve);
  const { fields = [], open, required, constraints } = converter.convert(schema);
  return {
    kind: "object",
    fields: new Map([...fields, ...commonFields()]),
    open,
    required,
    constraints,
    resource: { ...resource, hasRules: converter.hasRules },
    schemaName: schemaNameOf(resource),
  };
}

/** As the API server names a custom resource in OpenAPI: `io.cert-manager.v1.Certificate`. */
export function schemaNameOf({ apiVersion, kind }: KindName): string {
  const [group = "", version] = apiVersion.split("/");
  return [...group.split(".").reverse(), version, kind].join(".");
}

/** The same fields under another name. */
export function namedAs(name: KindName, type: FieldType): CustomType {
  const resource = type.resource && { ...type.resource, ...name };
  return { ...name, type: { ...type, resource, schemaName: schemaNameOf(name) } };
}
