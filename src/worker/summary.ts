import {
  type Conversion,
  type DocumentAnalysis,
  type DocumentSpan,
  type Reader,
  READER_INFO,
  type Verdict,
} from "../core/index.ts";
import { perObject } from "./perObject.ts";
import type { Card, Loss, RefusedDocument, Summary } from "./protocol.ts";
import { addTo, emptySample, type Sampler } from "./sample.ts";
import { isOutdated, type Results, type Shown } from "./shown.ts";
import { Tally } from "./tally.ts";
import { TOOLS, variantsOf } from "./tools.ts";
import { cardOf, inFull } from "./verdicts.ts";
import { figure } from "./wording.ts";

const MOST_NAMED = 8;

const countFindings = perObject(({ findings, unlisted }: DocumentAnalysis) => {
  const { error = 0, warning = 0, note = 0 } = unlisted ?? {};
  const counts = {
    error,
    warning,
    note,
    unlisted: error + warning + note,
    fixable: 0,
    suggested: 0,
  };
  for (const finding of findings) {
    counts[finding.severity]++;
    const [fix] = finding.fixes;
    if (fix) counts[fix.sure ? "fixable" : "suggested"]++;
  }
  return counts;
});

const countQuestions = perObject(({ questions }: Conversion) => ({
  all: new Set(questions.map((asked) => asked.finding)).size,
  open: new Set(questions.filter((asked) => asked.open).map((asked) => asked.finding)).size,
}));

function refusalOf(title: string, verdict: Verdict, span: DocumentSpan): RefusedDocument {
  const lines = Int32Array.from(verdict.refusedLines).map((line) => span.line + line);
  return { title, message: verdict.refusal ?? "", lines };
}

export function addLosses(losses: Sampler<Loss>, converted: Conversion, span: DocumentSpan): void {
  addTo(losses, converted.losses, ({ line, why }) => ({ line: span.line + line, why }));
}

/** The first few different words of all documents. */
function gather(
  all: readonly Results[],
  wordsOf: (each: Results) => readonly string[] | undefined,
): string[] {
  const words = new Set<string>();
  for (const each of all) for (const word of wordsOf(each) ?? []) words.add(word);
  return [...words].slice(0, MOST_NAMED);
}

function notChecked(all: readonly Results[], unchecked: readonly string[]): string | undefined {
  if (unchecked.length === 0) return undefined;
  const sentence = `Not checked: ${unchecked.join(", ")}.`;
  let [objects, untyped] = [0, 0];
  for (const { analysis } of all) {
    objects += analysis.objects;
    untyped += analysis.withoutSchema.length;
  }
  if (untyped === 0) return sentence;
  const kinds = gather(all, ({ analysis }) => analysis.withoutSchema).join(", ");
  const share = `${figure(untyped)} of ${figure(objects)} objects ${untyped > 1 ? "have" : "has"} `;
  const counted = objects > 1 ? sentence.replace("no schema", `${share}$&`) : sentence;
  return `${counted} Drop a CRD here for ${kinds}.`;
}

/** A reader that changes values silently beside one that refuses them, the chosen one included. */
function columnsOf(cards: readonly Card[], chosen: Reader): Reader[] {
  const answering = cards
    .filter(({ reader, phrases }) => phrases.length > 0 && !READER_INFO[reader].deferred)
    .map(({ reader }) => reader);
  const main = answering.includes(chosen) ? chosen : (answering[0] ?? chosen);
  const others = answering.filter((reader) => reader !== main);
  const isStrict = (reader: Reader): boolean => READER_INFO[reader].reachesServer === true;
  const other = others.find((reader) => isStrict(reader) !== isStrict(main)) ?? others[0];
  return answering.filter((reader) => reader === main || reader === other);
}

function verdictsOf(
  all: readonly Results[],
  reader: Reader,
): Pick<Summary, "cards" | "columns" | "verdict" | "unanswered" | "notes"> {
  const cards = TOOLS.filter(
    (first) => !READER_INFO[first].deferred || variantsOf(first).includes(reader),
  ).map((first) => cardOf(all, first, reader));
  const tally = new Tally(all, reader);
  return {
    cards,
    columns: columnsOf(cards, reader),
    verdict: inFull(tally, reader, notChecked(all, [...tally.unchecked])),
    unanswered: tally.answered === 0 ? tally.notApplicable : undefined,
    notes: gather(all, ({ verdicts }) => verdicts[reader]?.notes),
  };
}

export function summarise(
  shown: readonly Shown[],
  spans: readonly DocumentSpan[],
  reader: Reader,
): Summary {
  const all: Results[] = [];
  const typedBy = new Set<string>();
  let pastLimit: Summary["pastLimit"];
  const findings = { error: 0, warning: 0, note: 0 };
  const refusals = emptySample<RefusedDocument>();
  const losses = emptySample<Loss>();
  const sums = {
    broken: 0,
    outdated: 0,
    values: 0,
    comments: 0,
    unlisted: 0,
    fixable: 0,
    suggested: 0,
    questions: 0,
    openQuestions: 0,
    droppedComments: 0,
    expandsAliases: false,
  };
  shown.forEach((entry, index) => {
    const span = spans[index];
    if (!entry.results || !span) return;
    const { analysis, converted, verdicts } = entry.results;
    sums.values += analysis.values;
    sums.comments += analysis.comments;
    sums.droppedComments += converted.droppedComments;
    sums.expandsAliases ||= converted.firstAnchor !== undefined;
    if (analysis.findings.length > 0) {
      const counts = countFindings(analysis);
      findings.error += counts.error;
      findings.warning += counts.warning;
      findings.note += counts.note;
      sums.unlisted += counts.unlisted;
      sums.fixable += counts.fixable;
      sums.suggested += counts.suggested;
      sums.questions += countQuestions(converted).all;
      sums.openQuestions += countQuestions(converted).open;
    }
    if (converted.losses.length > 0) addLosses(losses, converted, span);
    if (analysis.status === "empty") return;
    all.push(entry.results);
    if (analysis.status === "broken") sums.broken++;
    if (isOutdated(entry)) sums.outdated++;
    if (analysis.typedBy) typedBy.add(analysis.typedBy);
    if (analysis.pastLimit) {
      pastLimit ??= { ...analysis.pastLimit, line: span.line + analysis.pastLimit.line };
    }
    const verdict = verdicts[reader];
    if (verdict?.state === "refused") {
      addTo(refusals, [verdict], () => refusalOf(analysis.title, verdict, span));
    }
  });

  const only = all.length === 1 ? all[0]?.analysis : undefined;
  return {
    ...sums,
    ...verdictsOf(all, reader),
    documents: all.length,
    title: only?.title ?? "",
    wrappable: only?.wrappable ?? false,
    typedBy: [...typedBy].slice(0, MOST_NAMED),
    notChecked: notChecked(
      all,
      gather(all, ({ analysis }) => analysis.unchecked),
    ),
    pastLimit,
    findings,
    refusals,
    losses,
  };
}
