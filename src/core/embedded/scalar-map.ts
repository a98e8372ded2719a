import type { ScalarNode } from "../parse/tree.ts";
import { lineEndAt, lineEndingOf, lineStartAt, replaceLineBreaks } from "../text/line-breaks.ts";
import { editInParent, type Mapping, type SourceMap } from "../text/source-map.ts";
import type { Edit } from "../text/span.ts";

/** Whole lines of a `|` block stand as they are. Elsewhere only what no style folds or escapes does. */
const pieces = ({ style }: ScalarNode): RegExp => (style === "literal" ? /[^\n]+/g : /[^\s"'\\]+/g);

/** How far a piece may lie from the last: past that, an escape has given a character of its own. */
const REACH = 400;

/** The way back from a scalar's text to the text that it is written in. */
export function scalarMap(node: ScalarNode, source: string): SourceMap {
  const isBlock = node.style === "literal" || node.style === "folded";
  const map: Mapping[] = [];
  let [mapped, cursor] = [0, isBlock ? lineEndAt(source, node.from) : node.from];
  const bridge = (to: number, originTo: number): void => {
    if (to > mapped)
      map.push({ from: mapped, to, origin: { from: cursor, to: originTo }, verbatim: false });
  };
  for (const { 0: piece, index } of node.text.matchAll(pieces(node))) {
    const window = source.slice(cursor, Math.min(node.to, cursor + REACH + piece.length));
    const offset = window.indexOf(piece);
    if (offset < 0) continue;
    // A line that starts with spaces is found too early, in the block's own indent.
    const end = node.style === "literal" ? lineEndAt(source, cursor + offset) : undefined;
    const from = end === undefined ? cursor + offset : end - piece.length;
    bridge(index, from);
    [mapped, cursor] = [index + piece.length, from + piece.length];
    map.push({ from: index, to: mapped, origin: { from, to: cursor }, verbatim: true });
  }
  bridge(node.text.length, cursor);
  return map;
}

/** The same edits of the outer text. Only a `|` block takes any text without further escapes. */
export function editsInBlock(
  edits: readonly Edit[],
  node: ScalarNode,
  map: SourceMap,
  source: string,
): Edit[] | undefined {
  const first = map.find(({ verbatim }) => verbatim)?.origin.from;
  if (node.style !== "literal" || first === undefined) return undefined;
  const newLine = lineEndingOf(source) + source.slice(lineStartAt(source, first), first);
  const outer: Edit[] = [];
  for (const { from, to, insert } of edits) {
    const [start, end] = [from, to].map((at) =>
      editInParent(map, { from: at, to: at, insert: "" }),
    );
    if (!start || !end) return undefined;
    outer.push({ from: start.from, to: end.from, insert: replaceLineBreaks(insert, newLine) });
  }
  // The first line sets the block's indent, so moving it would move what the block holds.
  return outer[0]?.from === first && /^\s/.test(outer[0].insert) ? undefined : outer;
}
