import {
  type Answers,
  type ConvertOptions,
  createAnalyser,
  type Edit,
  type FieldDescription,
  shift,
  type Reader,
  type Stream,
  wrapInConfigMap,
} from "../core/index.ts";
import { schemasIn } from "../core/schema/index.ts";
import type { InputName } from "../share/snapshot.ts";
import { deferredCards, gzippedSizes, output, sizes } from "./deferred.ts";
import { deletionsIn } from "./deletions.ts";
import type { Inputs } from "./inputs.ts";
import { outline } from "./outline.ts";
import { inSlices, type Pause } from "./pause.ts";
import type {
  Card,
  Checked,
  Export,
  OutlineEntry,
  PlacedFinding,
  Sample,
  Sizes,
  TemplateLink,
} from "./protocol.ts";
import { OutputCheck } from "./outputCheck.ts";
import { placed } from "./rows.ts";
import type { Session } from "./session.ts";
import type { FolderEntries, OpenedChart } from "./template/index.ts";

const MOST_FINDINGS_ON_A_CARD = 3;

const CRD = "CustomResourceDefinition";

/** What the page asks about a finished result. Deferred work gives nothing if the text moves on. */
export class Queries {
  readonly #session: Session;
  readonly #inputs: Inputs;
  readonly #outputCheck = new OutputCheck();

  constructor(session: Session) {
    this.#session = session;
    this.#inputs = session.inputs;
  }

  describe(offset: number): FieldDescription | undefined {
    const { stream, rendering } = this.#inputs;
    if (rendering) return undefined;
    const index = stream.documents.findIndex(({ to }) => offset < to);
    const start = stream.documents[index]?.from;
    const field = start === undefined ? undefined : stream.describe(index, offset - start);
    return field && shift(field, start ?? 0);
  }

  /** The types in a file that holds nothing but CRDs, or a JSON schema. */
  schemasIn(name: string, text: string): ReturnType<typeof schemasIn> {
    const found = schemasIn(name, text);
    const file = createAnalyser().read(found.types.length > 0 ? text : "");
    const holdsMore = file.documents.some((_, index) => {
      const { kind = CRD } = file.analysis(index);
      return kind !== CRD && !kind.endsWith("List");
    });
    return holdsMore ? { types: [] } : found;
  }

  async openChart(entries: FolderEntries): Promise<OpenedChart | string> {
    const templates = await import("./template/index.ts").catch(() => undefined);
    return templates?.openChart(entries) ?? "could not be opened: part of the page did not load";
  }

  linkAt(offset: number, input?: InputName): TemplateLink | undefined {
    return this.#inputs.rendering?.linkAt(offset, input);
  }

  findingsAt(offset: number, input: InputName): PlacedFinding[] {
    const { stream, rendering } = this.#inputs;
    if (rendering) {
      const here = rendering
        .findingsIn(input)
        .filter(({ finding }) => finding.from <= offset && offset <= finding.to);
      return here.slice(-MOST_FINDINGS_ON_A_CARD);
    }
    const found = stream.documents.flatMap((span, index) => {
      if (offset < span.from || offset > span.to) return [];
      const at = offset - span.from;
      const here = stream.analysis(index).findings.filter(({ from, to }) => from <= at && at <= to);
      return here.map((finding) => placed(finding, span));
    });
    return found.slice(-MOST_FINDINGS_ON_A_CARD);
  }

  outline(query: string, reader: Reader): Sample<OutlineEntry> {
    return outline(this.#inputs, this.#session.shown, query, reader);
  }

  fixAll(answers: Answers): readonly Edit[] {
    return this.#inputs.rendering ? [] : this.#inputs.stream.fixAll(answers);
  }

  deletions(answers: Answers, offsets?: ReadonlySet<number>): Edit[] {
    return deletionsIn(this.#inputs.stream, answers, offsets);
  }

  wrappedInConfigMap(): string {
    return wrapInConfigMap(this.#inputs.stream.text);
  }

  readBack(options: ConvertOptions): Promise<Checked | undefined> {
    return this.#defer((_, pause) => this.#outputCheck.run(this.#inputs, options, pause));
  }

  deferredCards(chosen: Reader): Promise<Card[] | undefined> {
    return this.#defer((_, pause) => deferredCards(this.#inputs, chosen, pause));
  }

  sizes(options: ConvertOptions): Promise<{ bytes: Sizes; lines: Sizes } | undefined> {
    return this.#defer((stream, pause) => sizes(stream, options, pause));
  }

  gzippedSizes(options: ConvertOptions): Promise<Sizes | undefined> {
    return this.#defer((stream, pause) => gzippedSizes(stream, options, pause));
  }

  output(options: ConvertOptions, minify = false): Promise<Export | undefined> {
    return this.#defer(async (_, pause) => ({
      ...(await output(this.#inputs, options, minify, pause)),
      checked: await this.#outputCheck.run(this.#inputs, options, pause),
    }));
  }

  #defer<T>(work: (stream: Stream, pause: Pause) => Promise<T>): Promise<T | undefined> {
    const { stream } = this.#inputs;
    return inSlices(
      () => this.#inputs.stream === stream,
      (pause) => work(stream, pause),
    );
  }
}
