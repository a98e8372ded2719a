import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, placeholder } from "@codemirror/view";
import { applyEdits, type ConvertOptions, type Edit } from "../../core/index.ts";
import { queueChange } from "../state/analysis.ts";
import { answersAfter } from "../state/answers.ts";
import { optionsOf, store } from "../state/store.ts";
import { choicesIn, withChoices } from "./choices.ts";
import { commonExtensions } from "./extensions.ts";
import { changesFor, exactEdits, exactInsertion, lineBreaks } from "./lineBreaks.ts";
import { squiggles } from "./squiggles.ts";

/** The changes made while there is no undo history yet. */
let earlyChanges: Transaction[] | undefined = [];

export function takeEarlyChanges(): Transaction[] {
  const changes = earlyChanges ?? [];
  earlyChanges = undefined;
  return changes;
}

/** Tells the store, and so the worker, of a transaction. */
function publish(transaction: Transaction, since: number): void {
  const { state } = transaction;
  const line = state.doc.lineAt(state.selection.main.head).number;
  const choices = choicesIn(transaction)?.after;
  if (!transaction.docChanged && !choices) {
    if (line !== store.get().line) store.set({ line });
    return;
  }
  earlyChanges?.push(transaction);
  const page = store.get();
  const edits = exactEdits(transaction);
  queueChange({ edits, opened: choices !== undefined }, since);
  store.set({
    line,
    ...(choices ?? { answers: answersAfter(page, edits) }),
    text: applyEdits(page.text, edits),
    version: page.version + 1,
    changedBy: transaction.isUserEvent("open") ? "open" : "edit",
  });
}

const pasteWhole = StateEffect.define();

/** A whole new text is read from its top, until its cursor, which is at the end, is used. */
export const readFromTop = StateField.define<boolean>({
  create: () => false,
  update: (before, { effects, selection, docChanged }) =>
    effects.some((effect) => effect.is(pasteWhole)) || (before && !selection && !docChanged),
});

const exactPaste = EditorView.domEventHandlers({
  paste(event, view) {
    const text = event.clipboardData?.getData("text/plain");
    if (!text) return false;
    const { from, to } = view.state.selection.main;
    const whole = to - from === view.state.doc.length;
    view.dispatch(view.state.replaceSelection(text), {
      effects: whole ? [pasteWhole.of(null), EditorView.scrollIntoView(0)] : [],
      annotations: exactInsertion.of(text),
      userEvent: "input.paste",
      scrollIntoView: !whole,
    });
    return true;
  },
  // A dropped file is opened by the page, not inserted here.
  drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
});

export const sourceView: EditorView = new EditorView({
  extensions: [
    commonExtensions("YAML source"),
    lineBreaks,
    exactPaste,
    readFromTop,
    squiggles,
    highlightActiveLine(),
    placeholder("Paste a manifest, Helm values or an error message"),
  ],
  dispatchTransactions(transactions, view) {
    // The worker hears first, and works while the editor redraws.
    const since = performance.now();
    for (const transaction of transactions) publish(transaction, since);
    view.update(transactions);
  },
});

/** The browser tells of a new selection a task later, and a redraw before then would undo it. */
export function takeInSelection(): void {
  document.dispatchEvent(new Event("selectionchange"));
}

/** The cursor goes to the value at the end of a line, unless that would scroll sideways. */
const WIDEST_IN_VIEW = 40;

export function replaceSource(text: string, choices: ConvertOptions, line: number): void {
  const insert = sourceView.state.toText(text);
  const { from, to } = insert.line(Math.min(Math.max(line, 1), insert.lines));
  const anchor = to - from > WIDEST_IN_VIEW ? from : to;
  const before = optionsOf(store.get());
  sourceView.dispatch({
    changes: { from: 0, to: sourceView.state.doc.length, insert },
    selection: { anchor },
    effects: [withChoices.of({ before, after: choices }), EditorView.scrollIntoView(0)],
    annotations: [exactInsertion.of(text), Transaction.addToHistory.of(store.get().version > 0)],
    userEvent: "open",
  });
}

/** Applies edits of the exact text as one undo step. */
export function editSource(edits: readonly Edit[]): void {
  sourceView.dispatch({
    changes: changesFor(sourceView.state, edits),
    userEvent: "fix",
  });
}
