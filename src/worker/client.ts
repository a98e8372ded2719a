import { type Remote, wrap } from "comlink";
import type { Calls } from "./calls.ts";
import type { Queries } from "./queries.ts";

/** A worker that has not answered for this many seconds is taken to hang. */
const PATIENCE_SECONDS = 20;
/** One document of 10 MB is a single step, so a longer text is given longer. */
const SECONDS_PER_CHARACTER = 4e-6;

export type Fault = "crashed" | "hung";

/** One worker, watched. After a fault it is ended, and its calls resolve with nothing. */
export class WorkerClient {
  onFault?: (fault: Fault) => void;
  onNotLoaded?: () => void;
  /** The length of the text that the worker holds. */
  textLength = 0;

  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #remote = wrap<Calls>(this.#worker);
  readonly #waiting = new Set<(nothing: undefined) => void>();
  readonly #watch = setInterval(() => this.#check(), 1000);
  // Ticks are counted, not the clock, so that a sleeping laptop does not look like a hang.
  #silentSeconds = 0;
  #fault?: Fault;
  #queries?: Promise<Remote<Queries> | undefined>;

  constructor() {
    this.#worker.addEventListener("error", () => this.#end("crashed"));
    this.#worker.addEventListener("message", () => (this.#silentSeconds = 0));
  }

  get fault(): Fault | undefined {
    return this.#fault;
  }

  call<T>(ask: (worker: Remote<Calls>) => Promise<T>): Promise<T | undefined> {
    if (this.#fault) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      ask(this.#remote).then(
        (answer) => {
          this.#waiting.delete(resolve);
          resolve(answer);
        },
        (error: unknown) => {
          console.error(error);
          this.#end("crashed");
        },
      );
    });
  }

  /** Gives nothing, too, if that part of the worker cannot be loaded. */
  query<T>(ask: (queries: Remote<Queries>) => Promise<T>): Promise<T | undefined> {
    return this.call(async (worker) => {
      const queries = await (this.#queries ??= worker.queries());
      if (!queries) this.onNotLoaded?.();
      return queries && ask(queries);
    });
  }

  #check(): void {
    if (this.#waiting.size === 0) return;
    if (this.#silentSeconds++ === 0) void this.#remote.ping();
    if (this.#silentSeconds > PATIENCE_SECONDS + this.textLength * SECONDS_PER_CHARACTER) {
      this.#end("hung");
    }
  }

  #end(fault: Fault): void {
    if (this.#fault) return;
    this.#fault = fault;
    clearInterval(this.#watch);
    this.#worker.terminate();
    for (const resolve of this.#waiting) resolve(undefined);
    this.onFault?.(fault);
  }
}
