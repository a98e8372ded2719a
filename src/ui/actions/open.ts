import type { Chart } from "../../worker/protocol.ts";
import { loadEditing } from "../editor/loadEditing.ts";
import { replaceSource, sourceView } from "../editor/source.ts";
import { type Settings, showOffer, store } from "../state/store.ts";

export interface OpenOptions extends Partial<Settings> {
  /** The line to select, from 1. */
  readonly line?: number;
  /** What is opened, for a notice that offers to undo it. */
  readonly name?: string;
}

/** A draft saves only what the editors hold, so the rest of its chart is kept here for Back. */
const charts = new Map<number, Chart>();

/** Replaces the text and its settings, as one step that Undo takes back. */
export function open(text: string, options: OpenOptions = {}): void {
  const before = store.get();
  const { reader = before.reader, format = before.format, answers = {}, line = 1 } = options;
  const { draft = before.draft, values = "", helpers = "" } = options;
  const chart = options.chart ?? charts.get(draft.id);
  if (chart) charts.set(draft.id, chart);
  replaceSource(text, { reader, format, answers, draft, values, helpers, chart }, line);
  if (options.name && before.text !== "" && before.text !== text) {
    offerUndo(`Opened ${options.name}.`);
  }
}

/** Replaces the text with another form of itself, and offers to undo that. */
export function rewrite(text: string, done: string): void {
  const { values, helpers } = store.get();
  open(text, { values, helpers });
  offerUndo(done);
}

/** Says what was just done to the text. */
export function offerUndo(message: string): void {
  const run = (): void => void loadEditing().then((editing) => editing?.undo(sourceView));
  showOffer(message, { label: "Undo", run });
}
