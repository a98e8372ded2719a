import type { Span } from "../core/index.ts";
import { type StandIns, standInsFor } from "../core/secrets/index.ts";
import type { Candidate } from "./choose.ts";

/** A blank, and which of its stand-ins is being tried. */
export class Trial implements Span {
  readonly from: number;
  readonly to: number;
  insert: string;
  /** It is an optional blank, and has been given up. */
  isLeftAlone = false;
  readonly #source: string;
  readonly #isOptional: boolean;
  readonly #standIns: StandIns;
  #tried = 0;

  constructor(blank: Candidate, source: string, serial: number) {
    [this.from, this.to] = [blank.from, blank.to];
    this.#source = source;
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
    if (this.#tried > plain.length) return false;
    this.#tried += !atFault && this.#tried === plain.length - 1 ? 2 : 1;
    this.isLeftAlone = this.#tried > plain.length && this.#isOptional && atFault;
    const givenUp = this.isLeftAlone ? this.#source : (plain[0] ?? "");
    this.insert = plain[this.#tried] ?? (this.#tried === plain.length ? shaped : givenUp);
    return true;
  }
}
