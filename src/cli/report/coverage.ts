import { counted, type DocumentAnalysis } from "../../core/index.ts";

const MOST_NAMED = 5;

type Counts = Map<string, number>;

const count = (counts: Counts, name: string): void =>
  void counts.set(name, (counts.get(name) ?? 0) + 1);

/** The commonest names with their counts, and how many more there are. */
function commonest(counts: Counts): string {
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  const named = sorted
    .slice(0, MOST_NAMED)
    .map(([name, times]) => `${name.slice(0, 100)} (${times})`);
  const rest = sorted.length - named.length;
  return named.concat(rest > 0 ? `and ${rest} more` : []).join("; ");
}

/** Counts what a run could not check, so that "no findings" does not claim too much. */
export class Coverage {
  #objects = 0;
  #untypedObjects = 0;
  #partlyChecked = 0;
  readonly #untypedKinds: Counts = new Map();
  readonly #unchecked: Counts = new Map();

  add({ objects, withoutSchema, unchecked }: DocumentAnalysis): void {
    this.#objects += objects;
    this.#untypedObjects += withoutSchema.length;
    for (const kind of withoutSchema) count(this.#untypedKinds, kind);
    if (withoutSchema.length > 0 || unchecked.length === 0) return;
    this.#partlyChecked++;
    for (const what of unchecked) count(this.#unchecked, what);
  }

  sentences(): string[] {
    const untyped = this.#untypedObjects;
    return [
      untyped > 0 &&
        `${untyped} of ${counted(this.#objects, "object")} ${untyped === 1 ? "has" : "have"} no schema, which --schemas can supply: ${commonest(this.#untypedKinds)}.`,
      this.#partlyChecked > 0 &&
        `Not checked, in ${counted(this.#partlyChecked, "document")}: ${commonest(this.#unchecked)}.`,
    ].filter((sentence) => sentence !== false);
  }
}
