import { copy } from "../controls/copy.ts";
import { type PageState, type PendingExport, reportFailedLoad } from "../state/store.ts";
import { FORMAT_NAMES } from "../wording.ts";

export type ExportRequest = Pick<PendingExport, "action" | "format" | "minified">;

/** A template's errors and warnings. Reading its output back cannot show what they changed. */
export const templateFaultsOf = ({ result }: PageState): number =>
  result?.template ? result.summary.findings.error + result.summary.findings.warning : 0;

/** The clipboard has to be claimed during the click, before the text is there. */
export function copyIfAsked(
  { action, format }: ExportRequest,
  text: Promise<string | undefined>,
): void {
  if (action === "Copy") void copy(text, `the ${FORMAT_NAMES[format]}`);
}

/** Reads the output back, asks about anything open or lost, and only then hands it over. */
export function startExport(request: ExportRequest): void {
  const text = import("./checkedOutput.ts").then(
    ({ makeOutput }) => makeOutput(request),
    () => {
      reportFailedLoad();
      return undefined;
    },
  );
  copyIfAsked(request, text);
}
