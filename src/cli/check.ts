import { applyEdits, type Stream } from "../core/index.ts";
import type { CheckCall } from "./calls.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { undecodedAt } from "./files/input.ts";
import { STANDARD_INPUT } from "./files/names.ts";
import { replaceText } from "./files/replace.ts";
import { hasRole } from "./files/select.ts";
import { type Visit, visitInputs } from "./files/visit.ts";
import { fail, tellAbout } from "./print.ts";
import { Coverage } from "./report/coverage.ts";
import { diagnose } from "./report/diagnostics.ts";
import { Listing } from "./report/listing.ts";
import { type FileRemarks, UNDECODED } from "./report/remarks.ts";
import { findingsOf, whatElseItIs } from "./report/review.ts";
import { REPORTERS } from "./report/reporters.ts";
import { Summary } from "./report/summary.ts";

export async function check(call: CheckCall): Promise<void> {
  const reporter = REPORTERS[call.format]();
  const summary = new Summary(call.chart ? "chart" : "file");
  const coverage = new Coverage();
  let fixedFiles = 0;

  async function checkFile(visit: Visit): Promise<void> {
    const { path } = visit.file;
    const stream = call.fix ? await fixed(visit) : visit.stream;
    if (stream !== visit.stream) fixedFiles++;
    // An empty pipe mostly means that the command before it failed.
    if (path === STANDARD_INPUT && isEmpty(stream)) {
      return fail("nothing was checked on standard input: it holds no YAML document.");
    }
    const causes = visit.causes?.();
    const own = await findingsOf(stream, (analysis) => coverage.add(analysis));
    summary.addFile();
    if (!causes) return report({ path, text: stream.text }, own);
    for (const file of causes) {
      const remarks = file.remarks.filter(
        ({ rule }) => !call.ignoredRules.some((id) => id === rule),
      );
      await report(file, new Listing(remarks));
    }
  }

  async function report(
    { path, text, secrets }: Omit<FileRemarks, "remarks">,
    listing: Listing,
  ): Promise<void> {
    summary.add(listing);
    reporter.add(await diagnose(path, text, listing.listed, secrets));
  }

  const { passedOver } = await visitInputs(call, {
    visit: checkFile,
    avoids: (reason) => reason === "encrypted",
  });
  if (summary.needsAttention) raiseExitStatus(EXIT.attention);
  const sentences = summary.sentences(call.fix ? fixedFiles : undefined);
  reporter.end([sentences.join(" "), ...coverage.sentences(), passedOver ?? []].flat());
}

const isEmpty = (stream: Stream): boolean =>
  stream.overLimit === undefined &&
  stream.documents.every((_, index) => stream.analysis(index).status === "empty");

/** Makes the sure fixes, and gives the stream of what is then in the file. */
async function fixed({ file, context, stream, reread }: Visit): Promise<Stream> {
  // In a template, a Markdown page or a script, what looks like a slip in YAML is meant.
  const edits =
    (await whatElseItIs(stream)) || hasRole(stream, "template") ? [] : stream.fixAll({});
  if (edits.length === 0) return stream;
  const obstacle =
    (context.listedAs === "embedded" && "A Kustomize generator stores its text as it is.") ||
    (undecodedAt(file) !== undefined && UNDECODED);
  if (obstacle) {
    tellAbout(file.path, `not fixed. ${obstacle}`);
    return stream;
  }
  const text = applyEdits(file.text, edits);
  if (!replaceText(file, text)) return stream;
  tellAbout(file.path, "fixed");
  return reread(text);
}
