import type { RuleContext } from "../context.ts";
import { reindent } from "../rewrite.ts";
import type { Correction } from "../rule.ts";
import { blockEnd, indentUnitOf, type LineShape, openLinesAbove } from "./line-shape.ts";
import { blanksIn } from "./reindent.ts";
import { isBetter, tryOut } from "./trials.ts";

const MOST_OFFERED = 3;

/** Some lines, and the indent to which the first of them moves with the others. */
type Move = readonly [first: LineShape, last: number, column: number];

/** The faulty line's block or level may have slipped, or else a block that ends just above it. */
function movesFor(line: LineShape, columns: readonly number[], context: RuleContext): Move[] {
  const open = openLinesAbove(line.number, context);
  const under = open.slice(0, 1).flatMap(({ column }) => [column, column + indentUnitOf(context)]);
  const ends = [...new Set([blockEnd(line, true, context), blockEnd(line, false, context)])];
  const own = [...new Set([...columns, ...under])].flatMap((column) =>
    ends.map((last): Move => [line, last, column]),
  );
  const above = open.map((first): Move => [first, line.number - 1, line.indent]);
  return [...own, ...above].filter(
    ([first, last, column]) => last > first.number && column !== first.indent,
  );
}

/** Suggestions that move several lines. If any gives the schema's shape, only those are kept. */
export function blockMoves(
  line: LineShape,
  columns: readonly number[],
  context: RuleContext,
): { readonly fixes: Correction[]; readonly fit: boolean } {
  const tried = movesFor(line, columns, context).flatMap(([first, last, column]) => {
    const edits = reindent(first.number, last, column - first.indent, context);
    const mended = tryOut(edits, context);
    if (!mended || mended.ignored || !isBetter(mended, context)) return [];
    const root = mended.root && context.environment.type(mended).root;
    const blanks = root && blanksIn(root);
    const label = `Indent ${last - first.number + 1} lines by ${column}`;
    return blanks !== undefined || first === line ? { fix: { label, edits }, blanks } : [];
  });
  const fitting = tried
    .filter(({ blanks }) => blanks !== undefined)
    .sort((a, b) => (a.blanks ?? 0) - (b.blanks ?? 0));
  const offered = fitting.length > 0 ? fitting : tried;
  return { fixes: offered.slice(0, MOST_OFFERED).map(({ fix }) => fix), fit: fitting.length > 0 };
}
