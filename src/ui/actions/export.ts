import type { Export } from "../../worker/protocol.ts";
import { copy } from "../controls/copy.ts";
import { download } from "../controls/download.ts";
import { callWorker } from "../state/analysis.ts";
import { recordAnswers } from "../state/answers.ts";
import {
  type Notice,
  optionsOf,
  type PageState,
  type PendingExport,
  showNotice,
  store,
} from "../state/store.ts";
import { FORMAT_NAMES } from "../wording.ts";
import { makeDeletions } from "./deletions.ts";

type ExportRequest = Pick<PendingExport, "action" | "format" | "minified">;

const SAY_SO_AFTER_MILLISECONDS = 400;
const CHECKING: Notice = { kind: "notice", message: "Reading the output back first…" };

export const faultsOf = ({ losses, checked }: Export): number =>
  losses.count + checked.mismatches.count + checked.errors.count;

/** A template's errors and warnings. Reading its output back cannot show what they changed. */
export const templateFaultsOf = ({ result }: PageState): number =>
  result?.template ? result.summary.findings.error + result.summary.findings.warning : 0;

async function checkedOutput({ format, minified }: ExportRequest): Promise<Export | undefined> {
  const timer = setTimeout(() => store.set({ notice: CHECKING }), SAY_SO_AFTER_MILLISECONDS);
  const output = await callWorker((worker, page) =>
    worker.output({ ...optionsOf(page), format }, minified),
  );
  clearTimeout(timer);
  if (store.get().notice === CHECKING) store.set({ notice: undefined });
  return output;
}

/** Makes the output and hands it over, unless the user must first be asked about it. */
function deliver(request: ExportRequest, mustAsk: (output: Export) => boolean): void {
  const { action, format, minified } = request;
  const { pendingExport } = store.get();
  const text = checkedOutput(request).then((output) => {
    if (store.get().pendingExport !== pendingExport) return undefined;
    const asks = output && mustAsk(output);
    const { version } = store.get();
    store.set({ pendingExport: asks ? { ...request, output, version } : undefined });
    if (!output) showNotice(`The page changed meanwhile. Press ${action} again.`);
    return asks ? undefined : output?.text;
  });
  if (action === "Copy") return void copy(text, `the ${FORMAT_NAMES[format]}`);
  // kubectl skips files that end in .kyaml.
  const name = `manifest${minified ? ".min" : ""}.${format === "json" ? "json" : "yaml"}`;
  void text.then((made) => made !== undefined && download(name, made));
}

/** Reads the output back, asks about anything open or lost, and only then hands it over. */
export function startExport(request: ExportRequest): void {
  deliver(
    request,
    (output) =>
      output.openQuestions.count + output.checked.warnings.count + faultsOf(output) > 0 ||
      templateFaultsOf(store.get()) > 0,
  );
}

/** The answers may have changed in the dialog, so the output is made and checked again. */
export function confirmExport(pending: PendingExport): void {
  const { openQuestions, preselected } = pending.output;
  const given = store.get().answers.at;
  recordAnswers(preselected);
  makeDeletions(
    openQuestions.first.filter(({ offset, finding }) => given?.has(offset + finding.from)),
  );
  deliver(pending, (output) => faultsOf(output) > faultsOf(pending.output));
}
