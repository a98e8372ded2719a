import { StateEffect, type Transaction } from "@codemirror/state";
import type { ConvertOptions } from "../../core/index.ts";

interface Choices {
  readonly before: ConvertOptions;
  readonly after: ConvertOptions;
}

/** Goes with the opening of another text, and with the undoing of that. */
export const withChoices = StateEffect.define<Choices>();

export function choicesIn({ effects }: Transaction): Choices | undefined {
  for (const effect of effects) if (effect.is(withChoices)) return effect.value;
  return undefined;
}
