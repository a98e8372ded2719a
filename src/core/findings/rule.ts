import type { ProblemCode } from "../parse/tree.ts";
import type { Outcome } from "../readers/types.ts";
import type { Format, Meant } from "../render/types.ts";
import type { FieldKind, Place } from "../schema/types.ts";
import type { Edit, Span } from "../text/span.ts";
import type { RuleContext } from "./context.ts";
import type { ProblemSite } from "./syntax/site.ts";
import type { Answer, Finding, Severity } from "./types.ts";

/** One way to mend something: in the user's text, in a conversion, or both. */
export interface Correction {
  /** For a button, such as "Quote". */
  readonly label: string;
  /** Sorted and not overlapping. With none, no fix is offered. */
  readonly edits?: readonly Edit[];
  /** Set only in the four cases that docs/rules.md lists. Any other fix is a suggestion. */
  readonly sure?: boolean;
  /** What a conversion writes at the report's place, if this is sure or is a question's answer. */
  readonly meant?: Meant;
}

/** The two things that a text may mean. */
export interface Ambiguity extends Readonly<Record<Answer, Correction>> {
  readonly preselected: Answer;
  readonly preselectedForHelm?: Answer;
  /** The choice is not between text and value, so one answer for all questions leaves it open. */
  readonly askedAlone?: boolean;
}

/** What a rule's check returns. It becomes a plain-data finding. */
export interface Report extends Span {
  /** The cause in a few words, for a table cell. */
  readonly why: string;
  /** As a function, it is worded only if the finding is listed. */
  readonly message: string | (() => string);
  /** The value that it is about, or whose key it is about. */
  readonly place?: Place;
  /** In place of the rule's own. */
  readonly severity?: Severity;
  /** What the readers do, for a fault that comes before them and that they therefore keep. */
  readonly outcome?: Outcome;
  /** The value decodes, and the server then refuses it. */
  readonly failsValidation?: boolean;
  /** For a report from a document inside this one, which has no place here. */
  readonly inner?: Pick<Finding, "field" | "outcomes" | "silent">;
  /** One sure fix, or any number of suggestions with the likeliest first. */
  readonly fixes?: readonly Correction[];
  readonly question?: Ambiguity;
  /** A conversion, to any format or to these, would drop or bury it. */
  readonly loss?: boolean | readonly Format[];
  /** It is only a loss: the text itself is right, so it is not listed among the findings. */
  readonly lossOnly?: boolean;
  /** What other rules report inside this place, or in this span, is only an effect of it. */
  readonly masks?: "inside" | Span;
}

/** How a value reads. A string is "plain", "quoted" or "block" by the way it is written. */
export type ValueKind =
  "plain" | "quoted" | "block" | "boolean" | "number" | "null" | "list" | "map";

/** Something that few places have. */
export type Trait =
  /** A likely reader changes, drops or refuses it, or syntax swallows some of it. */
  | "not-kept"
  | "tag-or-anchor"
  | "unknown-field"
  /** Its key is stored under another name than was written. */
  | "renamed-key"
  /** Another entry of the same name overrides it. Only the visitors that ask for these see them. */
  | "overridden"
  /** Something else fills it in later. Only the visitors that ask for these see them. */
  | "placeholder";

export type TextCondition = string | RegExp | ((context: RuleContext) => boolean);

/** A check, and the places that it is called for: those that meet every condition given. */
export interface PlaceVisitor {
  readonly is?: readonly ValueKind[];
  /** The kinds of field. */
  readonly in?: readonly FieldKind[];
  /** What it stands in. */
  readonly under?: "list" | "map";
  readonly has?: Trait;
  /** Only in documents whose text holds this, or passes this test. */
  readonly ifText?: TextCondition;
  readonly check: (place: Place, context: RuleContext) => Report | undefined;
}

/** Explains why a document does not parse. Of those that can, the first in the list of rules does. */
export interface ProblemVisitor {
  readonly codes?: readonly ProblemCode[];
  readonly check: (site: ProblemSite, context: RuleContext) => Report | undefined;
}

export interface Rule<Id extends string = string> {
  readonly id: Id;
  /** One sentence. It holds none of the user's text, and so can stand in a public log. */
  readonly summary: string;
  /** A few sentences of plain text: why it happens, and what to do about it. Empty on the page. */
  readonly help: string;
  /** A warning becomes an error where a likely reader refuses the place. */
  readonly severity: Severity;
  /** Rules that only see an effect of this one, where both report on one key or one value. */
  readonly supersedes?: readonly Rule[];
  /** It says nothing of a key or a value on which a rule that is no fallback has found a fault. */
  readonly fallback?: boolean;
  /** The tools say nothing clear of this cause, so it is named even where only values are asked for. */
  readonly hiddenCause?: boolean;
  readonly places?: readonly PlaceVisitor[];
  readonly problems?: readonly ProblemVisitor[];
  /** Called once for each document that parses and is not empty. */
  readonly document?: (root: Place, context: RuleContext) => readonly Report[] | Report | undefined;
  /** Called for a document that parses and has no content. */
  readonly emptyDocument?: (context: RuleContext) => Report | undefined;
}

/** Keeps the id's literal type, from which `RuleId` is derived. */
export const defineRule = <const Id extends string>(rule: Rule<Id>): Rule<Id> => rule;

/** A report with the rule that made it. */
export interface Diagnostic {
  readonly rule: Rule;
  readonly report: Report;
  /** In a document that does not parse: the recovered one, to which the report's place belongs. */
  readonly context?: RuleContext;
}

export function isAboutKey({ place, from }: Pick<Report, "place" | "from">): boolean {
  const key = place?.entry?.key;
  return key !== undefined && from >= key.from && from < key.to;
}

/** A key can be renamed or lost whatever becomes of its value, so the two are judged apart. */
export const isAboutKeyAlone = (report: Report): boolean =>
  report.outcome !== undefined && isAboutKey(report);
