import { firstIndex } from "./first-index.ts";
import { LINE_BREAK } from "./line-breaks.ts";
import type { Span } from "./span.ts";

/** Finds lines by offset. Lines count from 0 and end at LF, CRLF or CR, as in an editor. */
export class Lines {
  readonly #text: string;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.#text = text;
    if (text.includes("\r")) {
      const lineBreak = new RegExp(LINE_BREAK, "g");
      while (lineBreak.test(text)) this.#starts.push(lineBreak.lastIndex);
    } else for (let at = 0; (at = text.indexOf("\n", at) + 1) > 0;) this.#starts.push(at);
  }

  /** One more than the number of line breaks. */
  get count(): number {
    return this.#starts.length;
  }

  lineAt(offset: number): number {
    return Math.max(0, firstIndex(this.count, (line) => this.start(line) > offset) - 1);
  }

  columnAt(offset: number): number {
    return offset - this.start(this.lineAt(offset));
  }

  /** The start of a line, or the end of the text for a line past the last. */
  start(line: number): number {
    return this.#starts[line] ?? this.#text.length;
  }

  /** A line without its line break. */
  span(line: number): Span {
    const from = this.start(line);
    const next = this.#starts[line + 1];
    if (next === undefined) return { from, to: this.#text.length };
    return {
      from,
      to: next - (next - 2 >= from && this.#text.startsWith("\r\n", next - 2) ? 2 : 1),
    };
  }

  text(line: number): string {
    const { from, to } = this.span(line);
    return this.#text.slice(from, to);
  }
}
