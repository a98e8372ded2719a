import { countLineBreaks, replaceLineBreaks } from "../text/line-breaks.ts";
import type { Span } from "../text/span.ts";
import { IntList } from "./int-list.ts";
import { TextBuffer } from "./text-buffer.ts";
import { MARK_KINDS, type StoredView } from "./types.ts";

export type MarkKind = (typeof MARK_KINDS)[number];

export function lineBreaksOf(text: string): string {
  return "\n".repeat(countLineBreaks(text));
}

/** A copy of the source, made from start to end, with no comments and with some spans replaced. */
export class FacingText {
  readonly #text = new TextBuffer();
  #copied = 0;
  #nextComment = 0;
  readonly #source: string;
  readonly #comments: readonly Span[];
  readonly #hasCarriageReturns: boolean;
  readonly #links = new IntList();
  readonly #marks = new IntList();

  constructor(source: string, comments: readonly Span[]) {
    this.#source = source;
    this.#comments = comments;
    this.#hasCarriageReturns = source.includes("\r");
    if (source.startsWith("\ufeff")) this.#copied = 1;
  }

  get length(): number {
    return this.#text.length;
  }

  /** Copies the source up to an offset, and says where that is in the copy. */
  copyTo(offset: number): number {
    for (let comment; (comment = this.#comments[this.#nextComment]); this.#nextComment++) {
      if (comment.from >= offset) break;
      let end = comment.from;
      while (end > this.#copied && " \t".includes(this.#source.charAt(end - 1))) end--;
      this.#copyPlainly(end);
      // To kubectl a lone CR does not end the comment on a `---` line; to an editor it does.
      if (this.#hasCarriageReturns)
        this.#text.add(lineBreaksOf(this.#source.slice(comment.from, comment.to)));
      this.#copied = Math.max(this.#copied, comment.to);
    }
    this.#copyPlainly(offset);
    return this.#text.length;
  }

  write(text: string): void {
    this.#text.add(text);
  }

  /** Leaves out a tag or an anchor, and the spaces after it. */
  omit({ from, to }: Span): void {
    this.copyTo(from);
    this.#copied = Math.max(this.#copied, to);
    while (this.#source[this.#copied] === " ") this.#copied++;
  }

  /** `text` must have as many line breaks as the span. Says where it starts in the copy. */
  replace(span: Span, text: string): number {
    const from = this.copyTo(span.from);
    this.#text.add(text);
    this.#copied = Math.max(this.#copied, span.to);
    this.#links.addRanges(span.from, span.to, from, this.#text.length);
    return from;
  }

  /** Copies a span as it is, and says where it starts in the copy. */
  keep(span: Span): number {
    const from = this.copyTo(span.from);
    this.#links.addRanges(span.from, span.to, from, this.copyTo(span.to));
    return from;
  }

  /** Marks the copy from `from` to its present end. */
  mark(kind: MarkKind, from: number, source: Span): void {
    this.#marks.add(MARK_KINDS.indexOf(kind));
    this.#marks.addRanges(from, this.#text.length, source.from, source.to);
  }

  finish(): StoredView {
    this.copyTo(this.#source.length);
    return {
      text: this.#text.toString(),
      links: this.#links.toArray(),
      marks: this.#marks.toArray(),
    };
  }

  #copyPlainly(offset: number): void {
    if (offset <= this.#copied) return;
    const piece = this.#source.slice(this.#copied, offset);
    this.#text.add(this.#hasCarriageReturns ? replaceLineBreaks(piece, "\n") : piece);
    this.#copied = offset;
  }
}
