import { jsonText, type Scalar } from "../../parse/index.ts";
import type { Constraints, FieldKind, FieldType, ListKey } from "../types.ts";
import { asList, asObject, asString, asStrings, isObject, type JsonObject } from "./json.ts";

// How controller-gen spells a resource.Quantity, which OpenAPI has no type for.
const QUANTITY_PATTERN = "[KMGTPE]i";

const STRING_FORMAT =
  /^(byte|date|date-?time|duration|password|uri|email|hostname|ipv[46]|cidr|mac|uuid[345]?)$/;

const BOUNDS = [
  "minimum",
  "maximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] as const;

const scalarJson = (value: unknown): string | undefined =>
  value === undefined || (typeof value === "object" && value !== null)
    ? undefined
    : jsonText(value as Scalar);

const alternativesOf = (schema: JsonObject): JsonObject[] =>
  asList(schema.anyOf ?? schema.oneOf).map(asObject);

/** JSON Schema may give several types, in a list or as alternatives. */
const typesOf = (schema: JsonObject): string[] =>
  typeof schema.type === "string"
    ? [schema.type]
    : (schema.type ? [schema] : alternativesOf(schema)).flatMap(({ type }) =>
        type ? asStrings([type].flat()) : "any",
      );

export const isMap = ({ additionalProperties: values, properties }: JsonObject): boolean =>
  !properties && (values === true || isObject(values));

function kindOf(schema: JsonObject): FieldKind {
  const types = [...new Set(typesOf(schema))].filter((type) => type !== "null");
  const type = types.sort().join();
  const { format } = schema;
  const isEither = type === "integer,string" || format === "int-or-string";
  if (isEither || schema["x-kubernetes-int-or-string"] === true)
    return asString(schema.pattern).includes(QUANTITY_PATTERN) ? "quantity" : "int-or-string";
  switch (type) {
    case "string":
      return format === "byte" ? "bytes" : format === "date-time" ? "time" : type;
    case "boolean":
    case "integer":
    case "number":
      return type;
    case "array":
      return "list";
    case "object":
      // Each alternative has fields of its own.
      if (!schema.type && !schema.properties) return "unknown";
      return isMap(schema) ? "map" : type;
    default:
      return schema.properties && types.length < 2 ? "object" : "unknown";
  }
}

function listKeysOf(schema: JsonObject): ListKey[] | undefined {
  const listType = schema["x-kubernetes-list-type"];
  if (listType !== "map" && listType !== "set") return undefined;
  const fields = asObject(asObject(schema.items).properties);
  return asStrings(schema["x-kubernetes-list-map-keys"]).map((name) => ({
    name,
    fallback: scalarJson(asObject(fields[name]).default),
  }));
}

function uncheckedIn(schema: JsonObject, kind: FieldKind): Constraints["unchecked"] {
  if (asList(schema["x-kubernetes-validations"]).length > 0) return "cel";
  const onlyNamesTypes =
    kind !== "unknown" &&
    alternativesOf(schema).every((each) => each.type && Object.keys(each).length === 1);
  const combines = schema.allOf ?? schema.not ?? schema.if ?? schema.patternProperties;
  return combines || (alternativesOf(schema).length > 0 && !onlyNamesTypes)
    ? "combination"
    : undefined;
}

function constraintsOf(schema: JsonObject, kind: FieldKind): Constraints | undefined {
  const constraints: { -readonly [Key in keyof Constraints]: Constraints[Key] } = {};
  for (const name of BOUNDS) {
    const bound = schema[name];
    if (typeof bound === "number" || typeof bound === "bigint") constraints[name] = Number(bound);
  }
  for (const [name, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    // A flag in OpenAPI, and the bound itself in later drafts of JSON Schema.
    const exclusive = schema[name];
    if (typeof exclusive === "number") constraints[bound] = exclusive;
    if (typeof exclusive === "number" || exclusive === true) constraints[name] = true;
  }
  if (typeof schema.pattern === "string") constraints.pattern = schema.pattern;
  const unchecked = uncheckedIn(schema, kind);
  if (unchecked) constraints.unchecked = unchecked;
  return Object.keys(constraints).length > 0 ? constraints : undefined;
}

function allowedBy(schema: JsonObject): string[] | undefined {
  const values = asList(schema.const === undefined ? schema.enum : [schema.const]).map(scalarJson);
  return values.length > 0 && values.every((json) => json !== undefined) ? values : undefined;
}

/** What a schema says of a value itself, leaving aside its fields and items. */
export function ownType(schema: JsonObject): FieldType {
  const kind = kindOf(schema);
  return {
    kind,
    nullable: schema.nullable === true || typesOf(schema).includes("null"),
    defaulted: schema.default !== undefined,
    anyOf: schema.anyOf !== undefined && (kind === "int-or-string" || kind === "quantity"),
    format: STRING_FORMAT.exec(asString(schema.format))?.[0],
    allowed: allowedBy(schema),
    constraints: constraintsOf(schema, kind),
    listKeys: listKeysOf(schema),
  };
}

const PLAIN = new Map<unknown, FieldType>(
  ["string", "boolean", "integer", "number"].map((type) => [type, ownType({ type })]),
);

/** Most schemas say no more than a scalar's type, and share one field type. */
export function plainType(schema: JsonObject): FieldType | undefined {
  for (const keyword in schema)
    if (keyword !== "type" && keyword !== "description") return undefined;
  return PLAIN.get(schema.type);
}
