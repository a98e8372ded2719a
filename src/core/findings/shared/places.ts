import { isDataEntry } from "../../readers/cut-by-comment.ts";
import type { FieldType, Place } from "../../schema/types.ts";

export { isDataEntry };

/** Data and annotations hold any text at all: prose, a file, a snippet of JSON. */
export const holdsFreeText = (place: Place): boolean =>
  isDataEntry(place) || /annotations$/i.test(place.parent?.entry?.name ?? "");

export const isCommandLine = (list: Place | undefined): boolean =>
  /(args|command)$/i.test(list?.entry?.name ?? "");

export const isInBrackets = ({ parent }: Place): boolean =>
  parent !== undefined && parent.node.kind !== "scalar" && parent.node.flow;

/** Nothing at all is written for the value. */
export const isLeftOut = ({ node }: Place): boolean =>
  node.kind === "scalar" && node.from === node.to;

export const isTypedBySchema = ({ kind, guessed }: FieldType): boolean =>
  kind !== "unknown" && !guessed;

/** Whether a value is a scalar, a list or a map, as a type asks. */
export function hasShapeOf({ node }: Place, type: FieldType | undefined): boolean {
  if (!type) return false;
  if (type.kind === "unknown" || (node.kind === "scalar" && node.value === null)) return true;
  if (node.kind === "list") return type.kind === "list";
  return (
    (node.kind === "map") === (type.kind === "map" || type.kind === "object") &&
    type.kind !== "list"
  );
}

/** The innermost place whose key or value holds an offset. */
export function placeAt(root: Place, offset: number): Place {
  const holds = ({ entry, node, alias }: Place): boolean =>
    !alias && (entry?.key ?? node).from <= offset && offset <= node.to;
  let place = root;
  for (let inner; (inner = place.children.findLast(holds));) place = inner;
  return place;
}
