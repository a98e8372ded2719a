import {
  type Conversion,
  type DocumentAnalysis,
  type DocumentSpan,
  type Reader,
  READERS,
  type Verdict,
} from "../core/index.ts";
import { perObject } from "./perObject.ts";
import type { Loss, RefusedDocument, Summary, Tally } from "./protocol.ts";
import { addTo, emptySample, type Sampler } from "./sample.ts";
import { isOutdated, type Shown } from "./shown.ts";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const MOST_NOTES = 8;
const MOST_KINDS = 8;

const countFindings = perObject(({ findings }: DocumentAnalysis) => {
  const counts = { error: 0, warning: 0, note: 0, fixable: 0, suggested: 0 };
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

function tallyOf(analyses: readonly DocumentAnalysis[], reader: Reader): Tally {
  const tally: Writable<Tally> = {
    refused: 0,
    changed: 0,
    emptied: 0,
    dropped: 0,
    refusedDocuments: 0,
    answeredDocuments: 0,
  };
  for (const { verdicts } of analyses) {
    const verdict = verdicts[reader];
    tally.refused += verdict.refused;
    tally.changed += verdict.changed;
    tally.emptied += verdict.emptied;
    tally.dropped += verdict.dropped;
    if (verdict.refusal !== undefined) tally.refusedDocuments++;
    if (verdict.notApplicable === undefined) tally.answeredDocuments++;
    tally.notApplicable ??= verdict.notApplicable;
  }
  return tally;
}

function refusalOf(title: string, verdict: Verdict, span: DocumentSpan): RefusedDocument {
  const lines = Int32Array.from(verdict.refusedLines).map((line) => span.line + line);
  return { title, message: verdict.refusal ?? "", lines };
}

export function addLosses(losses: Sampler<Loss>, converted: Conversion, span: DocumentSpan): void {
  addTo(losses, converted.losses, ({ line, why }) => ({ line: span.line + line, why }));
}

export function summarise(
  shown: readonly Shown[],
  spans: readonly DocumentSpan[],
  reader: Reader,
): Summary {
  const analyses: DocumentAnalysis[] = [];
  const kinds = new Set<string>();
  const unknownKinds = new Set<string>();
  let pastLimit: Loss | undefined;
  const findings = { error: 0, warning: 0, note: 0 };
  const refusals = emptySample<RefusedDocument>();
  const losses = emptySample<Loss>();
  const notes = new Set<string>();
  const sums = {
    broken: 0,
    outdated: 0,
    values: 0,
    comments: 0,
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
    const { analysis, converted } = entry.results;
    sums.values += analysis.values;
    sums.comments += analysis.comments;
    sums.droppedComments += converted.droppedComments;
    sums.expandsAliases ||= converted.firstAnchor !== undefined;
    if (analysis.findings.length > 0) {
      const counts = countFindings(analysis);
      findings.error += counts.error;
      findings.warning += counts.warning;
      findings.note += counts.note;
      sums.fixable += counts.fixable;
      sums.suggested += counts.suggested;
      sums.questions += countQuestions(converted).all;
      sums.openQuestions += countQuestions(converted).open;
      addLosses(losses, converted, span);
    }
    if (analysis.status === "empty") return;
    analyses.push(analysis);
    if (analysis.status === "broken") sums.broken++;
    if (isOutdated(entry)) sums.outdated++;
    const kind = analysis.kind ?? analysis.title;
    if (kind && kinds.size < MOST_KINDS) kinds.add(kind);
    if (analysis.takenAs === "unknown-kind" && unknownKinds.size < MOST_KINDS)
      unknownKinds.add(kind);

    const [limit] = converted.losses;
    if (limit?.rule === "limit" && analysis.verdicts[reader].notApplicable !== undefined) {
      pastLimit ??= { line: span.line + limit.line, why: limit.why };
    }
    const verdict = analysis.verdicts[reader];
    if (verdict.refusal !== undefined) {
      addTo(refusals, [verdict], () => refusalOf(analysis.title, verdict, span));
    }
    for (const note of verdict.notes) if (notes.size < MOST_NOTES) notes.add(note);
  });

  const only = analyses.length === 1 ? analyses[0] : undefined;
  const tallies = READERS.map((each) => [each, tallyOf(analyses, each)]);
  return {
    ...sums,
    documents: analyses.length,
    takenAs: only?.takenAs,
    pastLimit,
    title: only?.title ?? [...kinds].join(", "),
    unknownKinds: [...unknownKinds],
    findings,
    tallies: Object.fromEntries(tallies) as Summary["tallies"],
    refusals,
    losses,
    notes: [...notes],
  };
}
