import {
  type Analyser,
  applyEdits,
  createAnalyser,
  type CustomType,
  type Edit,
  type FileContext,
  type Reader,
  type Stream,
} from "../core/index.ts";
import type { Context } from "./protocol.ts";

/** After this long, a text is read without what it was waiting for. */
const LOAD_PATIENCE_MILLISECONDS = 8000;

function withPatience(loading: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LOAD_PATIENCE_MILLISECONDS);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The worker's copy of what the user has given, and the stream that comes of it. */
export class Inputs {
  text = "";
  context: Context = { schemas: [] };
  /** Something that the stream needs could not be fetched. */
  notLoaded = false;
  readonly #analyser = createAnalyser();
  #file: FileContext = {};
  #schemas: readonly CustomType[] = [];
  #reader?: Reader;
  #stream?: Stream;

  get stream(): Stream {
    return (this.#stream ??= this.readAlike(this.#analyser, this.text));
  }

  /** Reads another text with the same schemas, file name and reader. */
  readAlike(analyser: Analyser, text: string): Stream {
    analyser.setSchemas(this.#schemas);
    return analyser.read(text, this.#file, this.#reader);
  }

  edit(edits: readonly Edit[]): void {
    this.text = applyEdits(this.text, edits);
    this.#stream = undefined;
  }

  choose(reader: Reader): void {
    if (reader !== this.#reader) this.#stream = undefined;
    this.#reader = reader;
  }

  setContext(change: Partial<Context>): void {
    const { fileName, schemas } = (this.context = { ...this.context, ...change });
    if (fileName !== this.#file.name) this.#file = { name: fileName };
    if (change.schemas) this.#schemas = schemas.flatMap(({ types }) => types);
    this.#stream = undefined;
  }

  /** Those of some readers whose code is there, or can be fetched. */
  async loaded(readers: readonly Reader[]): Promise<Reader[]> {
    const nothing = createAnalyser().read("");
    const loads = await Promise.allSettled(readers.map(async (reader) => nothing.load(reader)));
    return readers.filter((_, index) => loads[index]?.status === "fulfilled");
  }

  /** Fetches the types and the code that the text needs, so that no result lacks them. */
  async load(): Promise<void> {
    try {
      for (let loading; (loading = this.stream.load(this.#reader)); this.#stream = undefined) {
        // Having failed once, it goes on trying, but nobody waits for it.
        if (this.notLoaded) return void loading.catch(() => {});
        await withPatience(loading);
      }
      this.notLoaded = false;
    } catch {
      this.notLoaded = true;
      this.#stream = undefined;
    }
  }
}
