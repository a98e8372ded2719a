import type { Export } from "../../worker/protocol.ts";
import { download } from "../controls/download.ts";
import { callWorker } from "../state/analysis.ts";
import { recordAnswers } from "../state/answers.ts";
import { type Notice, optionsOf, type PendingExport, showNotice, store } from "../state/store.ts";
import { makeDeletions } from "./deletions.ts";
import { copyIfAsked, type ExportRequest, templateFaultsOf } from "./export.ts";

const SAY_SO_AFTER_MILLISECONDS = 400;
const CHECKING: Notice = { kind: "notice", message: "Reading the output back first…" };

export const faultsOf = ({ losses, checked }: Export): number =>
  losses.count + checked.mismatches.count + checked.errors.count;

async function checkedOutput({ format, minified }: ExportRequest): Promise<Export | undefined> {
  const timer = setTimeout(() => store.set({ notice: CHECKING }), SAY_SO_AFTER_MILLISECONDS);
  const output = await callWorker((worker, page) =>
    worker.output({ ...optionsOf(page), format }, minified),
  );
  clearTimeout(timer);
  if (store.get().notice === CHECKING) store.set({ notice: undefined });
  return output;
}

const needsAWord = (output: Export): boolean =>
  output.openQuestions.count + output.checked.warnings.count + faultsOf(output) > 0 ||
  templateFaultsOf(store.get()) > 0;

/** Makes the output and, for a download, saves it. Gives nothing if the user must first be asked. */
export async function makeOutput(
  request: ExportRequest,
  mustAsk = needsAWord,
): Promise<string | undefined> {
  const { action, format, minified } = request;
  const { pendingExport } = store.get();
  const output = await checkedOutput(request);
  if (store.get().pendingExport !== pendingExport) return undefined;
  const asks = output && mustAsk(output);
  const { version } = store.get();
  store.set({ pendingExport: asks ? { ...request, output, version } : undefined });
  if (!output) showNotice(`The page changed meanwhile. Press ${action} again.`);
  if (!output || asks) return undefined;
  // kubectl skips files that end in .kyaml.
  const name = `manifest${minified ? ".min" : ""}.${format === "json" ? "json" : "yaml"}`;
  if (action === "Download") download(name, output.text);
  return output.text;
}

/** The answers may have changed in the dialog, so the output is made and checked again. */
export function confirmExport(pending: PendingExport): void {
  const { preselected, openQuestions } = pending.output;
  // No key is deleted on the strength of a preselected answer that the dialog did not list.
  const confirmed = store.get().answers.all
    ? preselected.keys()
    : openQuestions.first.map(({ offset, finding }) => offset + finding.from);
  recordAnswers(preselected);
  const text = makeDeletions(confirmed).then(() =>
    store.get().pendingExport === pending
      ? makeOutput(pending, (output) => faultsOf(output) > faultsOf(pending.output))
      : undefined,
  );
  copyIfAsked(pending, text);
}
