import { counted } from "../core/index.ts";
import { lineEndingOf, withLineEnding } from "../core/text/index.ts";
import type { FmtCall } from "./calls.ts";
import { convert } from "./convert.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import type { InputFile } from "./files/input.ts";
import type { Reason } from "./files/passed-over.ts";
import { replaceText } from "./files/replace.ts";
import { type Visit, visitInputs } from "./files/visit.ts";
import { print, tell, tellAbout } from "./print.ts";
import { tellNotListed, tellRemarks } from "./report/aside.ts";
import { diagnose } from "./report/diagnostics.ts";
import { inertName } from "./report/inert.ts";
import type { Listing } from "./report/listing.ts";
import type { Remark } from "./report/remarks.ts";
import { findingsOf } from "./report/review.ts";

/** Past this many findings in a file, checking its output as well would take too long. */
const MOST_FOLLOWED_UP = 50_000;

const isGrave = ({ severity }: Remark): boolean => severity !== "note";

async function tellRefusals({ file, causes }: Visit, refusals: Listing): Promise<void> {
  // Nobody can edit a chart's rendered text, so its lines are shown only for want of a cause.
  const inChart = (causes?.() ?? [])
    .map((each) => ({ ...each, remarks: each.remarks.filter(isGrave) }))
    .filter(({ remarks }) => remarks.length > 0);
  for (const each of inChart) await tellRemarks(each);
  if (inChart.length === 0) await tellRemarks({ ...file, remarks: [] }, refusals);
  tellAbout(file.path, "not converted");
}

/** A conversion makes only sure fixes, so its output may be as wrong as its input. */
async function tellRemaining(
  { file, reread }: Visit,
  output: string,
  alarms: number,
): Promise<number> {
  const stream = alarms > MOST_FOLLOWED_UP ? undefined : await reread(output);
  if (!stream || stream.overLimit !== undefined) {
    tellAbout(
      file.path,
      `the output was not checked, and may still have some of the ${alarms} findings`,
    );
    return 0;
  }
  const { listed, counts } = await findingsOf(stream);
  const diagnostics = await diagnose(file.path, output, listed.filter(isGrave));
  for (const { line, severity, message, rule } of diagnostics) {
    tellAbout(file.path, `still in the output, line ${line}: ${severity}: ${message} [${rule}]`);
  }
  tellNotListed(file.path, counts.error + counts.warning - diagnostics.length);
  return counts.error + counts.warning;
}

export async function fmt(call: FmtCall): Promise<void> {
  const { to, mode } = call;
  const counts = { changed: 0, refused: 0, remaining: 0 };
  let hasPrinted = false;

  async function formatFile(visit: Visit): Promise<void> {
    const { file, stream } = visit;
    const { text, refusals, notices, alarms = 0 } = await convert(file, stream, call);
    if (refusals.total > 0) {
      counts.refused++;
      return tellRefusals(visit, refusals);
    }
    if (mode === "print") {
      // Without a separator, the first document of this file would run into the last one printed.
      const runsOn = hasPrinted && text !== "" && to !== "json" && !text.startsWith("---");
      print(runsOn ? `---\n${text}` : text);
      hasPrinted ||= text !== "";
    } else {
      const inFile = withLineEnding(text, lineEndingOf(file.text));
      if (inFile !== file.text) {
        if (mode === "write" && !replaceText(file, inFile)) return;
        print(`${inertName(file.path)}: ${mode === "write" ? "converted" : "would change"}\n`);
        counts.changed++;
      }
    }
    if (mode === "check") return;
    for (const notice of notices) tellAbout(file.path, notice);
    if (alarms > 0) counts.remaining += await tellRemaining(visit, text, alarms);
  }

  function avoids(reason: Reason, { inFolder }: InputFile): boolean {
    // Printing nothing for a file that was asked for must not pass for success: see convert.
    if (mode === "print") return inFolder && reason !== "json";
    return reason !== "json" || to !== "json";
  }

  const { visited, passedOver } = await visitInputs(call, { visit: formatFile, avoids });
  const { changed, refused, remaining } = counts;
  if (refused > 0 || (mode === "check" && changed > 0)) raiseExitStatus(EXIT.attention);
  const changes = `${changed} ${mode === "write" ? "converted" : "would change"}`;
  const sentences = [
    mode !== "print" && `Read ${counted(visited, "file")}: ${changes}, ${refused} refused.`,
    mode === "write" && remaining > 0 && `They still have ${counted(remaining, "finding")}.`,
    passedOver,
  ].filter(Boolean);
  if (sentences.length > 0) tell(sentences.join(" "));
}
