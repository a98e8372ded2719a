import { history, historyField, invertedEffects, isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { choicesIn, withChoices } from "./choices.ts";
import { exactInsertion, lineBreaks, restoringLineBreaks } from "./lineBreaks.ts";

const undoable: Extension = [
  history(),
  invertedEffects.of(restoringLineBreaks),
  invertedEffects.of((transaction) => {
    const choices = choicesIn(transaction);
    return choices ? [withChoices.of({ before: choices.after, after: choices.before })] : [];
  }),
  EditorState.transactionExtender.of((transaction) =>
    transaction.isUserEvent("open") || transaction.isUserEvent("fix")
      ? { annotations: isolateHistory.of("full") }
      : null,
  ),
];

/** An undo history that also holds the changes made before it was loaded. */
export function historyAfter(earlier: readonly Transaction[]): Extension {
  let state = EditorState.create({ extensions: [lineBreaks, undoable] });
  for (const transaction of earlier) {
    const exact = transaction.annotation(exactInsertion);
    state = state.update({
      changes: transaction.changes,
      selection: transaction.newSelection,
      effects: transaction.effects,
      userEvent: transaction.annotation(Transaction.userEvent),
      annotations: [
        Transaction.addToHistory.of(transaction.annotation(Transaction.addToHistory) ?? true),
        ...(exact === undefined ? [] : [exactInsertion.of(exact)]),
      ],
    }).state;
  }
  const past = state.field(historyField);
  return [undoable, historyField.init(() => past)];
}
