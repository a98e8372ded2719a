import {
  type Answers,
  type ConvertOptions,
  type Edit,
  type Reader,
  type Stream,
  wrapInConfigMap,
} from "../core/index.ts";
import { gzippedSizes, output, type Pause, readBack, sizes } from "./deferred.ts";
import { outline } from "./outline.ts";
import type {
  Checked,
  Export,
  OutlineEntry,
  PlacedFinding,
  Sample,
  Sizes,
  TextChange,
  Update,
  Wanted,
} from "./protocol.ts";
import { placed } from "./rows.ts";
import { Session } from "./session.ts";

/** How long deferred work may keep an edit waiting, apart from the document in hand. */
const SLICE_MILLISECONDS = 5;
const MOST_FINDINGS_ON_A_CARD = 3;

class Superseded extends Error {}

/** All that the page can ask of the worker. Deferred work gives nothing if the text moves on. */
export class Calls {
  readonly #session = new Session();

  ping(): void {}

  step(changes: readonly TextChange[], wanted: Wanted): Update {
    return this.#session.step(changes, wanted);
  }

  findingsAt(offset: number): PlacedFinding[] {
    const { stream } = this.#session;
    const found = stream.documents.flatMap((span, index) => {
      if (offset < span.from || offset > span.to) return [];
      const at = offset - span.from;
      const here = stream.analysis(index).findings.filter(({ from, to }) => from <= at && at <= to);
      return here.map((finding) => placed(finding, span));
    });
    return found.slice(-MOST_FINDINGS_ON_A_CARD);
  }

  outline(query: string, reader: Reader): Sample<OutlineEntry> {
    return outline(this.#session.stream, this.#session.shown, query, reader);
  }

  fixAll(answers: Answers): readonly Edit[] {
    return this.#session.stream.fixAll(answers);
  }

  wrappedInConfigMap(): string {
    return wrapInConfigMap(this.#session.stream.text);
  }

  readBack(options: ConvertOptions): Promise<Checked | undefined> {
    return this.#defer((stream, pause) => readBack(stream, options, pause));
  }

  sizes(options: ConvertOptions): Promise<{ bytes: Sizes; lines: Sizes } | undefined> {
    return this.#defer((stream, pause) => sizes(stream, options, pause));
  }

  gzippedSizes(options: ConvertOptions): Promise<Sizes | undefined> {
    return this.#defer((stream, pause) => gzippedSizes(stream, options, pause));
  }

  output(options: ConvertOptions, minify = false): Promise<Export | undefined> {
    return this.#defer((stream, pause) => output(stream, options, minify, pause));
  }

  async #defer<T>(work: (stream: Stream, pause: Pause) => Promise<T>): Promise<T | undefined> {
    const { stream } = this.#session;
    let resumed = performance.now();
    try {
      return await work(stream, async () => {
        if (performance.now() - resumed > SLICE_MILLISECONDS) {
          await new Promise((resume) => setTimeout(resume));
          resumed = performance.now();
        }
        if (this.#session.stream !== stream) throw new Superseded();
      });
    } catch (error) {
      if (error instanceof Superseded) return undefined;
      throw error;
    }
  }
}
