import { StateEffect, type Transaction } from "@codemirror/state";
import type { Answers } from "../../core/index.ts";
import type { Settings } from "../state/store.ts";

interface Opening {
  readonly before: Settings;
  readonly after: Settings;
}

/** Goes with the opening of another text, and with the undoing of that. */
export const opening = StateEffect.define<Opening>();

/** Goes with the undoing of an edit: the answers as they stood before it. */
export const earlierAnswers = StateEffect.define<Answers>();

export const openingIn = ({ effects }: Transaction): Opening | undefined =>
  effects.find((effect) => effect.is(opening))?.value;

/** Of edits that are undone together, the earliest comes last. */
export const earlierAnswersIn = ({ effects }: Transaction): Answers | undefined =>
  effects.findLast((effect) => effect.is(earlierAnswers))?.value;
