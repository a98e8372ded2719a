import {
  counted,
  type Conversion,
  type ConvertOptions,
  type DocumentAnalysis,
  type DocumentSpan,
  LIMITS,
  shift,
  type Span,
  type Stream,
} from "../core/index.ts";
import type { FmtCall } from "./calls.ts";
import { isJsonName } from "./files/names.ts";
import { type InputFile, undecodedAt } from "./files/input.ts";
import { isEncrypted } from "./files/select.ts";
import { Listing } from "./report/listing.ts";
import { errorAt, errorOnFile, type Remark, remarkOn, UNDECODED } from "./report/remarks.ts";
import { review } from "./report/review.ts";

/** A file's conversion, which may be handed over only if nothing stands against it. */
export interface Converted {
  readonly text: string;
  readonly refusals: Listing;
  /** What the output lacks, with the user's consent or on standard output. */
  readonly notices: readonly string[];
  /** How many errors and warnings the input has. The output may have them too. */
  readonly alarms?: number;
}

/** One document's conversion, with no more than is needed once the document is freed. */
interface Part extends Pick<
  Conversion,
  "text" | "firstAnchor" | "firstComment" | "droppedComments"
> {
  readonly document: DocumentSpan;
  readonly isObject: boolean;
  readonly alarms: number;
}

const ASK =
  "Say which in the file, or pass --ambiguous text (as written) or --ambiguous value (as read today). A # kyaml-ignore comment keeps it as read today.";

const ASK_ALONE = "Say which in the file; --ambiguous does not choose here.";

const TOO_LONG = `The output is past the limit of ${LIMITS.outputCharacters / 1e6} million characters.`;

const ENCRYPTED = "SOPS signs every value of this file, so it is not converted.";

const refused = (remark: Remark): Converted => ({
  text: "",
  refusals: new Listing([remark]),
  notices: [],
});

const placeOf = ({ document }: Part, span: Span = { from: 0, to: 0 }): Span =>
  shift(span, document.from);

export async function convert(file: InputFile, stream: Stream, call: FmtCall): Promise<Converted> {
  if (stream.overLimit !== undefined) return refused(errorOnFile("limit", stream.overLimit));
  const at = undecodedAt(file);
  if (at !== undefined) return refused(errorAt({ from: at, to: at + 1 }, "encoding", UNDECODED));
  if (isEncrypted(file, () => stream)) return refused(errorOnFile("encrypted", ENCRYPTED));

  const options: ConvertOptions = {
    format: call.to,
    reader: "go",
    answers: { all: call.ambiguous },
  };
  const parts: Part[] = [];
  let isTooLong = false;
  function convertDocument(
    index: number,
    { kind, status, findings, unlisted }: DocumentAnalysis,
  ): Remark[] {
    const { text, firstAnchor, firstComment, droppedComments } = stream.converted(index, options);
    const document = stream.documents[index];
    isTooLong = text === "" && status === "read";
    if (isTooLong || !document) return [errorOnFile("limit", TOO_LONG)];
    const alarms =
      findings.filter(({ severity }) => severity !== "note").length +
      (unlisted ? unlisted.error + unlisted.warning : 0);
    parts.push({
      text,
      firstAnchor,
      firstComment,
      droppedComments,
      document,
      isObject: kind !== undefined,
      alarms,
    });
    return unfaithful(stream, index, document, options);
  }
  const refusals = await review(stream, convertDocument, () => isTooLong);
  if (call.mode !== "print")
    for (const remark of againstReplacing(file, parts, call)) refusals.add(remark);
  const dropped = parts.reduce((sum, part) => sum + part.droppedComments, 0);
  return {
    text: refusals.total > 0 ? "" : parts.map((part) => part.text).join(""),
    refusals,
    alarms: parts.reduce((sum, part) => sum + part.alarms, 0),
    notices: [
      ...(parts.some((part) => part.firstAnchor)
        ? ["anchors were removed and their aliases expanded"]
        : []),
      ...(dropped > 0 ? [`dropped ${counted(dropped, "comment")}, which JSON cannot hold`] : []),
    ],
  };
}

function unfaithful(
  stream: Stream,
  index: number,
  document: DocumentSpan,
  options: ConvertOptions,
): Remark[] {
  const { losses, questions } = stream.converted(index, options);
  const { findings } = stream.analysis(index);
  // An anchored value is asked about once, however many copies of it the output has.
  const open = new Set(questions.flatMap(({ open, finding }) => (open && findings[finding]) || []));
  const remarks = [
    ...losses.map((finding) => remarkOn(finding, document)),
    ...[...open].map((finding) => ({
      ...remarkOn(finding, document),
      advice: finding.question?.askedAlone ? ASK_ALONE : ASK,
    })),
  ];
  if (remarks.length > 0) return remarks.sort((a, b) => a.from - b.from);
  if (questions.some((question) => question.open)) {
    const message = `This document has open questions beyond the findings that are listed. ${ASK}`;
    return [errorAt({ from: document.from, to: document.from }, "limit", message)];
  }
  const failed = "The output does not read back as what was meant";
  return stream.readBack(index, options).mismatches.map((mismatch) => ({
    ...errorAt(shift(mismatch, document.from), "read-back", `${failed}.`),
    message: `${failed}: ${mismatch.reason}`,
    document,
  }));
}

/** What is acceptable in a copy on standard output, but not in place of the only original. */
function againstReplacing(file: InputFile, parts: readonly Part[], call: FmtCall): Remark[] {
  const remarks: Remark[] = [];
  const anchored = parts.find((part) => part.firstAnchor);
  if (anchored && !call.expandAnchors) {
    const message =
      "Converting replaces each alias with a copy and removes the anchors. Pass --expand-anchors to allow that.";
    remarks.push(errorAt(placeOf(anchored, anchored.firstAnchor), "anchors", message));
  }
  const commented = parts.find((part) => part.droppedComments > 0);
  if (commented && !call.dropComments) {
    const message = "JSON cannot hold comments. Pass --drop-comments to allow losing them.";
    remarks.push(errorAt(placeOf(commented, commented.firstComment), "comments", message));
  }
  if (call.to !== "json" && isJsonName(file.path)) {
    const message = "A file named .json has to stay JSON. Rename it to .yaml first.";
    remarks.push(errorOnFile("not-json", message));
  }
  const written = parts.filter((part) => part.text !== "");
  if (call.to === "json" && written.length > 1 && written.some(({ isObject }) => !isObject)) {
    const message =
      "As JSON this would be several values in a row, which kubectl reads but Helm does not.";
    remarks.push(errorOnFile("not-json", message));
  }
  return remarks;
}
