import type { Remote } from "comlink";
import type { Queries } from "../../worker/queries.ts";
import { callWorker } from "./analysis.ts";
import { asksAnew, isCurrent, optionsOf, type PageState, store } from "./store.ts";
import { report, type Timed } from "./timing.ts";

const IDLE_MILLISECONDS = 200;
/** Work on one document cannot be interrupted, so a large one waits for a longer lull. */
const MILLISECONDS_PER_CHARACTER = 1 / 1000;

interface Task {
  readonly part: "sizes" | "cards" | "readBack" | "gzipped";
  readonly timed: Timed;
  readonly ask: (worker: Remote<Queries>, page: PageState) => Promise<unknown>;
}

const TASKS: readonly Task[] = [
  { part: "sizes", timed: "sizes", ask: (worker, page) => worker.sizes(optionsOf(page)) },
  { part: "cards", timed: "cards", ask: (worker, page) => worker.deferredCards(page.reader) },
  { part: "readBack", timed: "read-back", ask: (worker, page) => worker.readBack(optionsOf(page)) },
  { part: "gzipped", timed: "gzip", ask: (worker, page) => worker.gzippedSizes(optionsOf(page)) },
];

/** The last figures stay in view, faded, only while they are roughly right. */
const isAnotherText = (page: PageState, previous: PageState): boolean =>
  page.textId !== previous.textId ||
  Math.abs(page.text.length - previous.text.length) > previous.text.length / 2;

const isFinal = (page: PageState): boolean => isCurrent(page) && !page.result?.provisional;

function outdate(page: PageState, keep: boolean): void {
  const parts = TASKS.map(({ part }) => part).filter(
    (part) => page[part] && !(keep && page[part].stale),
  );
  const outdated = parts.map((part) => [part, keep ? { ...page[part], stale: true } : undefined]);
  if (parts.length > 0) store.set(Object.fromEntries(outdated));
}

async function workWhileIdle(): Promise<void> {
  for (const { part, timed, ask } of TASKS) {
    const since = performance.now();
    const value = await callWorker(ask);
    if (!value) return;
    report(timed, since);
    store.set({ [part]: { value, stale: false } });
  }
}

/** Does the slow work once the result is current and the typing has paused. */
export function startIdleWork(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.subscribe((page, previous) => {
    if (asksAnew(page, previous)) {
      clearTimeout(timer);
      outdate(page, !isAnotherText(page, previous));
    }
    if (page.result && isFinal(page) && !isFinal(previous) && !page.result.overLimit) {
      const largest = page.result.documents.reduce((most, { length }) => Math.max(most, length), 0);
      const lull = page.changedBy === "open" ? 0 : IDLE_MILLISECONDS;
      clearTimeout(timer);
      timer = setTimeout(() => void workWhileIdle(), lull + largest * MILLISECONDS_PER_CHARACTER);
    }
  });
}
