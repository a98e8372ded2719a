import { firstIndex, type Span } from "../core/index.ts";

/** The spans that overlap another or lie right beside it, from a list that is sorted and apart. */
export function touching<T extends Span>(spans: readonly T[], { from, to }: Span): T[] {
  const first = firstIndex(spans.length, (at) => (spans[at]?.to ?? 0) >= from);
  const end = firstIndex(spans.length, (at) => (spans[at]?.from ?? 0) > to);
  return spans.slice(first, end);
}
