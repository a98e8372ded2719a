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
  /** It prints values, and none have been given. */
  readonly lacksValues: boolean;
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

const NEEDS_VALUES: Phrase = { tone: "note", text: "Needs values" };

/** A value that was changed before it was printed leaves no trace in the result. */
const isSound = ({ findings }: Rendered): boolean =>
  findings.every(({ finding }) => finding.severity === "note");

const parses = ({ stream }: Rendered): boolean =>
  stream.documents.every((_, index) => stream.analysis(index).status !== "broken");

function renderVerdict(rendering: Rendered): Phrase {
  const { faults, lacksValues } = rendering;
  if (faults.some(({ kind }) => kind === "refused"))
    return { tone: "error", text: "Refused: does not render" };
  if (faults.some(({ kind }) => kind === "missing-define"))
    return { tone: "note", text: "Needs a helper" };
  if (faults.length > 0) return { tone: "note", text: "Not fully rendered" };
  if (lacksValues) return NEEDS_VALUES;
  // Helm parses what it has rendered before it prints any of it.
  if (!parses(rendering)) return { tone: "error", text: "Refused: result is not YAML" };
  return { tone: isSound(rendering) ? "ok" : "note", text: "Renders" };
}

/** A card about the result. It has no tick while the result is not whole, or not what was meant. */
export function templateCard(card: Card, rendering: Rendered): Card {
  const saying = (phrase: Phrase): Card => ({ ...card, phrases: [phrase], differs: false });
  const has = (tone: Phrase["tone"]): boolean => card.phrases.some((each) => each.tone === tone);
  if (rendersTemplates(card.reader)) return saying(renderVerdict(rendering));
  // What comes of stand-ins says nothing about the template.
  if (rendering.lacksValues) return saying(NEEDS_VALUES);
  if (has("error")) return card;
  if (rendering.faults.length > 0) return saying({ tone: "note", text: "Not fully rendered" });
  return has("ok") && !isSound(rendering)
    ? saying({ tone: "note", text: "No error, but see Findings" })
    : card;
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
  if (rendering.lacksValues) return [{ tone: "note", text: "Fill in the Values for a verdict." }];
  if (isSound(rendering)) return ofResult;
  return ofResult.map((phrase) =>
    phrase.tone === "ok"
      ? { tone: "note", text: "No error, but the result may not be what you meant: see Findings." }
      : phrase,
  );
}

/** The summary of the rendered text, with the findings at their causes and what was not rendered. */
export function templateSummary(summary: Summary, rendering: Rendered, reader: Reader): Summary {
  const { faults, lacksValues } = rendering;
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
      notChecked: "Not checked: what was not rendered.",
    }),
    cards: summary.cards.map((card) => templateCard(card, rendering)),
    columns: summary.columns.filter((each) => !rendersTemplates(each)),
    verdict: verdictOf(isText ? [] : summary.verdict, rendering),
  };
}
