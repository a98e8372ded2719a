import type { Outcome } from "../readers/types.ts";
import type { Meant } from "../render/types.ts";
import type { Place } from "../schema/types.ts";
import type { Edit, Span } from "../text/span.ts";
import type { Correction } from "./rule.ts";
import type { RuleId } from "./rules.ts";
import type { RuleContext } from "./context.ts";
import type { Answer, Severity } from "./types.ts";

/** One way to mend something: in the user's text, in a conversion, or both. */
export interface Remedy {
  readonly label: string;
  readonly edits?: readonly Edit[];
  readonly meant?: Meant;
}

export interface Dilemma extends Readonly<Record<Answer, Remedy>> {
  readonly preselected: Answer;
  readonly preselectedForHelm?: Answer;
}

/** What a rule sees. It becomes a plain-data finding, and tells the conversion what was meant. */
export interface Observation extends Span {
  readonly rule: RuleId;
  readonly why: string;
  readonly message: string;
  readonly place?: Place;
  /** By default an error if a reader refuses the place, and otherwise a warning. */
  readonly severity?: Severity;
  /** What every reader does, for a fault that comes before the readers and so is kept by them. */
  readonly outcome?: Outcome;
  readonly remedy?: Remedy;
  readonly fixes?: readonly Correction[];
  readonly dilemma?: Dilemma;
  /** A conversion would drop or bury it. */
  readonly loss?: boolean;
}

export function isAboutKey({ place, from }: Observation): boolean {
  const key = place?.entry?.key;
  return key !== undefined && from >= key.from && from < key.to;
}

/** Looks at one place. */
export type PlaceRule = (place: Place, context: RuleContext) => Observation | undefined;
