import { type Edit, firstIndex, type Span } from "../core/index.ts";

/** The way between a text and what sorted edits make of it. A span grows to take in whole edits. */
export interface OffsetMap {
  readonly forward: (span: Span) => Span;
  readonly back: (span: Span) => Span;
}

export function createOffsetMap(edits: readonly Edit[]): OffsetMap {
  let growth = 0;
  const inserted = edits.map(({ from, to, insert }) => {
    const start = from + growth;
    growth += insert.length - (to - from);
    return { from: start, to: start + insert.length };
  });
  return {
    forward: (span) => mapSpan(span, edits, inserted),
    back: (span) => mapSpan(span, inserted, edits),
  };
}

function mapSpan(span: Span, here: readonly Span[], there: readonly Span[]): Span {
  const mapped = (side: keyof Span): number => {
    const offset = span[side];
    const index = firstIndex(here.length, (at) => (here[at]?.from ?? 0) >= offset) - 1;
    const [before, after] = [here[index], there[index]];
    if (!before || !after) return offset;
    return offset < before.to ? after[side] : after.to + offset - before.to;
  };
  return { from: mapped("from"), to: mapped("to") };
}
