import { contentOf, type ListKey, type Place } from "../schema/index.ts";
import { compareAsSent } from "./json.ts";
import { itemKey } from "./list-keys.ts";
import { misfitOf } from "./misfit.ts";
import type { Misfit } from "./types.ts";

export interface Suspect {
  readonly place: Place;
  readonly misfit: Misfit;
}

/** False for what is wrong with a place's name or company, which only a schema can object to. */
export const isAboutValue = ({ misfit }: Suspect): boolean =>
  misfit !== "unknown-field" && misfit !== "duplicate-item" && misfit !== "keyless-item";

/** A document, or an item of a `List`, with the suspects that are not in an item of its own. */
export interface Part {
  readonly root: Place;
  readonly suspects: readonly Suspect[];
}

/** The places that do not plainly fit. One walk finds them, and every reader looks at these alone. */
export interface Survey {
  /** The document first, then any items. Suspects are in the order in which Go meets them. */
  readonly parts: readonly Part[];
  readonly suspects: readonly Suspect[];
  /** A name that keys of different types share, such as `1` and `"1"`. */
  readonly contestedName?: string;
}

function surveyKeys(list: Place, keys: readonly ListKey[], suspects: Suspect[]): void {
  const seen = new Set<string>();
  for (const place of list.children) {
    const key = itemKey(place, keys);
    if (key === undefined) suspects.push({ place, misfit: "keyless-item" });
    else if (seen.has(key)) suspects.push({ place, misfit: "duplicate-item" });
    else seen.add(key);
  }
}

function isContested({ entry }: Place): boolean {
  const [loser, winner] = [entry, entry?.overriddenBy].map((each) => each && contentOf(each.key));
  return loser?.kind === "scalar" && winner?.kind === "scalar" && loser.value !== winner.value;
}

export function survey(root: Place): Survey {
  const parts: { root: Place; suspects: Suspect[] }[] = [];
  let contestedName: string | undefined;

  function visit(place: Place, outer: Suspect[]): void {
    const suspects = place.type.resource || !place.parent ? [] : outer;
    if (suspects !== outer) parts.push({ root: place, suspects });
    if (place.unknownField) suspects.push({ place, misfit: "unknown-field" });
    const misfit = misfitOf(place);
    if (misfit) suspects.push({ place, misfit });
    if (place.node.kind === "scalar") return;
    const keys = place.node.kind === "list" ? place.type.listKeys : undefined;
    if (keys) surveyKeys(place, keys, suspects);
    contestedName ??= place.overridden.find(isContested)?.entry?.name;
    for (const child of place.children) visit(child, suspects);
  }

  visit(root, []);
  for (const { suspects } of parts) suspects.sort((a, b) => compareAsSent(a.place, b.place));
  return { parts, suspects: parts.flatMap((part) => part.suspects), contestedName };
}
