import { firstIndex, type Span } from "../../core/index.ts";

/** Always this long, so that not even a secret's length shows. */
const MASK = "********";

const WORD = /[\p{L}\p{N}]{5,}/gu;

/** The secrets of one text, for keeping them out of what is printed about it. */
export class Mask {
  readonly #text: string;
  readonly #secrets: readonly Span[];
  readonly #words = new Map<number, Set<string>>();

  /** The secrets are sorted and do not overlap. */
  constructor(text: string, secrets: readonly Span[]) {
    this.#text = text;
    this.#secrets = secrets;
  }

  /** Whether a secret lies in a span or right beside it. */
  touches({ from, to }: Span): boolean {
    return (this.#secrets[this.#firstReaching(from)]?.from ?? Infinity) <= to;
  }

  /** The start of the secret that an offset lies in, or else the offset itself. */
  startAround(offset: number): number {
    return Math.min(offset, this.#secrets[this.#firstReaching(offset + 1)]?.from ?? offset);
  }

  /** Whether a sentence about a document holds a word that only that document's secrets have. */
  isQuotedIn(sentence: string, document: Span): boolean {
    let words = this.#words.get(document.from);
    if (!words) {
      const secrets = this.#within(document).map(({ from, to }) => this.#text.slice(from, to));
      words = new Set(secrets.join(" ").match(WORD));
      if (words.size > 0)
        for (const [shown] of this.slice(document).matchAll(WORD)) words.delete(shown);
      this.#words.set(document.from, words);
    }
    return words.size > 0 && (sentence.match(WORD) ?? []).some((word) => words.has(word));
  }

  /** The text of a span with its secrets masked. One that began at `shownFrom` is left out. */
  slice(span: Span, shownFrom = span.from): string {
    let masked = "";
    let at = span.from;
    for (const { from, to } of this.#within(span)) {
      const isShownAlready = from < span.from && shownFrom < span.from;
      masked += this.#text.slice(at, Math.max(from, at)) + (isShownAlready ? "" : MASK);
      at = to;
    }
    return masked + this.#text.slice(at, Math.max(span.to, at));
  }

  #within({ from, to }: Span): Span[] {
    const found: Span[] = [];
    for (let index = this.#firstReaching(from + 1); from < to; index++) {
      const secret = this.#secrets[index];
      if (!secret || secret.from >= to) break;
      found.push(secret);
    }
    return found;
  }

  #firstReaching(offset: number): number {
    return firstIndex(this.#secrets.length, (at) => (this.#secrets[at]?.to ?? offset) >= offset);
  }
}
