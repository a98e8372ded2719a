import {
  type Analyser,
  applyEdits,
  createAnalyser,
  type CustomType,
  type FileContext,
  hasActions,
  isTemplate,
  LIMITS,
  type PasteHelp,
  type Reader,
  type Stream,
} from "../core/index.ts";
import type { Context, TextChange } from "./protocol.ts";
import type { Rendering, Renderer } from "./template/index.ts";
import { figure } from "./wording.ts";

/** After this long, a text is read without what it was waiting for. */
const LOAD_PATIENCE_MILLISECONDS = 8000;

/** The page keeps every document's results, which the command line need not. */
const MOST_DOCUMENTS = 30_000;
const TOO_MANY = `This text is past the page's limit of ${figure(MOST_DOCUMENTS)} documents. The command line takes ${figure(LIMITS.documents)}.`;

interface Read {
  readonly stream: Stream;
  readonly rendering?: Rendering;
  readonly overLimit?: string;
}

function withPatience(loading: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LOAD_PATIENCE_MILLISECONDS);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The worker's copy of what the user has given, and the stream that comes of it. */
export class Inputs {
  text = "";
  /** Something that the stream needs could not be fetched. */
  notLoaded = false;
  readonly #analyser = createAnalyser();
  #context: Context = { schemas: [], values: "", helpers: "" };
  #schemas: readonly CustomType[] = [];
  #file: FileContext = {};
  #reader?: Reader;
  #renderer?: Renderer;
  /** Once a text is a template it stays one, so that quoting its last action changes nothing. */
  #isTemplate = false;
  #read?: Read;

  /** The text's own stream or, for a template, that of its result. */
  get stream(): Stream {
    return (this.#read ??= this.#readAnew()).stream;
  }

  get rendering(): Rendering | undefined {
    return (this.#read ??= this.#readAnew()).rendering;
  }

  get overLimit(): string | undefined {
    return (this.#read ??= this.#readAnew()).overLimit;
  }

  /** Reads another text with the same schemas, file name and reader. */
  readAlike(analyser: Analyser, text: string): Stream {
    analyser.setSchemas(this.#schemas);
    return analyser.read(text, this.#file, this.#reader);
  }

  edit({ edits, opened }: TextChange): void {
    this.text = applyEdits(this.text, edits);
    this.#isTemplate &&= !opened;
    this.#read = undefined;
  }

  choose(reader: Reader): void {
    if (reader !== this.#reader) this.#read = undefined;
    this.#reader = reader;
  }

  setContext(change: Partial<Context>): void {
    const { fileName, schemas } = (this.#context = { ...this.#context, ...change });
    if (fileName !== this.#file.name) this.#file = { name: fileName };
    if (change.schemas) this.#schemas = schemas.flatMap(({ types }) => types);
    this.#read = undefined;
  }

  /** Fetches the types and the code that the text needs, so that no result lacks them. */
  async load(): Promise<void> {
    try {
      for (let loading; (loading = this.#missing()); this.#read = undefined) {
        // Having failed once, it goes on trying, but nobody waits for it.
        if (this.notLoaded) return void loading.catch(() => {});
        await withPatience(loading);
      }
      this.notLoaded = false;
    } catch {
      this.notLoaded = true;
      this.#read = undefined;
    }
  }

  /** For a stream whose documents are all parsed. */
  async help(): Promise<PasteHelp | undefined> {
    const { stream, rendering } = this;
    if (rendering) return undefined;
    const loading = stream.loadHelp();
    // The findings still say what is wrong.
    if (loading) await withPatience(loading).catch(() => {});
    return stream.help();
  }

  #missing(): Promise<unknown> | undefined {
    const { stream, rendering } = this;
    if (rendering || !this.#isTemplate) return stream.load(this.#reader);
    return import("./template/index.ts").then(
      ({ Renderer }) => (this.#renderer ??= new Renderer()),
    );
  }

  #readAnew(): Read {
    const { values, helpers, chart } = this.#context;
    const isGiven = this.#isTemplate || values + helpers !== "";
    const isKnown = chart !== undefined || (isGiven && hasActions(this.text));
    const own = this.readAlike(this.#analyser, this.text);
    this.#isTemplate = !own.overLimit && (isKnown || isTemplate(own));
    const rendering = this.#isTemplate
      ? this.#renderer?.render(this.text, this.#context, this.#schemas)
      : undefined;
    const stream = rendering?.stream ?? own;
    if (stream.documents.length <= MOST_DOCUMENTS)
      return { stream, rendering, overLimit: stream.overLimit };
    return { stream: this.#analyser.read(""), overLimit: TOO_MANY };
  }
}
