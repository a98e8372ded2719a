import type {
  Analyser,
  Conversion,
  ConvertOptions,
  DocumentAnalysis,
  DocumentSpan,
  Answers,
  Stream,
} from "../analysis.ts";
import { LIMITS } from "../limits.ts";
import { splitStream } from "../parse/index.ts";
import { helpFor } from "../paste/index.ts";
import type { PasteHelp } from "../paste/types.ts";
import { decode, overriddenByLater } from "../readers/index.ts";
import type { Decoded, Reader } from "../readers/types.ts";
import { isPreamble, measure } from "../render/index.ts";
import type { ReadBack, StoredView } from "../render/types.ts";
import type { FileContext } from "../role/index.ts";
import type { CustomType, Place } from "../schema/index.ts";
import type { Edit } from "../text/span.ts";
import { Document, type Request } from "./document.ts";
import { fixAll } from "./fix-all.ts";
import { Scope } from "./scope.ts";
import { reuseSources, type Source } from "./source.ts";

export interface AnalyserOptions {
  /** Types from CRDs outside the text; a CRD in the text comes first. */
  readonly customTypes?: readonly CustomType[];
}

function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, which settles nearly every text without a count.
  if (text.length * 3 <= LIMITS.textBytes) return false;
  return text.length > LIMITS.textBytes || measure(text).bytes > LIMITS.textBytes;
}

class AnalysedStream implements Stream {
  readonly text: string;
  readonly overLimit?: string;
  readonly documents: readonly DocumentSpan[];
  readonly #documents: readonly Document[];
  readonly #options: AnalyserOptions;
  #firstWithContent?: number;
  #overriddenInHelm?: Map<Document, ReadonlySet<Place> | undefined>;

  /** Takes over the earlier documents; with `sharing`, only their parsed text. */
  constructor(
    text: string,
    options: AnalyserOptions & { file?: FileContext },
    earlier?: AnalysedStream,
    sharing = false,
  ) {
    this.text = text;
    this.#options = options;
    if (isTooLarge(text))
      this.overLimit = `This text is past the limit of ${LIMITS.textBytes / 2 ** 20} MB.`;
    const chunks = this.overLimit ? [] : splitStream(text);
    const known = new Map<Source, Document>();
    for (const document of earlier ? earlier.#documents : []) known.set(document.source, document);
    const sources = reuseSources(text, chunks, [...known.keys()]);
    const scope = new Scope(sources, options.customTypes ?? [], options.file);
    this.#documents = sources.map(
      (source) =>
        (sharing ? undefined : known.get(source)?.movedTo(scope)) ?? new Document(source, scope),
    );
    let [to, nextLine] = [0, 0];
    this.documents = this.#documents.map(({ id, source }) => {
      const [from, line] = [to, nextLine];
      to += source.text.length;
      nextLine += source.lineBreaks;
      return { from, to, line, id };
    });
  }

  analysis(index: number): DocumentAnalysis {
    return this.#at(index).analysis;
  }

  stored(index: number, reader: Reader): StoredView {
    const document = this.#at(index);
    const isValues = reader === "helm" && document.typed.kind === undefined;
    return document.stored(reader, isValues ? this.#helmOverrides().get(document) : undefined);
  }

  converted(index: number, options: ConvertOptions): Conversion {
    return this.#at(index).converted(this.#request(index, options));
  }

  readBack(index: number, options: ConvertOptions): ReadBack {
    return this.#at(index).readBack(this.#request(index, options));
  }

  decoded(index: number, as: Reader | "json"): Decoded | undefined {
    const { typed, readings } = this.#at(index);
    return decode(typed, readings, as);
  }

  fixAll(answers: Answers): readonly Edit[] {
    let trial: AnalysedStream | undefined;
    return fixAll(
      this,
      answers,
      (text) => (trial = new AnalysedStream(text, this.#options, trial ?? this, !trial)),
    );
  }

  help(): PasteHelp | undefined {
    return this.overLimit ? undefined : helpFor(this.text);
  }

  #at(index: number): Document {
    const document = this.#documents[index];
    if (!document) throw new RangeError(`There is no document ${index}.`);
    return document;
  }

  #request(index: number, { format, reader, answers }: ConvertOptions): Request {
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
    return {
      format,
      reader,
      answerAt: (offset) => answers.at?.get(start + offset) ?? answers.all,
      first: this.#firstWithContent < 0 || index <= this.#firstWithContent,
      last: index === documents.length - 1,
      isPreamble: hasPreamble && index === 0,
      preamble: hasPreamble && index === 1 ? this.#at(0).source.text : undefined,
    };
  }

  #helmOverrides(): Map<Document, ReadonlySet<Place> | undefined> {
    if (!this.#overriddenInHelm) {
      const values = this.#documents.filter(({ typed }) => typed.root && typed.kind === undefined);
      const overridden =
        values.length > 1 ? overriddenByLater(values.map(({ typed }) => typed)) : [];
      this.#overriddenInHelm = new Map(
        values.map((document, index) => [document, overridden[index]]),
      );
    }
    return this.#overriddenInHelm;
  }
}

export function createAnalyser(options: AnalyserOptions = {}): Analyser {
  let latest: AnalysedStream | undefined;
  return {
    read: (text, file) => (latest = new AnalysedStream(text, { ...options, file }, latest)),
  };
}

/** The types that the CRDs in a text define. */
export function customTypesOf(text: string): CustomType[] {
  if (!text.includes("CustomResourceDefinition") || isTooLarge(text)) return [];
  return reuseSources(text, splitStream(text), []).flatMap((source) => source.customTypes);
}
