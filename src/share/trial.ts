import { type StandIns, standInsFor } from "../core/secrets/index.ts";
import type { Candidate } from "./choose.ts";

/** Which of a value's stand-ins is being tried. */
export class Trial {
  insert: string;
  /** It is an optional blank, and has been given up. */
  isLeftAlone = false;
  readonly #isOptional: boolean;
  readonly #standIns: StandIns;
  #tried = 0;
  /** It was only suspected, and none of its plain stand-ins helped. */
  #isCleared = false;

  constructor(blank: Candidate, source: string, serial: number) {
    this.#isOptional = blank.isOptional && source.length <= 64;
    this.#standIns = standInsFor(source, blank, serial);
    this.insert = this.#standIns.plain[0] ?? "";
  }

  /**
   * Returns whether there was another to try. Only a blank that is `atFault` tells its shape, and
   * one for which nothing helps goes back to its first stand-in.
   */
  advance(atFault: boolean): boolean {
    const { plain, shaped } = this.#standIns;
    if (this.#tried > plain.length || (this.#isCleared && !atFault)) return false;
    this.#tried++;
    if (!atFault && this.#tried >= plain.length) [this.#tried, this.#isCleared] = [0, true];
    this.isLeftAlone = this.#tried > plain.length && this.#isOptional;
    this.insert = plain[this.#tried] ?? (this.#tried === plain.length ? shaped : (plain[0] ?? ""));
    return true;
  }
}
