import { goQuote } from "../../parse/index.ts";
import { childNamed, type FieldType, type Place } from "../../schema/index.ts";
import { jsonKind, nameOf, scalarOf, sentValue, sortedChildren } from "../json.ts";
import { type Outcomes, refused } from "../outcomes.ts";
import type { Cause } from "../types.ts";

/** Collects errors, each worded only if it comes to be shown. */
export interface Validation {
  readonly errors: (() => string)[];
  readonly outcomes: Outcomes;
}

const DEFINITIONS: Readonly<Record<string, string>> = {
  "resource.Quantity": "io.k8s.apimachinery.pkg.api.resource.Quantity",
  "v1.IntOrString": "io.k8s.apimachinery.pkg.util.intstr.IntOrString",
  "v1.Time": "io.k8s.apimachinery.pkg.apis.meta.v1.Time",
  "v1.MicroTime": "io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime",
  "v1.FieldsV1": "io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1",
  "v1.RawExtension": "io.k8s.apimachinery.pkg.runtime.RawExtension",
};

/** The type in OpenAPI v2, which leaves untyped whatever it cannot express. */
function publishedType({ kind, goType, open, nullable, lenient }: FieldType): string | undefined {
  if (open || nullable || lenient) return undefined;
  switch (kind) {
    case "unknown":
      return DEFINITIONS[goType ?? ""] && "map";
    case "quantity":
    case "int-or-string":
      return goType && "string";
    case "bytes":
    case "time":
      return "string";
    case "list":
      return "array";
    case "object":
      return "map";
    default:
      return kind;
  }
}

function givenType(place: Place): string {
  const kind = jsonKind(place);
  if (kind === "number") return typeof sentValue(place) === "bigint" ? "integer" : kind;
  return kind === "bool" ? "boolean" : kind === "object" ? "map" : kind;
}

/** kubectl's quirk: any scalar passes for a string, and any number for any other. */
function passes(given: string, expected: string): boolean {
  if (expected === "string") return given !== "array" && given !== "map";
  const isNumber = (type: string): boolean => type === "integer" || type === "number";
  return given === expected || (isNumber(given) && isNumber(expected));
}

/**
 * The server cannot check a `List`, so kubectl checks its items itself, with other rules and words.
 * `path` is the place's path in the message, and `inherited` names its schema unless it has a name.
 */
export function validate(place: Place, path: string, inherited: string, into: Validation): void {
  const { type, node } = place;
  const expected = publishedType(type);
  if (expected === undefined) return;
  const schema = type.schemaName ?? DEFINITIONS[type.goType ?? ""] ?? inherited;
  const report = (at: Place, cause: Cause, message: () => string): void => {
    into.outcomes.set(at, refused(cause));
    into.errors.push(message);
  };
  const here = (cause: string): string => `ValidationError(${path}): ${cause}`;

  const given = givenType(place);
  if (!passes(given, expected)) {
    report(place, "wrong-type", () =>
      here(`invalid type for ${schema}: got "${given}", expected "${expected}"`),
    );
    return;
  }
  const hasFields = Boolean(type.fields?.size);
  for (const child of sortedChildren(place)) {
    const name = nameOf(child);
    const childPath = child.entry ? `${path}.${name}` : `${path}[${child.index}]`;
    if (scalarOf(child) === null) {
      const cause = `unknown object type "nil" in ${childPath}`;
      if (!hasFields) report(child, "null", () => (node.kind === "list" ? here(cause) : cause));
    } else if (hasFields && child.unknownField) {
      report(child, "unknown-field", () => here(`unknown field ${goQuote(name)} in ${schema}`));
    } else validate(child, childPath, hasFields ? `${schema}.${name}` : schema, into);
  }
  const missing = (type.required ?? []).filter((name) => {
    const field = childNamed(place, name);
    return (!field || scalarOf(field) === null) && !type.fields?.get(name)?.nullable;
  });
  if (missing.length > 0) into.outcomes.set(place, { ...refused("missing-field"), missing });
  for (const name of missing) {
    into.errors.push(() => here(`missing required field "${name}" in ${schema}`));
  }
}
