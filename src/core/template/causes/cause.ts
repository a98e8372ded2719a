import type { Stream } from "../../analysis.ts";
import type { RuleId } from "../../findings/rules.ts";
import type { Finding, Fix, Severity } from "../../findings/types.ts";
import { type Edit, shift, type Span } from "../../text/span.ts";
import type { Location, ValueOrigin } from "../types.ts";

/** A finding of the rendered text. Its span counts from the start of that text. */
export interface Symptom extends Span {
  readonly finding: Finding;
  /** Its document's span. */
  readonly document: Span;
  readonly isBroken: boolean;
}

/** Edits of one file. */
export interface Suggestion {
  readonly label: string;
  readonly file: string;
  readonly edits: readonly Edit[];
}

/** What a check returns. It becomes a finding in the file that `at` names. */
export interface Cause {
  readonly rule: RuleId;
  readonly at: Location;
  /** In place of that of the gravest symptom, or of the rule. */
  readonly severity?: Severity;
  readonly why: string;
  /** From the value to what is stored. */
  readonly journey?: readonly string[];
  /** Follows the journey in the message. */
  readonly advice: string;
  readonly suggestions?: readonly Suggestion[];
  readonly value?: ValueOrigin;
  readonly rendered?: Span;
  /** The symptoms that it accounts for, which are then not reported themselves. */
  readonly explains?: readonly Symptom[];
}

export function symptomsOf(stream: Stream): Symptom[] {
  return stream.documents.flatMap((document, index) => {
    const { findings, status } = stream.analysis(index);
    return findings.map((finding) => ({
      ...shift({ from: finding.from, to: finding.to }, document.from),
      finding,
      document,
      isBroken: status === "broken",
    }));
  });
}

export const isGrave = ({ finding }: Symptom): boolean => finding.severity !== "note";

export const touches = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

export const insertAt = (at: number, insert: string): Edit => ({ from: at, to: at, insert });

/** Of a question, the answer that keeps the text as it was written. */
export const fixesOf = ({ question, fixes }: Finding): readonly Fix[] =>
  question?.choices.text.fix ? [question.choices.text.fix] : fixes;
