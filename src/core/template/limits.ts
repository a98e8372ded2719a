import { LIMITS } from "../limits.ts";
import { Failure } from "./failure.ts";

export const TEMPLATE_LIMITS = {
  /** Of `include`, `template`, `tpl`, blocks and brackets inside one another, all counted together. */
  depth: 250,
  /** Actions, turns of a loop, items of lists and maps, and lines of text, for a whole chart. */
  steps: 3_000_000,
  /** Of any one text, and of the whole output. */
  characters: LIMITS.textBytes,
} as const;

const CHARACTERS_PER_STEP = 64;

/** Ends the whole rendering, where any other failure ends one action or one file. */
export class PastLimit extends Failure {
  constructor(limit: string) {
    super("not-modelled", "limit", `Not rendered: this is past the limit of ${limit}.`);
  }
}

// Rendering is synchronous, so one counter serves every function without being handed to each.
let stepsLeft: number = TEMPLATE_LIMITS.steps;

export function resetSteps(): void {
  stepsLeft = TEMPLATE_LIMITS.steps;
}

export const stepsTaken = (): number => TEMPLATE_LIMITS.steps - stepsLeft;

export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new PastLimit(`${TEMPLATE_LIMITS.steps / 1e6} million steps`);
}

export function checkLength(characters: number): void {
  if (characters <= TEMPLATE_LIMITS.characters) return;
  throw new PastLimit(`${TEMPLATE_LIMITS.characters / 2 ** 20} MB of text`);
}

/** Call it before making a text whose length the template chooses. */
export function spendOnText(characters: number): void {
  checkLength(characters);
  spend(1 + characters / CHARACTERS_PER_STEP);
}

export function checkDepth(depth: number): void {
  if (depth > TEMPLATE_LIMITS.depth) throw new PastLimit(`${TEMPLATE_LIMITS.depth} levels`);
}

/** One step of a walk through a value, which `set` can make endless. */
export function descend(depth: number): number {
  spend(1);
  if (depth > LIMITS.nesting) throw new PastLimit(`${LIMITS.nesting} levels of values`);
  return depth + 1;
}
