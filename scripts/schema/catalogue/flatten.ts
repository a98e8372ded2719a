import type { Schema } from "./validators.ts";

/** A schema's own keywords over those of the Go types that it embeds or names. */
function merged({ allOf = [], ...own }: Schema): Schema {
  const parts = [...allOf.map(merged), own];
  const properties = parts.flatMap((part) => Object.entries(part.properties ?? {}));
  return Object.assign({}, ...parts, {
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    required: [...new Set(parts.flatMap((part) => part.required ?? []))],
  });
}

const flattened = new Map<Schema, Schema>();

/** As controller-gen would write it into a CRD: no `allOf`, and no fields but the declared ones. */
export function flatten(schema: Schema): Schema {
  let flat = flattened.get(schema);
  if (flat) return flat;
  flattened.set(schema, (flat = merged(schema)));
  const { properties, items, additionalProperties: values } = flat;
  if (items) flat.items = flatten(items);
  if (typeof values === "object") flat.additionalProperties = flatten(values);
  for (const keyword of ["anyOf", "oneOf"]) {
    const alternatives = flat[keyword] as Schema[] | undefined;
    if (alternatives) flat[keyword] = alternatives.map(typeOnly);
  }
  if (properties) {
    flat.additionalProperties ??= false;
    for (const [name, field] of Object.entries(properties)) properties[name] = flatten(field);
  }
  return flat;
}

function typeOnly(alternative: Schema): Schema {
  const { type } = merged(alternative);
  return type ? { type } : {};
}
