import { type Fix, shift } from "../../core/index.ts";
import { editSource } from "../editor/source.ts";
import { count } from "../wording.ts";
import { callWorker } from "../state/analysis.ts";
import { offerUndo, rewrite } from "./open.ts";
import { showNotice, showOffer, store } from "../state/store.ts";
import { report } from "../state/timing.ts";

const MOVED_ON = "The text changed before the fix was ready, so nothing was done.";

/** Applies a fix to the document at `offset`, if the text is still the version it was made for. */
export function applyFix(fix: Fix, offset: number, version: number): void {
  if (store.get().version !== version) return showNotice(MOVED_ON);
  editSource(fix.edits.map((edit) => shift(edit, offset)));
}

export async function fixAll(): Promise<void> {
  const since = performance.now();
  const edits = await callWorker((worker, page) => worker.fixAll(page.answers));
  if (!edits) return showNotice(MOVED_ON);
  const asked = store.get().result?.summary.openQuestions ?? 0;
  if (edits.length === 0) {
    if (asked === 0) return showNotice("Nothing is left to fix.");
    return showOffer(`${count(asked, "value")} could mean two things. Choose under Findings, or:`, {
      label: "Keep the text as written",
      run: fixAsWritten,
    });
  }
  editSource(edits);
  report("fix-all", since);
  offerUndo(`Applied every fix.${asked > 0 ? " Open questions are left for you to answer." : ""}`);
}

function fixAsWritten(): void {
  store.set({ answers: { ...store.get().answers, all: "text" } });
  void fixAll();
}

export async function wrapInConfigMap(): Promise<void> {
  const wrapped = await callWorker((worker) => worker.wrappedInConfigMap());
  if (wrapped === undefined) return showNotice(MOVED_ON);
  rewrite(wrapped, "Wrapped in a ConfigMap.");
}
