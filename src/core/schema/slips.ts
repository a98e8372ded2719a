import type { ContentNode, Entry } from "../parse/tree.ts";
import { nearestName } from "./near.ts";
import { contentOf, nodeAt } from "./nodes.ts";
import type { FieldType } from "./types.ts";

/** As much of a place as is known before its children are typed. */
export interface Holder {
  readonly node: ContentNode;
  readonly type: FieldType;
  readonly parent?: Holder;
}

/** In a larger map, fields that we do not know are not slips of the hand. */
const MOST_ENTRIES = 200;

export function hasShape(node: ContentNode, { kind }: FieldType): boolean {
  if (kind === "unknown" || (node.kind === "scalar" && node.value === null)) return true;
  if (node.kind === "map") return kind === "map" || kind === "object";
  if (node.kind === "list") return kind === "list";
  return kind !== "map" && kind !== "object" && kind !== "list";
}

/** Whether a map of this type has room for the entry. */
function takes(host: ContentNode, type: FieldType, { name, value }: Entry): boolean {
  const node = contentOf(value);
  const isEmpty = host.kind === "scalar" && host.from === host.to;
  // `values:` with nothing in it, above the lines that were meant for it.
  if (isEmpty && (type.open || type.kind === "unknown")) return true;
  const field = type.kind === "map" && isEmpty ? type.element : type.fields?.get(name);
  return field !== undefined && hasShape(node, field) && !nodeAt(host, name);
}

/** The entry would fit if it were indented further: into the last maps of the field above it. */
function fitsDeeper(parent: Holder, entry: Entry): boolean {
  if (parent.node.kind !== "map") return false;
  const { entries } = parent.node;
  const above = entries
    .slice(0, entries.indexOf(entry))
    .findLast(({ name }) => parent.type.fields?.has(name));
  let node = above && contentOf(above.value);
  let type = above && parent.type.fields?.get(above.name);
  while (node && type) {
    if (takes(node, type, entry)) return true;
    const last = node.kind === "map" ? node.entries.at(-1) : undefined;
    const inner = node.kind === "list" ? node.items.at(-1) : last?.value;
    type = (last && type.fields?.get(last.name)) ?? type.element;
    node = inner && contentOf(inner);
  }
  return false;
}

/** The entry would fit if it were indented less: in the map around its own. */
function fitsAround(parent: Holder, entry: Entry): boolean {
  const around = parent.parent?.node.kind === "list" ? parent.parent.parent : parent.parent;
  return around !== undefined && takes(around.node, around.type, entry);
}

/** Whether a field that its map's type lacks is plainly a slip: of letter case, a letter or the indent. */
export function isSlip(parent: Holder, entry: Entry): boolean {
  const { type, node } = parent;
  if (node.kind !== "map" || node.entries.length > MOST_ENTRIES) return false;
  // No API names a field so; it is a dash or a colon without its space.
  if (/^-|[:\s]/.test(entry.name)) return true;
  // A label selector is Kubernetes' own type, which no project adds to.
  if (type.fields?.size === 2 && type.fields.has("matchLabels")) return true;
  // APIs grow from one to a list, and not back.
  const plural = `${entry.name}s`;
  if (type.fields?.get(plural)?.kind === "list" && !nodeAt(node, plural)) return true;
  // `secretRefs: […]` beside `secretRef: {…}` is how APIs grow, so the shape has to fit too.
  const value = contentOf(entry.value);
  const alike = [...(type.fields ?? [])].flatMap(([name, field]) =>
    hasShape(value, field) ? name : [],
  );
  if (nearestName(entry.name, alike) !== undefined) return true;
  return fitsDeeper(parent, entry) || fitsAround(parent, entry);
}

/** Whether a field that a type of the catalogue lacks may come from a newer release of its project. */
export const mayBeNewer = (parent: Holder, entry: Entry): boolean =>
  parent.type.ages === true && !isSlip(parent, entry);
