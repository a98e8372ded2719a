import type { Format, Reader, RuleId } from "../core/index.ts";

/** A question for the engine about the first document of a text. */
export interface Probe {
  readonly reader: Reader;
  /** Keys and list indexes from the root. */
  readonly path: readonly (string | number)[];
  /** Asks for the keys of the map at `path`, not for its value. */
  readonly keys?: boolean;
}

export interface Texts {
  readonly text: string;
  /** Makes the text a Helm template. */
  readonly values?: string;
}

interface Shown extends Texts {
  /** Two or three sentences. Backticks mark code. */
  readonly say: string;
  readonly reader: Reader;
  readonly format?: Format;
  /** The line to select, from 1. */
  readonly line?: number;
}

/** Asked with the results hidden. Which choice is right is the engine's to say. */
export interface GuessStep extends Shown {
  readonly kind: "guess";
  readonly about: Omit<Probe, "reader">;
  readonly choices: readonly string[];
  /** Shown once the results are. */
  readonly because: string;
}

export interface LookStep extends Shown {
  readonly kind: "look";
  /** Has the engine say what each reader makes of this path. */
  readonly compare?: Probe["path"];
  /** Has the engine say what the text costs in bytes as YAML and as KYAML. */
  readonly sizes?: boolean;
}

/** Done when every goal is met and no error or warning is left. */
export interface FixStep extends Shown {
  readonly kind: "fix";
  readonly goals: readonly Goal[];
  /** The text has to stay in KYAML's style too. */
  readonly inKyaml?: boolean;
  readonly hint: string;
  readonly praise: string;
}

export interface Goal extends Omit<Probe, "reader"> {
  /** What the author of the text meant, in the form of a probe's answer. */
  readonly meant: string;
  /** The path is in a template's values, and not in its result. */
  readonly inValues?: boolean;
}

export type Step = GuessStep | LookStep | FixStep;

export interface Lesson {
  /** Its name in `#learn=` links, and so a promise. */
  readonly id: string;
  readonly title: string;
  readonly teaser: string;
  /** The rules whose findings lead to it. */
  readonly rules: readonly RuleId[];
  readonly steps: readonly [Step, ...Step[]];
}

/** The answers of a probe that are not a stored value. */
export const REFUSED = "It is refused";
export const ABSENT = "Nothing: the key is gone";
