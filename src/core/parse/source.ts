import { firstIndex } from "../text/first-index.ts";
import type { Span } from "../text/span.ts";

/** go-yaml reads only printable Unicode. */
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
const UNUSUAL = /[^\t\n -~\xa0-\u2027\u202a-\ud7ff]/;

/** go-yaml checks its input this many bytes at a time, before it reads any of them. */
const BYTES_CHECKED_AT_ONCE = 512;

/** A document's text as go-yaml gets it from kubectl, and the way back to the user's offsets. */
export class Source {
  /** For the lexer: every line, the last one too, ends in one LF, and controls are masked. */
  readonly text: string;
  /** The same, but with U+2028 and U+2029, which end a line and yet stay in a value. */
  readonly content: string;
  /** The first control character, and how far go-yaml gets before it notices. */
  readonly control: { readonly at: number; readonly noticedAt: number } | undefined;
  readonly #span: Span;
  /** For each CR taken out, the offset in `text` of the LF that followed it. */
  readonly #removed: number[] = [];

  constructor(document: string, span: Span) {
    this.#span = span;
    const written = document.slice(span.from, span.to);
    const ended = /[\r\n]/.test(written.slice(-1)) ? written : `${written}\n`;
    if (!UNUSUAL.test(ended)) {
      this.text = this.content = ended;
      return;
    }
    this.content = this.#joinLineEnds(ended)
      .replace(/[\r\x85]/g, "\n")
      .replace(/\p{Surrogate}/gu, "\ufffd");
    this.text = this.content.replace(/[\u2028\u2029]/g, "\n").replace(CONTROL, "\ufffd");
    const at = this.content.search(CONTROL);
    if (at >= 0) this.control = { at, noticedAt: startOfCheckedBytes(this.content, at) };
  }

  /** kubectl takes one CR off each line, and go-yaml another. */
  #joinLineEnds(text: string): string {
    return text.replace(/\r\r?\n/g, (lineEnd, offset: number) => {
      const at = offset - this.#removed.length;
      for (let count = 1; count < lineEnd.length; count++) this.#removed.push(at);
      return "\n";
    });
  }

  /** The offset in the user's document of an offset in `text`. */
  original(offset: number): number {
    const removed = this.#removed;
    const before =
      removed.length && firstIndex(removed.length, (at) => (removed[at] ?? offset) >= offset);
    return Math.min(this.#span.from + offset + before, this.#span.to);
  }

  originalSpan({ from, to }: Span): Span {
    return { from: this.original(from), to: this.original(to) };
  }

  /** The line of an offset in `text`, counting from 0. */
  lineAt(offset: number): number {
    let line = 0;
    for (let at = this.text.indexOf("\n"); at >= 0 && at < offset; line++) {
      at = this.text.indexOf("\n", at + 1);
    }
    return line;
  }
}

export const utf8Length = (text: string): number => new TextEncoder().encode(text).length;

function startOfCheckedBytes(text: string, offset: number): number {
  const bytes = utf8Length(text.slice(0, offset));
  const before = new Uint8Array(bytes - (bytes % BYTES_CHECKED_AT_ONCE));
  return new TextEncoder().encodeInto(text, before).read;
}
