import { history, invertedEffects, isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { store } from "../state/store.ts";
import { restoringLineBreaks } from "./lineBreaks.ts";
import { earlierAnswers, opening, openingIn } from "./opening.ts";

/** Undo, which also brings back line breaks, answers and the settings of a replaced text. */
export const undoHistory: Extension = [
  history(),
  invertedEffects.of(restoringLineBreaks),
  invertedEffects.of((transaction) => {
    const opened = openingIn(transaction);
    if (opened) return [opening.of({ before: opened.after, after: opened.before })];
    // The store hears of a transaction only after the history has.
    return transaction.docChanged ? [earlierAnswers.of(store.get().answers)] : [];
  }),
  EditorState.transactionExtender.of((transaction) =>
    transaction.isUserEvent("open") || transaction.isUserEvent("fix")
      ? { annotations: isolateHistory.of("full") }
      : null,
  ),
];
