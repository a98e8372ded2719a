import { type Remote, wrap } from "comlink";
import type { SideCalls } from "./sideWorker.ts";

/** After this long with no new call, the worker is idle or hangs; either way it is ended. */
const PATIENCE_MS = 90_000;

export type SideCall<T> = (worker: Remote<SideCalls>) => Promise<T>;

interface Running {
  readonly remote: Remote<SideCalls>;
  readonly waiting: Set<(error: Error) => void>;
  readonly end: () => void;
}

let running: Running | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Starts the side worker if need be. Rejects if it fails to load, crashes or hangs. */
export function callSideWorker<T>(call: SideCall<T>): Promise<T> {
  const { remote, waiting, end } = (running ??= start());
  clearTimeout(timer);
  timer = setTimeout(end, PATIENCE_MS);
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void call(remote)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

function start(): Running {
  const worker = new Worker(new URL("./sideWorker.ts", import.meta.url), { type: "module" });
  const waiting: Running["waiting"] = new Set();
  const end = (): void => {
    worker.terminate();
    running = undefined;
    for (const reject of waiting)
      reject(new Error("The page's background worker stopped. Reload the page to go on."));
  };
  worker.addEventListener("error", end);
  return { remote: wrap<SideCalls>(worker), waiting, end };
}
