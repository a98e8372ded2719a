import { counted, applyEdits, type Stream } from "../core/index.ts";
import { type CheckCall, STANDARD_INPUT } from "./arguments.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { replaceText } from "./files/replace.ts";
import { undecodedAt } from "./files/source.ts";
import { type Visit, visitFiles } from "./files/visit.ts";
import { fail, tellAbout } from "./output.ts";
import { diagnose } from "./report/diagnostics.ts";
import { errorOnFile, type Remark, remarkOn, UNDECODED, withPasteHelp } from "./report/remarks.ts";
import { REPORTERS } from "./report/reporters.ts";

export async function check({ paths, format, fix }: CheckCall): Promise<void> {
  const reporter = REPORTERS[format]();
  const counts = { error: 0, warning: 0, note: 0 };
  let checked = 0;
  let fixable = 0;
  let fixedFiles = 0;
  const { passedOver } = await visitFiles(paths, async (visit) => {
    const { path } = visit.source;
    const stream = fix ? fixed(visit) : visit.stream;
    if (stream !== visit.stream) fixedFiles++;
    // An empty pipe mostly means that the command before it failed.
    if (path === STANDARD_INPUT && isEmpty(stream)) {
      fail("nothing was checked on standard input: it holds no YAML document.");
      return;
    }
    checked++;
    const remarks = findingsOf(stream);
    for (const { severity, finding } of remarks) {
      counts[severity]++;
      if (finding?.fix) fixable++;
    }
    reporter.add(await diagnose(path, stream.text, remarks));
  });
  if (counts.error + counts.warning > 0) raiseExitStatus(EXIT.attention);
  const found = Object.entries(counts).flatMap(([severity, count]) =>
    count > 0 ? counted(count, severity) : [],
  );
  reporter.end(
    (checked === 0
      ? "Checked no file."
      : `Checked ${counted(checked, "file")}: ${found.join(", ") || "no findings"}.${passedOver}`) +
      (fix ? ` Fixed ${counted(fixedFiles, "file")}.` : "") +
      (!fix && fixable > 0 ? ` --fix mends ${fixable} of the findings.` : ""),
  );
}

const isEmpty = (stream: Stream): boolean =>
  stream.overLimit === undefined &&
  stream.documents.every((_, index) => stream.analysis(index).status === "empty");

function findingsOf(stream: Stream): Remark[] {
  if (stream.overLimit !== undefined) return [errorOnFile("limit", stream.overLimit)];
  const remarks = stream.documents.flatMap((document, index) =>
    stream.analysis(index).findings.map((finding) => remarkOn(finding, document)),
  );
  return withPasteHelp(stream, remarks);
}

/** Applies the fixes that need no answer, and gives the stream of what is then in the file. */
function fixed({ source, stream, analyser }: Visit): Stream {
  // In a template or a Markdown page, what looks like a slip in YAML is meant.
  const edits = stream.help() ? [] : stream.fixAll({});
  if (edits.length === 0) return stream;
  if (undecodedAt(source) !== undefined) {
    tellAbout(source.path, `not fixed. ${UNDECODED}`);
    raiseExitStatus(EXIT.attention);
    return stream;
  }
  const text = applyEdits(source.text, edits);
  if (!replaceText(source, text)) return stream;
  tellAbout(source.path, "fixed");
  return analyser.read(text);
}
