import type { Summary } from "../../worker/protocol.ts";
import { editInput } from "../editor/source.ts";
import { callWorker, settled } from "../state/analysis.ts";
import { findingCount } from "../state/result.ts";
import { showNotice, showOffer, store } from "../state/store.ts";
import { report } from "../state/timing.ts";
import { count } from "../wording.ts";
import { MOVED_ON } from "./fixes.ts";
import { offerUndo, rewrite } from "./open.ts";

function whatRemains(summary: Summary): string {
  const total = findingCount(summary);
  return total === 0
    ? "No findings remain."
    : `${count(total, "finding remains", "findings remain")}.`;
}

export async function fixAll(since = performance.now()): Promise<void> {
  const edits = await callWorker((worker, page) => worker.fixAll(page.answers));
  const before = store.get().result?.summary;
  if (!edits || !before) return showNotice(MOVED_ON);
  if (edits.length === 0) {
    const asked = before.openQuestions;
    if (asked === 0 || store.get().answers.all || store.get().result?.template) {
      return showNotice(`No fix is sure, so each is yours to choose. ${whatRemains(before)}`);
    }
    return showOffer(`${count(asked, "value")} could mean two things. Choose under Findings, or:`, {
      label: "Keep the text as written",
      run: fixAsWritten,
    });
  }
  editInput(edits);
  report("fix-all", since);
  const { version } = store.get();
  const after = await settled();
  if (after?.result && after.version === version) {
    offerUndo(`Made every sure fix. ${whatRemains(after.result.summary)}`);
  }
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
