import { changesBetween } from "./changes.ts";
import { Inputs } from "./inputs.ts";
import type { Pause } from "./pause.ts";
import { PREVIEW_FROM_CHARACTERS, previewOf } from "./preview.ts";
import type { StepRequest, TextChange, Update, Wanted } from "./protocol.ts";
import { rowsIn } from "./rows.ts";
import {
  aligned,
  finished,
  isDue,
  type LastChange,
  resultsOf,
  type Shown,
  waiting,
} from "./shown.ts";
import { summarise } from "./summary.ts";

/** A step ends after this much work, so that the page can draw it and newer text can get in. */
export interface Budget {
  readonly milliseconds: number;
  readonly documents: number;
}

/** Once the top of a text is in view, drawing the rest in small parts would only hold it up. */
const BUDGETS_OF_A_LATER_STEP = 3;

/** A change of up to this many characters is someone typing. */
const TYPED_CHARACTERS = 80;

function describe({ edits, opened }: TextChange, textBefore: string): LastChange {
  let size = 0;
  for (const edit of edits) size += edit.to - edit.from + edit.insert.length;
  const at = edits[0]?.from ?? 0;
  if (opened || (at === 0 && edits[0]?.to === textBefore.length)) return { at, kind: "opened" };
  return { at, kind: size <= TYPED_CHARACTERS ? "typed" : "other" };
}

/** The worker's memory of what the page has been sent. */
export class Session {
  readonly inputs = new Inputs();
  readonly #budget: Budget;
  /** The stream that the entries belong to. */
  #stream = this.inputs.stream;
  #shown: readonly Shown[] = [];
  /** How many of the entries are up to date. */
  #done = 0;
  /** The last update was not complete, and the text is still the same. */
  #isUnderWay = false;
  #change: LastChange = { at: 0, kind: "opened" };

  constructor(budget: Budget = { milliseconds: 40, documents: 2000 }) {
    this.#budget = budget;
  }

  get shown(): readonly Shown[] {
    return this.#shown;
  }

  take({ changes, context, wanted }: StepRequest): void {
    if (context) this.inputs.setContext(context);
    changes.forEach((change, index) => {
      const described = describe(change, this.inputs.text);
      // Typing that follows a paste in the same step does not make the paste a keystroke.
      if (index === 0 || this.#change.kind === "typed") this.#change = described;
      this.inputs.edit(change);
      this.#isUnderWay = false;
    });
    this.inputs.choose(wanted.reader);
  }

  /** A first look at a long text that has just been opened. The next step starts on it. */
  preview(wanted: Wanted): Update | undefined {
    if (this.#change.kind !== "opened" || this.inputs.text.length < PREVIEW_FROM_CHARACTERS)
      return undefined;
    const before = this.#shown;
    this.#shown = [previewOf(this.inputs, wanted)];
    this.#done = 0;
    this.#isUnderWay = true;
    const summary = summarise([], [], wanted.reader);
    return {
      ...changesBetween(before, this.#shown),
      summary,
      rows: [],
      progress: 0,
      notLoaded: false,
    };
  }

  /** Does one budget of work. Call it again until `progress` is 1. */
  step(wanted: Wanted): Update {
    const before = this.#shown;
    const { stream, rendering, overLimit, notLoaded } = this.inputs;
    const isNew = stream !== this.#stream;
    const shown = isNew ? aligned(before, stream, this.#change) : [...before];
    this.#stream = stream;
    const done = (this.#done = this.#work(shown, wanted));
    if (isNew) this.#holdPlaces(shown, done);
    this.#shown = shown;

    const next = stream.documents[done];
    this.#isUnderWay = next !== undefined;
    const summary = summarise(shown, stream.documents, wanted.reader);
    return {
      ...changesBetween(before, shown),
      summary: rendering?.summary(summary, wanted.reader) ?? summary,
      rows:
        rendering?.findings.slice(wanted.rows.from, wanted.rows.to) ??
        rowsIn(shown, stream.documents, wanted.rows),
      progress: next ? next.from / stream.text.length : 1,
      overLimit,
      template: rendering?.update,
      notLoaded,
    };
  }

  /** Analyses the documents that the next steps will ask for, which then find them done. */
  async workAhead(wanted: Wanted, pause: Pause): Promise<void> {
    await pause();
    await this.inputs.load();
    for (let index = this.#done; index < this.inputs.stream.documents.length; index++) {
      await pause();
      resultsOf(this.inputs, index, wanted);
    }
  }

  /** Brings entries up to date, in order, and says how many are. */
  #work(shown: Shown[], wanted: Wanted): number {
    const started = performance.now();
    const allowed = this.#budget.milliseconds * (this.#isUnderWay ? BUDGETS_OF_A_LATER_STEP : 1);
    let deadline = Infinity;
    let worked = 0;
    for (const [index, entry] of shown.entries()) {
      if (isDue(entry, wanted)) {
        const now = performance.now();
        if (now > deadline || worked === this.#budget.documents) return index;
        // Passing over finished documents stays a small share of a step, however many there are.
        if (worked++ === 0) deadline = now + Math.max(allowed, 4 * (now - started));
      }
      shown[index] = finished(entry, this.inputs, index, wanted, this.#change);
    }
    return shown.length;
  }

  #holdPlaces(shown: Shown[], from: number): void {
    for (let index = from; index < shown.length; index++) {
      const entry = shown[index];
      const span = this.#stream.documents[index];
      if (entry && span && !entry.results) {
        shown[index] = waiting(entry, this.#stream, span, this.#change.at);
      }
    }
  }
}
