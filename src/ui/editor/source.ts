import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, placeholder } from "@codemirror/view";
import { applyEdits, type Edit } from "../../core/index.ts";
import type { InputName } from "../../share/snapshot.ts";
import { queueChange } from "../state/analysis.ts";
import { answersAfter } from "../state/answers.ts";
import { type PageState, type Settings, settingsOf, store } from "../state/store.ts";
import { commonExtensions } from "./extensions.ts";
import { changesFor, exactEdits, exactInsertion, lineBreaks } from "./lineBreaks.ts";
import { earlierAnswersIn, opening, openingIn } from "./opening.ts";
import { squiggles } from "./squiggles.ts";

export function changeKind(transaction: Transaction): PageState["changedBy"] {
  if (transaction.isUserEvent("open")) return "open";
  const isEdit = ["fix", "undo", "redo", "input.paste"].some((event) =>
    transaction.isUserEvent(event),
  );
  return isEdit ? "edit" : "typing";
}

/** Tells the store, and so the worker, of a transaction. */
function publish(transaction: Transaction, since: number): void {
  const { state, effects } = transaction;
  const line = state.doc.lineAt(state.selection.main.head).number;
  const settings = openingIn(transaction)?.after;
  if (!transaction.docChanged && !settings) {
    if (line !== store.get().line) store.set({ line });
    return;
  }
  const page = store.get();
  const edits = exactEdits(transaction);
  const isAnotherText = settings !== undefined || effects.some((effect) => effect.is(pasteWhole));
  queueChange({ edits, opened: isAnotherText }, since);
  store.set({
    line,
    ...(settings ?? { answers: answersAfter(page, edits, earlierAnswersIn(transaction)) }),
    text: applyEdits(page.text, edits),
    version: page.version + 1,
    ...(isAnotherText && {
      fileName: settings?.draft.origin === "file" ? settings.draft.name : undefined,
    }),
    textId: page.textId + Number(isAnotherText),
    changedBy: changeKind(transaction),
  });
}

const pasteWhole = StateEffect.define();

/** A whole new text is read from its top, until its cursor, which is at the end, is used. */
export const readFromTop = StateField.define<boolean>({
  create: () => false,
  update: (before, { effects, selection, docChanged }) =>
    effects.some((effect) => effect.is(pasteWhole)) || (before && !selection && !docChanged),
});

export const exactPaste = EditorView.domEventHandlers({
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
    placeholder("Paste a manifest, Helm values, a template or an error message"),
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

export function replaceSource(text: string, settings: Settings, line: number): void {
  const insert = sourceView.state.toText(text);
  const { from, to } = insert.line(Math.min(Math.max(line, 1), insert.lines));
  const anchor = to - from > WIDEST_IN_VIEW ? from : to;
  const before = settingsOf(store.get());
  sourceView.dispatch({
    changes: { from: 0, to: sourceView.state.doc.length, insert },
    selection: { anchor },
    effects: [opening.of({ before, after: settings }), EditorView.scrollIntoView(0)],
    annotations: [exactInsertion.of(text), Transaction.addToHistory.of(store.get().version > 0)],
    userEvent: "open",
  });
}

/** A template's other editors join once they are loaded. */
export const inputViews: { [Name in InputName]?: EditorView } = { text: sourceView };

/** Applies edits of an input's exact text as one undo step. */
export function editInput(edits: readonly Edit[], input: InputName = "text"): void {
  const view = inputViews[input];
  view?.dispatch({ changes: changesFor(view.state, edits), userEvent: "fix" });
}
