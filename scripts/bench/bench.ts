import type { Input } from "./inputs.ts";
import type { Site } from "./site.ts";

/** What every section is given. */
export interface Bench {
  readonly inputs: readonly Input[];
  /** A folder that is removed afterwards. */
  readonly scratch: string;
  readonly site: Site;
  /** Multiplies the size of the odd shapes. */
  readonly scale: number;
}

export const largestOf = (inputs: readonly Input[]): Input =>
  inputs.reduce((most, input) => (input.text.length > most.text.length ? input : most));

export const smallestOf = (inputs: readonly Input[]): Input =>
  inputs.reduce((least, input) => (input.text.length < least.text.length ? input : least));
