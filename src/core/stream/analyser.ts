import type {
  Analyser,
  Conversion,
  ConvertOptions,
  DocumentAnalysis,
  DocumentSpan,
  Answers,
  FieldDescription,
  Stream,
  Verdict,
} from "../analysis.ts";
import type { Inspection } from "../findings/index.ts";
import { LIMITS } from "../limits.ts";
import { type Chunk, type ParsedDocument, splitStream } from "../parse/index.ts";
import { helpFor, loadHelp } from "../paste/index.ts";
import type { PasteHelp } from "../paste/types.ts";
import { decode, overriddenByLater, READER_INFO } from "../readers/index.ts";
import type { Decoded, Reader } from "../readers/types.ts";
import { isPreamble, measure } from "../render/index.ts";
import type { Format, ReadBack, StoredView } from "../render/types.ts";
import type { Role } from "../role/index.ts";
import { type CustomType, type Place } from "../schema/index.ts";
import type { Edit } from "../text/span.ts";
import { describeField } from "./describe.ts";
import { Document, type ConversionRequest } from "./document.ts";
import { fixAll } from "./fix-all.ts";
import { loadedStages, loadFor } from "./loading.ts";
import { type StreamInputs, Scope } from "./scope.ts";
import { reuseTexts, type DocumentText } from "./document-text.ts";

export interface AnalyserOptions {
  /** The user's own field types, as plain data. A CRD in the text comes first. */
  readonly schemas?: readonly CustomType[];
  /** Silenced everywhere, as if by a comment on every line. */
  readonly ignoredRules?: readonly string[];
}

function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, which settles nearly every text without a count.
  if (text.length * 3 <= LIMITS.textBytes) return false;
  return text.length > LIMITS.textBytes || measure(text).bytes > LIMITS.textBytes;
}

/** The text's documents, or the limit that it is past. */
function splitWithinLimits(text: string): Chunk[] | string {
  if (isTooLarge(text)) return `${LIMITS.textBytes / 2 ** 20} MB`;
  const chunks = splitStream(text);
  const most = LIMITS.documents;
  return chunks.length > most ? `${most.toLocaleString("en")} documents` : chunks;
}

class AnalysedStream implements Stream {
  readonly text: string;
  readonly overLimit?: string;
  readonly documents: readonly DocumentSpan[];
  readonly #documents: readonly Document[];
  readonly #inputs: StreamInputs;
  readonly #stages = loadedStages();
  /** For each format, the length of each document's output so far, and their sum. */
  readonly #outputs = new Map<Format, { lengths: number[]; total: number }>();
  #firstWithContent?: number;
  #overriddenLater?: Map<Document, ReadonlySet<Place> | undefined>;

  /** Takes over the earlier documents; with `sharing`, only their parsed text. */
  constructor(text: string, inputs: StreamInputs, earlier?: AnalysedStream, sharing = false) {
    this.text = text;
    this.#inputs = inputs;
    const split = splitWithinLimits(text);
    if (typeof split === "string") this.overLimit = `This text is past the limit of ${split}.`;
    const chunks = typeof split === "string" ? [] : split;
    const known = new Map<DocumentText, Document>();
    for (const document of earlier ? earlier.#documents : []) known.set(document.source, document);
    const sources = reuseTexts(text, chunks, [...known.keys()]);
    const scope = new Scope(sources, inputs);
    const isAnew = sharing || (earlier !== undefined && earlier.#stages !== this.#stages);
    this.#documents = sources.map(
      (source) =>
        (isAnew ? undefined : known.get(source)?.movedTo(scope)) ?? new Document(source, scope),
    );
    let [to, nextLine] = [0, 0];
    this.documents = this.#documents.map(({ id, source }) => {
      const [from, line] = [to, nextLine];
      to += source.text.length;
      nextLine += source.lineBreaks;
      return { from, to, line, id };
    });
  }

  load(reader?: Reader): Promise<unknown> | undefined {
    return loadFor(this.#documents, this.#inputs.file, reader);
  }

  customTypes(): readonly CustomType[] {
    return this.#documents.flatMap(({ source }) => source.customTypes);
  }

  role(index: number): Role {
    return this.#at(index).typed.role;
  }

  verdict(index: number, reader: Reader): Verdict {
    return this.#at(index).verdict(reader);
  }

  describe(index: number, offset: number): FieldDescription | undefined {
    return describeField(this.#at(index).typed, offset);
  }

  release(index: number): void {
    this.#at(index).release();
  }

  analysis(index: number): DocumentAnalysis {
    return this.#at(index).analysis;
  }

  stored(index: number, reader: Reader): StoredView {
    const document = this.#at(index);
    const merges = READER_INFO[reader].mergesDocuments && document.typed.kind === undefined;
    return document.stored(reader, merges ? this.#laterOverrides().get(document) : undefined);
  }

  converted(index: number, options: ConvertOptions): Conversion {
    const conversion = this.#at(index).converted(this.#request(index, options));
    const output = this.#output(options.format);
    output.total += conversion.text.length - (output.lengths[index] ?? 0);
    output.lengths[index] = conversion.text.length;
    return conversion;
  }

  readBack(index: number, options: ConvertOptions): ReadBack {
    return this.#at(index).readBack(this.#request(index, options));
  }

  decoded(index: number, as: Reader | "json"): Decoded | undefined {
    return decode(this.#at(index).typed, as);
  }

  inspection(index: number): Inspection {
    return this.#at(index).inspection;
  }

  fixAll(answers: Answers): readonly Edit[] {
    let trial: AnalysedStream | undefined;
    return fixAll(
      this,
      answers,
      (text) => (trial = new AnalysedStream(text, this.#inputs, trial ?? this, !trial)),
    );
  }

  help(): PasteHelp | undefined {
    return this.overLimit ? undefined : helpFor(this.text, this.#parsed);
  }

  loadHelp(): Promise<unknown> | undefined {
    return this.overLimit ? undefined : loadHelp(this.#parsed);
  }

  get #parsed(): ParsedDocument[] {
    return this.#documents.map(({ source }) => source.parsed);
  }

  #at(index: number): Document {
    const document = this.#documents[index];
    if (!document) throw new RangeError(`There is no document ${index}.`);
    return document;
  }

  #output(format: Format): { lengths: number[]; total: number } {
    let output = this.#outputs.get(format);
    if (!output) this.#outputs.set(format, (output = { lengths: [], total: 0 }));
    return output;
  }

  #request(index: number, { format, reader, answers }: ConvertOptions): ConversionRequest {
    const documents = this.#documents;
    this.#firstWithContent ??= documents.findIndex(
      ({ source }) => source.parsed.root ?? source.parsed.problem,
    );
    const hasPreamble =
      index < 2 &&
      this.#firstWithContent === 1 &&
      isPreamble(this.#at(0).source.parsed) &&
      this.#at(1).typed.root !== undefined;
    const start = this.documents[index]?.from ?? 0;
    const { lengths, total } = this.#output(format);
    return {
      format,
      reader,
      room: LIMITS.outputCharacters - total + (lengths[index] ?? 0),
      answerAt: (offset) => answers.at?.get(start + offset) ?? answers.all,
      first: this.#firstWithContent < 0 || index <= this.#firstWithContent,
      last: index === documents.length - 1,
      isPreamble: hasPreamble && index === 0,
      preamble: hasPreamble && index === 1 ? this.#at(0).source.text : undefined,
    };
  }

  #laterOverrides(): Map<Document, ReadonlySet<Place> | undefined> {
    if (!this.#overriddenLater) {
      const values = this.#documents.filter(({ typed }) => typed.root && typed.kind === undefined);
      const overridden =
        values.length > 1 ? overriddenByLater(values.map(({ typed }) => typed)) : [];
      this.#overriddenLater = new Map(
        values.map((document, index) => [document, overridden[index]]),
      );
    }
    return this.#overriddenLater;
  }
}

export function createAnalyser(options: AnalyserOptions = {}): Analyser {
  let latest: AnalysedStream | undefined;
  let schemas = options.schemas;
  return {
    read: (text, file, chosen) =>
      (latest = new AnalysedStream(text, { ...options, schemas, file, chosen }, latest)),
    setSchemas: (given) => (schemas = given),
  };
}
