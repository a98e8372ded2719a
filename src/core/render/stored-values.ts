import { jsonText } from "../parse/index.ts";
import type { ScalarNode } from "../parse/tree.ts";
import type { Outcome, Reading } from "../readers/types.ts";
import type { Place } from "../schema/types.ts";
import type { Span } from "../text/span.ts";
import { isBareInBlock } from "./bare.ts";
import { PRINTED, QUOTED, type TextStyle } from "./facing-lines.ts";
import type { MarkKind } from "./facing-text.ts";
import { numberText } from "./numbers.ts";

const LONGEST_SUMMARY = 80;
const WORST_FIRST: readonly MarkKind[] = ["refused", "dropped", "changed"];

/** The words in which the stored view shows what one reader holds. */
export class StoredValues {
  readonly style: TextStyle;
  readonly #reading: Reading;

  constructor(reading: Reading, printed: boolean) {
    this.style = printed ? PRINTED : QUOTED;
    this.#reading = reading;
  }

  markOf(place: Place): MarkKind | undefined {
    const kind = this.#reading.outcomes.get(place)?.kind;
    return kind === "kept" ? undefined : kind;
  }

  markOfKey(place: Place): MarkKind | undefined {
    const kind = this.#keyOutcome(place)?.kind;
    return kind === "kept" ? undefined : kind === "dropped" ? "overridden" : kind;
  }

  isRenamed(place: Place): boolean {
    return this.#keyOutcome(place)?.stored !== undefined;
  }

  /** All that was written for a scalar, where syntax took some of it. */
  swallowed(place: Place): Span | undefined {
    const { swallowed } = this.#reading;
    return swallowed.size > 0 ? swallowed.get(place) : undefined;
  }

  /** The gravest thing that happens to any of these places, their keys or what they hold. */
  worstMarkIn(places: readonly Place[], withKeys: boolean): MarkKind | undefined {
    const found = new Set<MarkKind | undefined>();
    const search = (place: Place, withKey: boolean): void => {
      found.add(this.markOf(place));
      if (withKey) found.add(this.markOfKey(place));
      for (const child of place.children) search(child, true);
    };
    for (const place of places) search(place, withKeys);
    return WORST_FIRST.find((kind) => found.has(kind));
  }

  /** A scalar on one line. One that is refused or dropped shows as what the reader saw. */
  scalar(place: Place, { value }: ScalarNode): string {
    const outcome = this.#reading.outcomes.get(place);
    if (outcome?.stored !== undefined) return this.#stored(outcome.stored);
    if (typeof value === "string") return this.#text(value);
    const isBeyondJson = outcome !== undefined && jsonText(value) === undefined;
    return isBeyondJson ? numberText(Number(value)) : this.#stored(this.#reading.keptAs(place));
  }

  /** Text that is shown line for line, which a reader may keep with another end. */
  longText(place: Place, value: string): string {
    const { kind, stored } = this.#reading.outcomes.get(place) ?? {};
    return kind === "kept" && stored !== undefined ? String(JSON.parse(stored)) : value;
  }

  key(place: Place): string {
    const stored = this.#keyOutcome(place)?.stored;
    const name = stored === undefined ? (place.entry?.keyText ?? "") : String(JSON.parse(stored));
    return isBareInBlock(name) ? name : `"${QUOTED.show(name, false)}"`;
  }

  /** What an alias brings, on one line and cut short. */
  summary(place: Place): string {
    return cut(this.#describe(place, LONGEST_SUMMARY));
  }

  summaryOfEntries(entries: readonly Place[]): string {
    return cut(`{${this.#describeAll(entries, LONGEST_SUMMARY)}}`);
  }

  #keyOutcome(place: Place): Outcome | undefined {
    const { keys } = this.#reading;
    return keys.size > 0 ? keys.get(place) : undefined;
  }

  #stored(stored: string): string {
    return this.style === PRINTED ? PRINTED.show(stored, false) : stored;
  }

  #text(text: string): string {
    return this.style.quote + this.style.show(text, false) + this.style.quote;
  }

  #describe(place: Place, room: number): string {
    const { node, children } = place;
    if (node.kind === "scalar") return this.scalar(place, node);
    const inside = this.#describeAll(children, room - 1);
    return node.kind === "map" ? `{${inside}}` : `[${inside}]`;
  }

  #describeAll(places: readonly Place[], room: number): string {
    let text = "";
    for (const [index, place] of places.entries()) {
      if (text.length > room) break;
      text += (index > 0 ? ", " : "") + (place.entry ? this.key(place) + ": " : "");
      text += this.#describe(place, room - text.length);
    }
    return text;
  }
}

function cut(text: string): string {
  if (text.length <= LONGEST_SUMMARY) return text;
  return text.slice(0, LONGEST_SUMMARY - 1).replace(/[\ud800-\udbff]$/, "") + "…";
}
