/** A growing list of records of 32-bit integers. */
export class IntList {
  #numbers = new Int32Array(64);
  #length = 0;

  add(number: number): void {
    if (this.#length === this.#numbers.length) {
      const larger = new Int32Array(this.#length * 4);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[this.#length++] = number;
  }

  addRanges(from: number, to: number, otherFrom: number, otherTo: number): void {
    this.add(from);
    this.add(to);
    this.add(otherFrom);
    this.add(otherTo);
  }

  toArray(): Int32Array {
    return this.#numbers.slice(0, this.#length);
  }
}
