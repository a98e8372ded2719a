import type { FieldDescription } from "../analysis.ts";
import { excerpt, NEEDS } from "../findings/wording.ts";
import {
  describeOrigin,
  type FieldType,
  KUBERNETES_VERSION,
  type Place,
  type TypedDocument,
  writtenPath,
} from "../schema/index.ts";
import { validate } from "../validation/index.ts";

/** The place whose key is written at an offset. */
function keyAt(place: Place, offset: number): Place | undefined {
  for (const child of [...place.children, ...place.overridden]) {
    if (child.alias && child.entry?.mergedBy) continue;
    const key = child.entry?.key;
    if (key && key.from <= offset && offset <= key.to) return child;
    const isInside = !child.alias && child.node.from <= offset && offset <= child.node.to;
    const found = isInside ? keyAt(child, offset) : undefined;
    if (found) return found;
  }
  return undefined;
}

const PLURALS: Partial<Record<FieldType["kind"], string>> = {
  string: "strings",
  boolean: "booleans",
  integer: "whole numbers",
  number: "numbers",
  quantity: "quantities",
  bytes: "base64 texts",
  object: "objects",
};

function inWords({ kind, element, fileMode }: FieldType): string | undefined {
  if (kind === "unknown") return undefined;
  if (fileMode) return "a file mode, such as 0644";
  const elements = element && PLURALS[element.kind];
  return elements ? `${NEEDS[kind]} of ${elements}` : NEEDS[kind];
}

function schemaOf(place: Place, typed: TypedDocument): string | undefined {
  for (let step: Place | undefined = place; step; step = step.parent) {
    const { since, resource, origin = resource?.origin, goType } = step.type;
    if (since) return `Kubernetes ${since}`;
    if (origin) return describeOrigin(origin);
    if (goType && !resource && step.parent?.type.goType === undefined)
      return `Kubernetes ${KUBERNETES_VERSION}`;
  }
  const origin = typed.target?.resource?.origin;
  return origin && describeOrigin(origin);
}

function sourceOf(place: Place, typed: TypedDocument): string {
  const schema = schemaOf(place, typed);
  if (place.type.guessed) return "Guessed from its name and shape";
  if (place.unknownField || place.unlisted) return `Not a field in ${schema ?? "the schema"}`;
  if (place.type.kind !== "unknown") return schema ?? "The format of this file";
  return schema ? `${schema} leaves it open` : "No schema";
}

/** What is known of the field whose key is at an offset. */
export function describeField(typed: TypedDocument, offset: number): FieldDescription | undefined {
  const place = typed.root && keyAt(typed.root, offset);
  if (!place?.entry) return undefined;
  const { type, entry, parent } = place;
  const { choices } = validate(typed);
  const [item = place] = place.node.kind === "list" ? place.children : [];
  const listed = (type.allowed ?? type.element?.allowed)?.map((json) => String(JSON.parse(json)));
  return {
    from: entry.key.from,
    to: entry.key.to,
    path: excerpt(writtenPath(place), 200),
    type: inWords(type),
    required: parent?.type.required?.includes(entry.name) ?? false,
    allowed: listed ?? choices.get(item) ?? [],
    source: sourceOf(place, typed),
  };
}
