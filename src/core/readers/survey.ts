import { contentOf, type ListKey, type Place, type TypedDocument } from "../schema/index.ts";
import { excuseFor } from "./excuses.ts";
import { compareAsSent } from "./json.ts";
import { itemKey } from "./list-keys.ts";
import { misfitOf } from "./misfit.ts";
import { type Swallowed, swallowedText } from "./swallowed.ts";
import type { Misfit, Outcome } from "./types.ts";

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
  readonly root: Place;
  /** Nothing is excused: this is what the tools do with the text as it stands. */
  readonly literal: boolean;
  /** The document first, then any items. Suspects are in the order in which Go meets them. */
  readonly parts: readonly Part[];
  readonly suspects: readonly Suspect[];
  /** Why some misfits are no suspects. */
  readonly excuses: readonly string[];
  /** What go-yaml does to keys before any reader sees them. */
  readonly keys: ReadonlyMap<Place, Outcome>;
  readonly swallowed: ReadonlyMap<Place, Swallowed>;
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

/** As JSON text, for a key that is not stored as it was written. */
const newName = ({ entry }: Place): string | undefined =>
  entry && entry.name !== entry.keyText ? JSON.stringify(entry.name) : undefined;

export const OVERRIDDEN: Outcome = { kind: "dropped", cause: "overridden" };

export function survey(root: Place, typed: TypedDocument, literal: boolean): Survey {
  const parts: { root: Place; suspects: Suspect[] }[] = [];
  const excuses = new Set<string>();
  const keys = new Map<Place, Outcome>();
  const swallowed = new Map<Place, Swallowed>();
  let contestedName: string | undefined;

  function suspect(place: Place, misfit: Misfit, suspects: Suspect[]): void {
    const excuse = literal ? undefined : excuseFor(place, misfit);
    if (excuse === undefined) suspects.push({ place, misfit });
    else excuses.add(excuse);
  }

  function visit(place: Place, outer: Suspect[]): void {
    const { node, type } = place;
    const suspects =
      (type.resource && place.parent?.type.holdsObjects) || !place.parent ? [] : outer;
    if (suspects !== outer) parts.push({ root: place, suspects });
    const stored = newName(place);
    if (stored) keys.set(place, { kind: "changed", stored, cause: "key-type" });
    if (place.unknownField) suspect(place, "unknown-field", suspects);
    if (place.unlisted) excuses.add("fields that the catalogue lacks");
    if (type.since ?? type.resource?.since) excuses.add("what needs a newer cluster");
    const misfit = misfitOf(place);
    if (misfit) suspect(place, misfit, suspects);
    if (node.kind === "scalar") {
      const lost = swallowedText(place, node, typed.parsed);
      if (lost) swallowed.set(place, lost);
      return;
    }
    if (node.kind === "list" && type.listKeys) surveyKeys(place, type.listKeys, suspects);
    for (const child of place.overridden) {
      keys.set(child, { ...OVERRIDDEN, stored: newName(child) });
      if (isContested(child)) contestedName ??= child.entry?.name;
    }
    for (const child of place.children) visit(child, suspects);
  }

  visit(root, []);
  for (const { suspects } of parts) suspects.sort((a, b) => compareAsSent(a.place, b.place));
  const suspects = parts.flatMap((part) => part.suspects);
  return { root, literal, parts, suspects, excuses: [...excuses], keys, swallowed, contestedName };
}
