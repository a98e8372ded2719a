import {
  type DocumentSpan,
  type Finding,
  type RuleId,
  ruleById,
  type Severity,
  type Span,
} from "../../core/index.ts";
import { Listing } from "./listing.ts";

/** A line of a report on what to write: a sure fix, a suggestion, or an answer to a question. */
export interface FixLine {
  readonly label: "fix" | "suggestion" | "either" | "or";
  readonly text: string;
}

/** Something to say about a place in a file, before secrets are masked. Offsets are the file's. */
export interface Remark extends Span {
  readonly rule:
    RuleId | "encoding" | "encrypted" | "read-back" | "anchors" | "comments" | "not-json";
  readonly severity: Severity;
  /** It may quote the file. */
  readonly message: string;
  /** What to say instead if `message` might give away a secret. */
  readonly withoutValues: string;
  /** What to do next. It never quotes the file. */
  readonly advice?: string;
  /** What to write instead, for a remark that has no finding. It may quote the file. */
  readonly fixLines?: readonly FixLine[];
  /** The finding behind it, whose offsets count from the start of `document`. */
  readonly finding?: Finding;
  readonly document?: DocumentSpan;
}

export function remarkOn(finding: Finding, document: DocumentSpan): Remark {
  const { rule, severity, message } = finding;
  const [from, to] = [document.from + finding.from, document.from + finding.to];
  const withoutValues = ruleById(rule).summary;
  return { from, to, rule, severity, message, withoutValues, finding, document };
}

/** An error in our own words, which quote nothing. */
export const errorAt = (span: Span, rule: Remark["rule"], message: string): Remark => ({
  from: span.from,
  to: span.to,
  rule,
  severity: "error",
  message,
  withoutValues: message,
});

const START = { from: 0, to: 0 };

export const errorOnFile = (rule: Remark["rule"], message: string): Remark =>
  errorAt(START, rule, message);

export const UNDECODED =
  "The file has bytes that are not valid in its encoding, and rewriting it would lose them. Save it as UTF-8.";

/** What there is to say about one file. */
export interface FileRemarks {
  readonly path: string;
  readonly text: string;
  readonly remarks: readonly Remark[];
  /** Spans that only another file shows to be secret. They may be unsorted and overlap. */
  readonly secrets?: readonly Span[];
}

export const listed = (remarks: readonly Remark[]): Remark[] => new Listing(remarks).listed;
