import type { RuleContext } from "../context.ts";
import {
  BLOCK_HEADER,
  indentUnitOf,
  isItem,
  lineAbove,
  lineBelow,
  type LineShape,
  openLinesAbove,
  opensBlock,
  shapeOfLine,
} from "./line-shape.ts";

const startsText = ({ text }: LineShape): boolean => BLOCK_HEADER.test(text.slice(-200));

/** The indents of the lines below that could be a first child's siblings. */
function indentsBelow(line: LineShape, floor: number, context: RuleContext): number[] {
  const indents: number[] = [];
  let limit = Infinity;
  for (let number = line.number + 1; number < context.lines.count && limit > floor; number++) {
    const text = context.lines.text(number);
    const indent = text.search(/[^ \t]/);
    if (indent < 0 || indent >= limit || text[indent] === "#") continue;
    limit = indent;
    if (indent > floor) indents.push(indent);
  }
  return indents;
}

/** The indents at which the lines above leave room for a line. */
function openColumns(line: LineShape, open: readonly LineShape[], context: RuleContext): number[] {
  const [above] = open;
  const width = line.column - line.indent;
  if (!above)
    return [
      0,
      ...indentsBelow(line, 0, context)
        .slice(-1)
        .map((at) => at - width),
    ];
  const mayBeText = open.some(startsText) || (!line.hasKey && width === 0);
  const columns = open.flatMap((each) => {
    if (mayBeText) return [each.indent, each.column];
    if (width > 0) return isItem(each) ? [each.indent, each.column - 2] : [];
    return isItem(each) && !each.hasKey ? [] : [each.column];
  });
  if (opensBlock(above) || (!line.hasKey && width === 0)) {
    const floor = above.hasKey ? above.column : above.indent;
    const below = indentsBelow(line, floor, context);
    columns.push(floor + indentUnitOf(context), ...below.flatMap((at) => [at, at - width]));
    if (width > 0) columns.push(floor);
  }
  return columns;
}

/** How far an indent strays from the document's own style. */
export function oddnessOf(column: number, line: LineShape, context: RuleContext): number {
  const open = openLinesAbove(line.number, context);
  const unit = indentUnitOf(context);
  const parent = open.find(({ column: at }) => at < column + line.column - line.indent);
  const step = column - (parent?.column ?? -unit);
  const below = lineBelow(line.number, context);
  const stepBelow = (below?.indent ?? 0) - (column + line.column - line.indent);
  const hasLevelDashes = isItem(line) && /^( *)[^\s#-].*:\r?\n\1- /m.test(context.text);
  return Number(step !== (hasLevelDashes ? 0 : unit)) + Number(stepBelow > 0 && stepBelow !== unit);
}

/** The indents to try for a line: all that could parse and, for a syntax error, could mend it. */
export function columnsFor(
  line: LineShape,
  faultLine: number | undefined,
  context: RuleContext,
): number[] {
  const open = openLinesAbove(line.number, context);
  const below = lineBelow(line.number, context);
  const width = line.column - line.indent;
  const fault = faultLine === undefined ? undefined : shapeOfLine(faultLine, context);
  const isFarAbove = fault && line.number < (lineAbove(fault.number, context)?.number ?? 0);
  const hasTab = line.text.slice(0, line.indent).includes("\t");
  // Outside block text, a key cannot be indented under a line that has a value.
  const isLeaf = line.hasKey && !opensBlock(line) && below?.hasKey && !open.some(startsText);
  const isHead = line.hasKey && line.value.from === line.value.to && !open.some(startsText);
  const [inBlock = 0, next = 0] = isHead ? indentsBelow(line, 0, context) : [];
  const afterBlock = inBlock > line.column ? next : 0;
  const isInBrackets = /^["'[{]/.test(context.source(line.value));

  return [...new Set(openColumns(line, open, context))].filter((column) => {
    if (column < 0 || (column === line.indent && !hasTab)) return false;
    if (isLeaf && !isInBrackets && below.indent > column + width) return false;
    // The line after its block has to find a level open: this line's, or one above it.
    if (afterBlock > column + width && inBlock > column + width) return false;
    // A line further up matters only if the faulty line then finds a level open at its indent.
    return !isFarAbove || column + width >= fault.indent;
  });
}

/** The lines whose indent, if it were the slip, would show as a syntax error on a line. */
export function suspectsFor(fault: LineShape, context: RuleContext): number[] {
  // No one line mends a document whose first error is above it.
  if ((context.typed.parsed.problem?.from ?? Infinity) < context.lines.start(fault.number - 1))
    return [fault.number];
  const open = openLinesAbove(fault.number, context);
  // The first line of a level sets its indent. In block text a line may start with a #.
  const firsts = open.flatMap(({ number }) => lineBelow(number, context)?.number ?? []);
  const top = lineBelow(-1, context)?.number ?? 0;
  const comment = open.some(startsText) && open[0]?.number !== fault.number - 1;
  const above = [...open.map(({ number }) => number), ...firsts, top];
  return [fault.number, ...(comment ? [fault.number - 1] : []), ...above];
}
