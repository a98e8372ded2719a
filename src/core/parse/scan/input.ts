import { firstIndex } from "../../text/first-index.ts";
import { Lines } from "../../text/lines.ts";
import type { Span } from "../../text/span.ts";
import { utf8Length } from "../../text/utf8.ts";
import { faultAt } from "../faults.ts";
import type { Problem } from "../tree.ts";
import { wholeCharacterEnd } from "./characters.ts";
import type { Fault } from "./token.ts";

/** go-yaml reads only printable Unicode. */
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
const UNUSUAL = /[^\t\n -~\xa0-\u2027\u202a-\ud7ff]/;

/** go-yaml checks its input this many bytes at a time, before it reads any of them. */
const BYTES_CHECKED_AT_ONCE = 512;

/** A document's text as go-yaml gets it from kubectl, and the way back to the user's offsets. */
export class ScannerInput {
  /** Every line, the last one too, ends in one LF, and control characters are masked. */
  readonly text: string;
  /** The same, but with U+2028 and U+2029, which end a line and yet stay in a value. */
  readonly content: string;
  /** The first control character, and how far go-yaml gets before it notices. */
  readonly control: { readonly at: number; readonly noticedAt: number } | undefined;
  readonly #from: number;
  readonly #to: number;
  /** For each CR taken out, the offset in `text` of the LF that followed it. */
  readonly #removed: number[] = [];
  #lines: Lines | undefined;

  constructor(document: string, { from, to }: Span) {
    this.#from = from;
    this.#to = to;
    const written = document.slice(from, to);
    const ended = written.endsWith("\n") || written.endsWith("\r") ? written : `${written}\n`;
    this.text = this.content = ended;
    if (!UNUSUAL.test(ended)) return;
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
    const moved = this.#from + offset + (this.#removed.length && this.#removedBefore(offset));
    return moved < this.#to ? moved : this.#to;
  }

  #removedBefore(offset: number): number {
    const removed = this.#removed;
    return firstIndex(removed.length, (at) => (removed[at] ?? offset) >= offset);
  }

  originalSpan({ from, to }: Span): Span {
    return { from: this.original(from), to: this.original(to) };
  }

  /** A fault in go-yaml's words, at the user's offsets. */
  problem(fault: Fault): Problem {
    const { code, from, to, words, openedAt, previous } = fault;
    const line = this.#lineNamed(fault);
    return {
      code,
      ...this.originalSpan({ from, to: wholeCharacterEnd(this.text, to) }),
      message: line === 0 ? `yaml: ${words}` : `yaml: line ${line}: ${words}`,
      ...(openedAt !== undefined && { openedAt: this.original(openedAt) }),
      ...(previous && { previous: this.originalSpan(previous) }),
    };
  }

  /** go-yaml's quirks: it never names the first line, and its parser counts lines from 0. */
  #lineNamed({ code, from, noticedAt = from, grammatical }: Fault): number {
    if (code === "control-character") return 0;
    const line = (this.#lines ??= new Lines(this.text)).lineAt(noticedAt);
    return line === 0 || grammatical ? line : line + 1;
  }
}

export const controlCharacterAt = (offset: number): Fault =>
  faultAt(offset, "control-character", "control characters are not allowed");

function startOfCheckedBytes(text: string, offset: number): number {
  const bytes = utf8Length(text.slice(0, offset));
  const before = new Uint8Array(bytes - (bytes % BYTES_CHECKED_AT_ONCE));
  return new TextEncoder().encodeInto(text, before).read;
}
