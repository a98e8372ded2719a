import {
  covers,
  disjoint,
  type Reason,
  type Secret,
  tellingTexts,
  withRepeats,
} from "../core/secrets/index.ts";
import type { InputSpan } from "./analyse.ts";
import { byInput, type ByInput, INPUTS, type Inputs } from "./snapshot.ts";
import { touching } from "./span-index.ts";
import type { Survey } from "./survey.ts";

/** What the user has chosen to blank. */
export interface Choices {
  readonly blanking: "secrets" | "every-value" | "nothing";
  /** Single values that are blanked (true) or restored (false), by their `keyOf`. */
  readonly overrides: ReadonlyMap<string, boolean>;
}

export const keyOf = ({ input, from, to }: InputSpan): string => `${input}:${from}:${to}`;

/** A piece of an input that one click blanks or restores. */
export interface Candidate extends Secret {
  readonly key: string;
  readonly isBlanked: boolean;
  readonly isSecret: boolean;
  /** It may stay as it is, if any stand-in would be a mistake of its own. */
  readonly isOptional: boolean;
}

/** Sorted by their start. A value that stays may have secrets inside it. */
export function candidatesOf(
  inputs: Inputs,
  surveys: ByInput<Survey>,
  choices: Choices,
): ByInput<Candidate[]> {
  const { blanking, overrides } = choices;
  const values = byInput((input) => {
    const { secrets, values: all } = surveys[input];
    return all.flatMap(({ from, to, name, isStructure, hasFinding }): Candidate[] => {
      const inside = touching(secrets, { from: from + 1, to: to - 1 });
      if (inside.some((secret) => covers(secret, { from, to }))) return [];
      const key = keyOf({ input, from, to });
      const isChosen = overrides.get(key);
      const isBlanked = isChosen ?? (blanking === "every-value" && !isStructure && !hasFinding);
      const reason: Reason = isChosen ? "chosen" : "no-finding";
      const isOptional = !isChosen && inside.length === 0;
      return [{ from, to, name, reason, key, isBlanked, isSecret: false, isOptional }];
    });
  });
  const blankedValues = byInput((input) => values[input].filter(({ isBlanked }) => isBlanked));
  const telling = INPUTS.flatMap((input) =>
    tellingTexts(
      inputs[input] ?? "",
      blankedValues[input].filter(({ reason }) => reason === "chosen"),
    ),
  );
  return byInput((input) => {
    const found = surveys[input].secrets;
    const secrets = withRepeats(inputs[input] ?? "", found, telling).map((secret): Candidate => {
      const key = keyOf({ ...secret, input });
      const isChosen = secret.reason === "repeat" && touching(found, secret).length === 0;
      const isBlanked = overrides.get(key) ?? (blanking !== "nothing" || isChosen);
      return { ...secret, key, isBlanked, isSecret: true, isOptional: false };
    });
    // Of two that lie in each other, the outer is the one to click.
    const isHidden = (secret: Secret): boolean =>
      touching(blankedValues[input], secret).some(
        (value) => covers(value, secret) && (value.reason === "chosen" || !covers(secret, value)),
      );
    const shown = secrets.filter((secret) => !isHidden(secret));
    const isTaken = (value: Secret): boolean =>
      touching(shown, value).some((secret) => covers(secret, value));
    return [...values[input].filter((value) => !isTaken(value)), ...shown].sort(
      (a, b) => a.from - b.from || b.to - a.to,
    );
  });
}

/** What is blanked, sorted and apart. */
export function blanksAmong(candidates: readonly Candidate[]): Candidate[] {
  return disjoint(candidates.filter(({ isBlanked }) => isBlanked));
}
