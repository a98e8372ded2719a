/** Pieces are joined this many at a time, so that they die young. Kept, they slow every collection. */
const PIECES_JOINED = 1024;

/** A text that grows at its end. */
export class TextBuffer {
  length = 0;
  readonly #joined: string[] = [];
  readonly #pieces: string[] = [];
  #count = 0;

  add(piece: string): void {
    this.length += piece.length;
    this.#pieces[this.#count++] = piece;
    if (this.#count < PIECES_JOINED) return;
    this.#joined.push(this.#pieces.join(""));
    this.#count = 0;
  }

  toString(): string {
    return this.#joined.concat(this.#pieces.slice(0, this.#count)).join("");
  }
}
