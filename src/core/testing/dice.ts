import fc from "fast-check";

/** Choices drawn from a list of numbers. A zero gives the plainest choice, so failures shrink well. */
export class Dice {
  #rolls: number[];
  #next = 0;

  constructor(rolls: number[]) {
    this.#rolls = rolls;
  }

  below(limit: number) {
    return (this.#rolls[this.#next++] ?? 0) % limit;
  }

  oneIn(odds: number) {
    return this.below(odds) === odds - 1;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  some<T>(most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.below(most + 1) }, (_, index) => make(index));
  }
}

export const rolled = <T>(make: (dice: Dice) => T): fc.Arbitrary<T> =>
  fc
    .array(fc.noBias(fc.nat(55_439)), { maxLength: 900, size: "max" })
    .map((rolls) => make(new Dice(rolls)));
