import { callWorker } from "./analysis.ts";
import { asksAnew, type Deferred, isCurrent, optionsOf, type PageState, store } from "./store.ts";
import { report } from "./timing.ts";

const IDLE_MILLISECONDS = 200;
/** Work on one document cannot be interrupted, so a large one waits for a longer lull. */
const MILLISECONDS_PER_CHARACTER = 1 / 1000;

const staled = <T>(deferred?: Deferred<T>): Deferred<T> | undefined =>
  deferred && { value: deferred.value, stale: true };

/** The last figures stay in view, faded, only while they are roughly right. */
const isAnotherText = (page: PageState, previous: PageState): boolean =>
  page.textId !== previous.textId ||
  Math.abs(page.text.length - previous.text.length) > previous.text.length / 2;

async function workWhileIdle(): Promise<void> {
  let since = performance.now();
  const checked = await callWorker((worker, page) => worker.readBack(optionsOf(page)));
  if (!checked) return;
  report("read-back", since);
  store.set({ readBack: { value: checked, stale: false } });

  since = performance.now();
  const sizes = await callWorker((worker, page) => worker.sizes(optionsOf(page)));
  if (!sizes) return;
  report("sizes", since);
  store.set({ sizes: { value: sizes, stale: false } });

  since = performance.now();
  const gzipped = await callWorker((worker, page) => worker.gzippedSizes(optionsOf(page)));
  if (!gzipped) return;
  report("gzip", since);
  store.set({ gzipped: { value: gzipped, stale: false } });
}

/** Does the read-back and the sizes once the result is current and the typing has paused. */
export function startIdleWork(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.subscribe((page, previous) => {
    if (asksAnew(page, previous)) {
      clearTimeout(timer);
      const { readBack, sizes, gzipped } = page;
      if (isAnotherText(page, previous)) {
        store.set({ readBack: undefined, sizes: undefined, gzipped: undefined });
      } else if (readBack?.stale === false) {
        store.set({ readBack: staled(readBack), sizes: staled(sizes), gzipped: staled(gzipped) });
      }
    }
    if (page.result && isCurrent(page) && !isCurrent(previous) && !page.result.overLimit) {
      const largest = page.result.documents.reduce((most, { length }) => Math.max(most, length), 0);
      const lull = page.changedBy === "open" ? 0 : IDLE_MILLISECONDS;
      clearTimeout(timer);
      timer = setTimeout(() => void workWhileIdle(), lull + largest * MILLISECONDS_PER_CHARACTER);
    }
  });
}
