import type { Outcome, Reader } from "../readers/types.ts";
import type { Edit, Span } from "../text/span.ts";
import type { RuleId } from "./rules.ts";

/** Error: a reader refuses it. Warning: stored other than meant. Note: only other tools differ. */
export type Severity = "error" | "warning" | "note";

/** Lines that follow one another, before and after a fix. Long ones are cut around the edit. */
export interface LineChange {
  /** The first of them, from 0. */
  readonly line: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** The smallest edit of the user's own text that mends a finding. */
export interface Fix {
  /** For a button, such as "Quote". */
  readonly label: string;
  /** Fix all makes only sure fixes. Any other is a suggestion, made only by its own click. */
  readonly sure: boolean;
  /** Sorted and not overlapping. */
  readonly edits: readonly Edit[];
  /** The first changed line as it will read, without its indent unless that is what changes. */
  readonly preview: string;
  /** The first dozen changed lines. */
  readonly changes: readonly LineChange[];
  readonly linesNotShown: number;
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
  /** The choice is not between text and value, so one answer for all questions leaves it open. */
  readonly askedAlone: boolean;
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
  /** One sure fix, or any number of suggestions with the likeliest first. None for a question. */
  readonly fixes: readonly Fix[];
  readonly question?: Question;
}
