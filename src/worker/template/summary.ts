import type { Reader, StoredView } from "../../core/index.ts";
import type { Gap } from "../../core/template/index.ts";
import type { Card, Loss, Phrase, PlacedFinding, Summary } from "../protocol.ts";
import { addTo, emptySample } from "../sample.ts";
import { rendersTemplates } from "../tools.ts";

interface Rendered {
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

function renderVerdict({ faults }: Rendered): Phrase {
  if (faults.length === 0) return { tone: "ok", text: "Renders" };
  if (faults.some(({ kind }) => kind === "refused"))
    return { tone: "error", text: "Refused: does not render" };
  const isDefineMissing = faults.some(({ kind }) => kind === "missing-define");
  return { tone: "note", text: isDefineMissing ? "Needs a helper" : "Not fully rendered" };
}

/** A card about the result. It has no tick while the result is not whole. */
export function templateCard(card: Card, rendering: Rendered): Card {
  const isWhole = rendering.faults.length === 0;
  if (rendersTemplates(card.reader)) {
    const isSound = rendering.findings.every(({ finding }) => finding.severity === "note");
    const { tone, text } = renderVerdict(rendering);
    return { ...card, phrases: [{ tone: tone === "ok" && !isSound ? "note" : tone, text }] };
  }
  // What comes of stand-ins says nothing about the template.
  if (rendering.lacksValues)
    return { ...card, phrases: [{ tone: "note", text: "Needs values" }], differs: false };
  if (isWhole || card.phrases.some(({ tone }) => tone === "error")) return card;
  return { ...card, phrases: [{ tone: "note", text: "Not fully rendered" }], differs: false };
}

/** The summary of the rendered text, with the findings at their causes and what was not rendered. */
export function templateSummary(summary: Summary, rendering: Rendered, reader: Reader): Summary {
  const { faults } = rendering;
  const findings = { error: 0, warning: 0, note: 0 };
  for (const { finding } of rendering.findings) findings[finding.severity]++;
  const losses = emptySample<Loss>();
  addTo(losses, [...lossesOf(rendering), ...summary.losses.first], (loss) => loss);
  losses.count += summary.losses.count - summary.losses.first.length;
  const stopped = faults.slice(0, 1).map(({ kind, message }): Phrase => ({
    tone: kind === "refused" ? "error" : "note",
    text: message,
  }));
  const isText = rendersTemplates(reader);
  const own = summary.verdict.filter(
    ({ tone }) => !isText && (faults.length === 0 || tone !== "ok"),
  );
  return {
    ...summary,
    ...(isText && { refusals: emptySample(), unanswered: undefined, notes: [] }),
    findings,
    unlisted: 0,
    fixable: 0,
    suggested: rendering.findings.filter(({ finding }) => finding.fixes.length > 0).length,
    wrappable: false,
    losses,
    cards: summary.cards.map((card) => templateCard(card, rendering)),
    columns: summary.columns.filter((each) => !rendersTemplates(each)),
    verdict: [...stopped, ...own],
    notChecked: faults.length > 0 ? "Not checked: what was not rendered." : summary.notChecked,
  };
}
