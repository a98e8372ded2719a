import type { Sample } from "./protocol.ts";

const SAMPLE_SIZE = 20;

export interface Sampler<T> extends Sample<T> {
  count: number;
  readonly first: T[];
}

export const emptySample = <T>(): Sampler<T> => ({ count: 0, first: [] });

/** Counts every item, and describes only the first few. */
export function addTo<Item, T>(
  sample: Sampler<T>,
  items: readonly Item[],
  describe: (item: Item) => T,
): void {
  sample.count += items.length;
  for (const item of items) {
    if (sample.first.length === SAMPLE_SIZE) return;
    sample.first.push(describe(item));
  }
}
