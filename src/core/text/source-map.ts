import { firstIndex } from "./first-index.ts";
import type { Edit, Span } from "./span.ts";

/** A run of a child document's text, and the text of its parent that gave it. */
export interface Mapping extends Span {
  readonly origin: Span;
  /** The run is the origin's own characters, so offsets inside it carry over one by one. */
  readonly verbatim: boolean;
}

/** The way back from text within text. Sorted, and with no gaps in the child's text. */
export type SourceMap<Run extends Mapping = Mapping> = readonly Run[];

/** The run that holds the character at an offset, or the last run at the end of the text. */
export function mappingAt<Run extends Mapping>(
  map: SourceMap<Run>,
  offset: number,
): Run | undefined {
  return map[firstIndex(map.length, (at) => (map[at]?.to ?? Infinity) > offset)] ?? map.at(-1);
}

/** The parent's text that gave a span of the child. */
export function originOf(map: SourceMap, { from, to }: Span): Span {
  const first = mappingAt(map, from);
  const last = mappingAt(map, Math.max(from, to - 1));
  if (!first || !last) return { from: 0, to: 0 };
  const start = first.origin.from + (first.verbatim ? from - first.from : 0);
  const end = last.verbatim ? last.origin.from + to - last.from : last.origin.to;
  return { from: start, to: Math.max(start, end) };
}

/** The same edit of the parent's text, if all that it replaces stands there as it is. */
export function editInParent(map: SourceMap, edit: Edit): Edit | undefined {
  const run = [mappingAt(map, edit.from), mappingAt(map, edit.from - 1)].find(
    (each) => each?.verbatim && each.from <= edit.from && edit.to <= each.to,
  );
  if (!run) return undefined;
  const by = run.origin.from - run.from;
  return { from: edit.from + by, to: edit.to + by, insert: edit.insert };
}
