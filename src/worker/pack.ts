import type { DocumentAnalysis, Finding } from "../core/index.ts";
import { perObject } from "./perObject.ts";
import { FINDING, type PackedDocument, QUESTION, SEVERITIES } from "./protocol.ts";
import { isOutdated, NONE, type Results, type Shown } from "./shown.ts";

export function packFindings(findings: readonly Finding[]): Int32Array {
  if (findings.length === 0) return NONE;
  const packed = new Int32Array(findings.length * FINDING.size);
  findings.forEach((finding, index) => {
    const at = index * FINDING.size;
    packed[at + FINDING.severity] = SEVERITIES.indexOf(finding.severity);
    packed[at + FINDING.from] = finding.from;
    packed[at + FINDING.to] = finding.to;
  });
  return packed;
}

const packedFindingsOf = perObject(({ findings }: DocumentAnalysis) => packFindings(findings));

function packQuestions({ analysis, converted }: Results): { marks: Int32Array; labels: string } {
  if (converted.questions.length === 0) return { marks: NONE, labels: "" };
  const marks = new Int32Array(converted.questions.length * QUESTION.size);
  let labels = "";
  converted.questions
    .toSorted((a, b) => a.from - b.from)
    .forEach((asked, index) => {
      const finding = analysis.findings[asked.finding];
      const at = index * QUESTION.size;
      marks[at + QUESTION.answeredText] = Number(asked.answer === "text");
      marks[at + QUESTION.from] = asked.from;
      marks[at + QUESTION.to] = asked.to;
      marks[at + QUESTION.source] = finding?.from ?? 0;
      marks[at + QUESTION.open] = Number(asked.open);
      marks[at + QUESTION.textLabel] = labels.length;
      labels += finding?.question?.choices.text.label ?? "";
      marks[at + QUESTION.valueLabel] = labels.length;
      labels += finding?.question?.choices.value.label ?? "";
      marks[at + QUESTION.labelsEnd] = labels.length;
    });
  return { marks, labels };
}

export function pack(entry: Shown): PackedDocument {
  const { results, view } = entry;
  // Links and questions point into the source, so an earlier view has none.
  const fresh = view === results;
  const { marks, labels } = fresh ? packQuestions(results) : { marks: NONE, labels: "" };
  return {
    length: entry.length,
    fresh,
    outdated: isOutdated(entry),
    refused: fresh && results.verdicts[results.reader]?.state === "refused",
    brokenAt:
      fresh && results.analysis.status === "broken" ? results.converted.losses[0]?.line : undefined,
    findings: results ? packedFindingsOf(results.analysis) : NONE,
    stored: {
      length: view.stored.text.length,
      links: fresh ? view.stored.links : NONE,
      marks: view.stored.marks.length > 0 ? view.stored.marks : NONE,
    },
    converted: {
      length: view.converted.text.length,
      links: fresh ? view.converted.links : NONE,
      marks,
    },
    labels,
  };
}
