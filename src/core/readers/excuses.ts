import { isPlaceholder } from "../role/placeholders.ts";
import type { Place } from "../schema/index.ts";
import type { Misfit } from "./types.ts";

/** Why a misfit is not held against a document: the server will see something else, or may know better. */
export function excuseFor(place: Place, misfit: Misfit): string | undefined {
  const { node, entry } = place;
  if (misfit === "unknown-field")
    return isPlaceholder(entry?.name ?? "") ? PLACEHOLDERS : undefined;
  return node.kind === "scalar" && isPlaceholder(node.text) ? PLACEHOLDERS : undefined;
}

const PLACEHOLDERS = "placeholders";
