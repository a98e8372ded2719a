import { LIMITS } from "../core/index.ts";
import { type Analysed, createAnalyse, type InputFinding } from "./analyse.ts";
import { blank, type Blanked } from "./blank.ts";
import { blanksAmong, candidatesOf, type Choices } from "./choose.ts";
import { currentDocument, movedAnswers, within } from "./excerpt.ts";
import { writeLink } from "./link.ts";
import { createOffsetMap } from "./offsets.ts";
import { partsOf, type Preview } from "./preview.ts";
import { byInput, type ByInput, INPUTS, sameInputs, type Snapshot } from "./snapshot.ts";
import { markdownSummary } from "./summary.ts";
import { survey, type Survey } from "./survey.ts";

export interface ShareRequest extends Choices {
  /** The page's address, without a fragment. */
  readonly address: string;
  /** Only the document that holds the selected line. */
  readonly documentAlone: boolean;
}

/** All of it is made from the same blanked text, so no part can show more than another. */
export interface Shared {
  readonly link: string;
  readonly summary: string;
  /** The inputs that are not empty. */
  readonly previews: readonly Preview[];
  /** Something in it is taken for a secret, whether it is blanked or not. */
  readonly hasSecrets: boolean;
  /** The findings that blanking takes away, and those that it adds. */
  readonly lost: readonly InputFinding[];
  readonly gained: readonly InputFinding[];
  /** The document that holds the selected line, where there are others. */
  readonly currentDocument?: string;
}

const [analyseSource, analyseBlanked] = [createAnalyse(), createAnalyse()];

/** The dialog asks about the same text with one choice after another. */
let last: { snapshot: Snapshot; analysed: Analysed; surveys: ByInput<Survey> } | undefined;

export async function prepareShare(whole: Snapshot, request: ShareRequest): Promise<Shared> {
  const { reader } = whole;
  if (!last || !sameInputs(last.snapshot, whole) || last.snapshot.reader !== reader) {
    const analysed = await analyseSource(whole, reader);
    last = { snapshot: whole, analysed, surveys: survey(whole, analysed) };
  }
  const { analysed, surveys } = last;
  const current = !analysed.writtenBehind
    ? currentDocument(analysed.stream, whole.line)
    : undefined;
  const part =
    request.documentAlone && current ? current.span : { from: 0, to: whole.text.length, line: 0 };

  // Chosen in the whole text, since another document may be what shows a value to be secret.
  const all = candidatesOf(whole, surveys, request);
  const candidates = { ...all, text: within(part, all.text) };
  const source = { ...whole, text: whole.text.slice(part.from, part.to) };
  const before = source.text === whole.text ? analysed : await analyseBlanked(source, reader);
  const blanks = byInput((input) => blanksAmong(candidates[input]));
  const blanked = await blank(source, blanks, before, (inputs) =>
    analyseBlanked(withinLimit(inputs), reader),
  );

  const { forward } = createOffsetMap(blanked.edits.text);
  const answers = movedAnswers(whole.answers, (offset) => {
    const from = offset - part.from;
    return offset < part.from || offset > part.to ? undefined : forward({ from, to: from }).from;
  });
  const line = Math.max(whole.line - part.line, 1);
  const link = request.address + (await writeLink({ ...whole, ...blanked.inputs, answers, line }));
  return {
    link,
    summary: await markdownSummary(blanked, reader, link),
    previews: INPUTS.filter((input) => input === "text" || whole[input]).map((input) => ({
      input,
      text: blanked.inputs[input] ?? "",
      parts: partsOf(candidates[input], blanked.edits[input]),
    })),
    hasSecrets: INPUTS.some((input) => surveys[input].secrets.length > 0),
    lost: blanked.lost,
    gained: blanked.gained,
    currentDocument: current?.title,
  };
}

function withinLimit(inputs: Blanked["inputs"]): Blanked["inputs"] {
  if (INPUTS.every((input) => new Blob([inputs[input] ?? ""]).size <= LIMITS.textBytes))
    return inputs;
  throw new Error("With its values blanked, the text is too large for a link.");
}
