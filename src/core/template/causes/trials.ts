import type { Stream } from "../../analysis.ts";
import { applyEdits } from "../../text/span.ts";
import type { ChartRenderer, Rendering } from "../chart/render.ts";
import { textOfFile } from "../input.ts";
import { stepsTaken, TEMPLATE_LIMITS } from "../limits.ts";
import type { ChartInput } from "../types.ts";
import { isGrave, type Suggestion, type Symptom, symptomsOf } from "./cause.ts";

/**
 * All trials together may take these steps, which is some seconds' work. Past that, a finding is
 * reported where it shows, with no suggestion.
 */
const MOST_STEPS = 3 * TEMPLATE_LIMITS.steps;
const CHARACTERS_KEPT = 200_000;
const STEPS_TO_LOAD = 10_000;

export interface Trial {
  readonly rendering: Rendering;
  /** Its errors and warnings, counted by rule and field. */
  readonly faults: () => ReadonlyMap<string, number>;
  readonly brokenDocuments: () => number;
  readonly stream: () => Stream;
}

export interface Cure {
  readonly faultsLeft: number;
  /** Whether another symptom goes too. */
  readonly ends: (symptom: Symptom) => boolean;
}

/** In faults: a document that does not parse hides any number of them. */
const BROKEN_DOCUMENT = 100;

const keyOf = ({ finding }: Symptom): string => `${finding.rule} ${finding.field}`;
const once = <T>(make: () => T): (() => T) => {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
};

function withEdits(input: ChartInput, suggestions: readonly Suggestion[]): ChartInput {
  const edited = (file: string): string => {
    const edits = suggestions.flatMap((each) => (each.file === file ? each.edits : []));
    return applyEdits(
      textOfFile(input, file),
      edits.sort((a, b) => a.from - b.from),
    );
  };
  const files = new Map(input.files);
  for (const file of new Set(suggestions.map((each) => each.file))) {
    if (files.has(file)) files.set(file, edited(file));
  }
  const values = input.values?.map(({ name }) => ({ name, text: edited(name) }));
  return { ...input, files, values };
}

/** Proves suggestions by making them, and rendering again. */
export class Trials {
  readonly #input: ChartInput;
  readonly #renderer: ChartRenderer;
  readonly #analyse: (text: string) => Stream;
  readonly #baselines = new Map<string | undefined, Trial>();
  readonly #recent = new Map<string, Trial>();
  #stepsLeft = MOST_STEPS;

  constructor(input: ChartInput, renderer: ChartRenderer, analyse: (text: string) => Stream) {
    this.#input = input;
    this.#renderer = renderer;
    this.#analyse = analyse;
  }

  get isSpent(): boolean {
    return this.#stepsLeft <= 0;
  }

  /** The output before and after, of the one template that is edited or else of all. */
  run(suggestions: readonly Suggestion[], template?: string): [Trial, Trial] | undefined {
    if (this.isSpent) return undefined;
    const only = suggestions.every(({ file }) => file === template) ? template : this.#input.only;
    const before = this.#baselines.get(only) ?? this.#render([], only);
    this.#baselines.set(only, before);
    // An action in a loop shows its fault many times, and has the same cure each time.
    const key = JSON.stringify([only, suggestions]);
    const after = this.#recent.get(key) ?? this.#render(suggestions, only);
    if (!this.#recent.has(key) && this.#recent.size * after.rendering.text.length > CHARACTERS_KEPT)
      this.#recent.clear();
    this.#recent.set(key, after);
    const isSound = after.rendering.complete || !before.rendering.complete;
    return isSound && after.rendering.text !== "" ? [before, after] : undefined;
  }

  /**
   * Undefined unless a suggestion ends the symptom and brings no other. What shows once a broken
   * document parses is not its doing.
   */
  cure(suggestion: Suggestion, symptom: Symptom, template?: string): Cure | undefined {
    const [before, after] = this.run([suggestion], template) ?? [];
    if (!before || !after) return undefined;
    const growth = (key: string): number =>
      (after.faults().get(key) ?? 0) - (before.faults().get(key) ?? 0);
    const ends = (each: Symptom): boolean => growth(keyOf(each)) < 0;
    const mended = before.brokenDocuments() - after.brokenDocuments();
    const bringsNone = mended >= 0 && [...after.faults().keys()].every((key) => growth(key) <= 0);
    const isCured = symptom.isBroken ? mended > 0 || ends(symptom) : bringsNone && ends(symptom);
    const faults = [...after.faults().values()].reduce((sum, count) => sum + count, 0);
    return isCured
      ? { ends, faultsLeft: faults + BROKEN_DOCUMENT * after.brokenDocuments() }
      : undefined;
  }

  /** Whether the output then passes a test, and is no worse than it was. */
  improves(
    suggestion: Suggestion,
    template: string | undefined,
    test: (before: Rendering, after: Rendering) => boolean,
  ): boolean {
    const [before, after] = this.run([suggestion], template) ?? [];
    if (!before || !after || !test(before.rendering, after.rendering)) return false;
    return after.brokenDocuments() <= before.brokenDocuments();
  }

  #render(suggestions: readonly Suggestion[], only: string | undefined): Trial {
    const rendering = this.#renderer.render({ ...withEdits(this.#input, suggestions), only }, true);
    const edited = suggestions.reduce(
      (sum, { file }) => Math.max(sum, textOfFile(this.#input, file).length),
      0,
    );
    this.#stepsLeft -= STEPS_TO_LOAD + stepsTaken() + 2 * (rendering.text.length + edited);
    const stream = once(() => this.#analyse(rendering.text));
    const symptoms = once(() => symptomsOf(stream()).filter(isGrave));
    const faults = once(() => {
      const counts = new Map<string, number>();
      for (const key of symptoms().map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts;
    });
    const brokenDocuments = once(
      () =>
        new Set(symptoms().flatMap(({ isBroken, document }) => (isBroken ? document.from : [])))
          .size,
    );
    return { rendering, stream, faults, brokenDocuments };
  }
}
