import type { Reader, StoredView, Stream } from "../../core/index.ts";
import type { Gap } from "../../core/template/index.ts";
import type { Card, Loss, Phrase, PlacedFinding, Summary } from "../protocol.ts";
import { emptySample } from "../sample.ts";
import { rendersTemplates } from "../tools.ts";

interface Rendered {
  readonly stream: Stream;
  /** What keeps the text from being all that Helm prints. */
  readonly faults: readonly Gap[];
  readonly findings: readonly PlacedFinding[];
  /** No values have been given, and the result shows it. */
  readonly lacksValues: boolean;
  readonly printsNothing: boolean;
  readonly unchecked: readonly string[];
  /** Helm would also hold the values against the chart's schema. */
  readonly skipsValuesSchema: boolean;
}

const NO_MARKS = new Int32Array();

/** A rendered document as the middle pane shows it, with each word linked to itself. */
export function asRendered(text: string): StoredView {
  const links: number[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    links.push(index, index + word.length, index, index + word.length);
  }
  // The pane takes only line feeds, and the offsets must stay.
  const shown = text.replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  return { text: shown, links: Int32Array.from(links), marks: NO_MARKS };
}

export const lossesOf = ({ faults }: Rendered): Loss[] =>
  faults.map(({ message }) => ({ why: message }));

const note = (text: string): Phrase => ({ tone: "note", text });

const NEEDS_VALUES = note("Needs values");

/** A value that was changed before it was printed leaves no trace in the result. */
const isSound = ({ findings }: Rendered): boolean =>
  findings.every(({ finding }) => finding.severity === "note");

const parses = ({ stream }: Rendered): boolean =>
  stream.documents.every((_, index) => stream.analysis(index).status !== "broken");

function renderVerdict(rendering: Rendered): Phrase {
  const { faults, lacksValues } = rendering;
  if (faults.some(({ kind }) => kind === "refused"))
    return { tone: "error", text: "Refused: does not render" };
  if (faults.some(({ kind }) => kind === "missing-define")) return note("Needs a helper");
  if (faults.length > 0) return note("Not fully rendered");
  if (lacksValues) return NEEDS_VALUES;
  // Helm parses what it has rendered before it prints any of it.
  if (!parses(rendering)) return { tone: "error", text: "Refused: result is not YAML" };
  if (rendering.printsNothing) return note("Prints nothing");
  if (rendering.skipsValuesSchema) return note("Renders, schema unchecked");
  const isWhole = isSound(rendering) && rendering.unchecked.length === 0;
  return { tone: isWhole ? "ok" : "note", text: "Renders" };
}

/** A verdict on the result. It has no tick while that is not whole, or not what was meant. */
export function templatePhrases(
  ofResult: readonly Phrase[],
  rendering: Rendered,
): readonly Phrase[] {
  const has = (tone: Phrase["tone"]): boolean => ofResult.some((each) => each.tone === tone);
  // What comes of stand-ins says nothing about the template.
  if (rendering.lacksValues) return [NEEDS_VALUES];
  if (has("error")) return ofResult;
  if (rendering.faults.length > 0) return [note("Not fully rendered")];
  if (rendering.printsNothing) return [note("Nothing to read")];
  if (has("warning") || ofResult.length === 0) return ofResult;
  if (!isSound(rendering)) return [note("No error, but see Findings")];
  return has("ok") && rendering.unchecked.length > 0 ? [NEEDS_VALUES] : ofResult;
}

export function templateCard(card: Card, rendering: Rendered): Card {
  const phrases = rendersTemplates(card.reader)
    ? [renderVerdict(rendering)]
    : templatePhrases(card.phrases, rendering);
  return phrases === card.phrases ? card : { ...card, phrases, differs: false };
}

/** The same for the sentences under the stored pane. */
function verdictOf(ofResult: readonly Phrase[], rendering: Rendered): readonly Phrase[] {
  const [fault] = rendering.faults;
  if (fault) {
    const refusals = rendering.lacksValues ? [] : ofResult.filter(({ tone }) => tone === "error");
    return [
      { tone: fault.kind === "refused" ? "error" : "note", text: fault.message },
      ...refusals,
    ];
  }
  if (rendering.lacksValues) return [note("Fill in the Values for a verdict.")];
  const doubt = !isSound(rendering)
    ? "the result may not be what you meant: see Findings"
    : rendering.unchecked.length > 0 && "some values were not given";
  return ofResult.map((phrase) =>
    doubt && phrase.tone === "ok" ? note(`No error, but ${doubt}.`) : phrase,
  );
}

/** The summary of the rendered text, with the findings at their causes and what was not rendered. */
export function templateSummary(summary: Summary, rendering: Rendered, reader: Reader): Summary {
  const { faults, lacksValues, unchecked } = rendering;
  const findings = { error: 0, warning: 0, note: 0 };
  for (const { finding } of rendering.findings) findings[finding.severity]++;
  const isText = rendersTemplates(reader);
  return {
    ...summary,
    ...(isText && { unanswered: undefined }),
    ...((isText || lacksValues) && { refusals: emptySample(), notes: [] }),
    findings,
    unlisted: 0,
    fixable: 0,
    suggested: rendering.findings.filter(({ finding }) => finding.fixes.length > 0).length,
    wrappable: false,
    // Findings lists every gap, and the other losses may only be their stand-ins.
    ...(faults.length > 0 && {
      losses: { count: faults.length, first: lossesOf(rendering).slice(0, 1) },
    }),
    ...(unchecked.length > 0 && { notChecked: `Not checked: ${unchecked.join(", ")}.` }),
    cards: summary.cards.map((card) => templateCard(card, rendering)),
    columns: summary.columns.filter((each) => !rendersTemplates(each)),
    verdict: verdictOf(isText ? [] : summary.verdict, rendering),
  };
}
