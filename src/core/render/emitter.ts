import type { Scalar } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Span } from "../text/span.ts";
import { keySpan, meantValue, valueSpan } from "./places.ts";
import { IntList } from "./int-list.ts";
import { TextBuffer } from "./text-buffer.ts";
import type { Meaning, Rendering } from "./types.ts";

export interface RenderedDocument extends Rendering {
  /** Where the value of a place that is in the meaning stands in the text. */
  readonly spanOf: (place: Place) => Span | undefined;
}

const newLines: string[] = [];

/** A line break and the spaces that lead to a column. */
export function newLine(column: number): string {
  return (newLines[column] ??= "\n" + " ".repeat(column));
}

/** The text of a conversion as it grows, and where each key and scalar came from. */
export class Emitter {
  readonly #text = new TextBuffer();
  readonly #room: number;
  readonly #meaning: Meaning;
  readonly #links = new IntList();
  readonly #spans = new Map<Place, Span>();

  constructor(meaning: Meaning, room: number) {
    this.#room = room;
    this.#meaning = meaning;
  }

  valueAt(place: Place): Scalar | undefined {
    return meantValue(place, this.#meaning);
  }

  /** Throws a RangeError once the output is past its limit. */
  write(text: string): void {
    this.#text.add(text);
    if (this.#text.length > this.#room) throw new RangeError("The output is too long.");
  }

  writeKey(place: Place, text: string): void {
    this.#writeLinked(keySpan(place), text);
  }

  writeScalar(place: Place, text: string): void {
    const from = this.#text.length;
    this.#writeLinked(valueSpan(place), text);
    if (this.#meaning.size > 0 && this.#meaning.has(place))
      this.#spans.set(place, { from, to: this.#text.length });
  }

  finish(): RenderedDocument {
    const spans = this.#spans;
    return {
      text: this.#text.toString(),
      links: this.#links.toArray(),
      spanOf: (place) => spans.get(place),
    };
  }

  #writeLinked(source: Span, text: string): void {
    const from = this.#text.length;
    this.#links.addRanges(source.from, source.to, from, from + text.length);
    this.write(text);
  }
}
