import { editInput } from "../editor/source.ts";
import { callWorker } from "../state/analysis.ts";
import { showNotice, store } from "../state/store.ts";
import { count } from "../wording.ts";
import { offerUndo } from "./open.ts";

/**
 * An output can give a value another meaning, but cannot leave its key out. So an answer that
 * deletes is carried out in the text itself: for the questions at some offsets, or else for all.
 */
export async function makeDeletions(offsets?: Iterable<number>): Promise<void> {
  const edits = await callWorker((worker, { answers }) =>
    worker.deletions(answers, offsets && new Set(offsets)),
  );
  if (!edits?.length) return;
  if (store.get().result?.template) {
    return showNotice("The output keeps the key, as null. To delete it, edit the template.");
  }
  editInput(edits);
  offerUndo(`Deleted ${count(edits.length, "key")} from your text too.`);
}
