import type { Outcome, Reader } from "../readers/types.ts";
import type { Edit, Span } from "../text/span.ts";
import type { RuleId } from "./rules.ts";

/** Error: a reader refuses it. Warning: stored other than meant. Note: only other tools differ. */
export type Severity = "error" | "warning" | "note";

/** The smallest edit of the user's own text that mends a finding. */
export interface Fix {
  /** For a button, such as "Quote". */
  readonly label: string;
  /** Sorted and not overlapping. */
  readonly edits: readonly Edit[];
  /** The first changed line as it will read, without its indent unless that is what changes. */
  readonly preview: string;
}

/** "text" is the value as written; "value" is the value as it is read today. */
export type Answer = "text" | "value";

export interface Choice {
  /** Such as `the text "~"` or `delete the key`. */
  readonly label: string;
  /** Absent when the text already says this. */
  readonly fix?: Fix;
}

/** A value whose meaning cannot be known from the text. Its finding's `from` identifies it. */
export interface Question {
  readonly choices: Readonly<Record<Answer, Choice>>;
  /** The likelier answer. Under the `helm` reader it is `preselectedForHelm`. */
  readonly preselected: Answer;
  readonly preselectedForHelm: Answer;
}

/** A place where text and outcome differ or will surprise. Positions count within its document. */
export interface Finding extends Span {
  readonly rule: RuleId;
  readonly severity: Severity;
  /** From 0. */
  readonly line: number;
  /** From 0. */
  readonly column: number;
  /** Such as `data.country`; empty where there is no field. */
  readonly field: string;
  /** What was written, cut to a short line. */
  readonly wrote: string;
  /** The cause in a few words, for a table cell. */
  readonly why: string;
  /** What was written, what it became, what the field needs and which readers do it. */
  readonly message: string;
  /** Some reader stores something other than what was written, without a word. */
  readonly silent: boolean;
  /** For each reader that has an answer about this value. */
  readonly outcomes: Readonly<Partial<Record<Reader, Outcome>>>;
  /** A finding has a fix, a question, or neither. */
  readonly fix?: Fix;
  readonly question?: Question;
}
