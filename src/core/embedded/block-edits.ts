import type { ScalarNode } from "../parse/tree.ts";
import { lineEndingOf, lineStartAt, replaceLineBreaks } from "../text/line-breaks.ts";
import { editInParent, type SourceMap } from "../text/source-map.ts";
import type { Edit } from "../text/span.ts";

const offsetIn = (map: SourceMap, at: number): number | undefined =>
  editInParent(map, { from: at, to: at, insert: "" })?.from;

/** The same edits of the outer text. Only a `|` block takes any text without further escapes. */
export function editsInBlock(
  edits: readonly Edit[],
  node: ScalarNode,
  map: SourceMap,
  source: string,
): Edit[] | undefined {
  const start = node.text.search(/[^\n]/);
  const first = start < 0 ? undefined : offsetIn(map, start);
  if (node.style !== "literal" || first === undefined) return undefined;
  const newLine = lineEndingOf(source) + source.slice(lineStartAt(source, first), first);
  const outer: Edit[] = [];
  for (const { from, to, insert } of edits) {
    const [outerFrom, outerTo] = [offsetIn(map, from), offsetIn(map, to)];
    if (outerFrom === undefined || outerTo === undefined) return undefined;
    outer.push({ from: outerFrom, to: outerTo, insert: replaceLineBreaks(insert, newLine) });
  }
  // The first line sets the block's indent, so moving it would move what the block holds.
  return outer[0]?.from === first && /^\s/.test(outer[0].insert) ? undefined : outer;
}
