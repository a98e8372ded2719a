import { LONGEST_KEY } from "../../parse/index.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { isBlankOrComment } from "../rewrite.ts";

/** How one line looks by itself, whatever the lines around it make of it. */
export interface LineShape extends Span {
  readonly number: number;
  readonly text: string;
  /** How many spaces and tabs it starts with. */
  readonly indent: number;
  /** The column of its key, or of its value if it has none; past its dashes. */
  readonly column: number;
  readonly hasKey: boolean;
  /** What follows its dashes and key, without an ordinary comment. */
  readonly value: Span;
}

const DASHES = /^(\ufeff?[ \t]*)(?:-(?: +|$))*/;
const KEY = /^(?:"[^"]*"|'[^']*'|[^\s"'[{#][^\s]*?) *:(?:[ \t]+|$)/;

export const BLOCK_HEADER = /(^|\s)[|>][-+\d]{0,2}\s*(#.*)?$/;

export function shapeOfLine(number: number, context: RuleContext): LineShape {
  const span = context.lines.span(number);
  const text = context.source(span);
  const [dashes = "", lead = ""] = DASHES.exec(text.slice(0, LONGEST_KEY)) ?? [];
  const column = dashes.length;
  const key = KEY.exec(text.slice(column, column + LONGEST_KEY))?.[0] ?? "";
  const rest = text.slice(column + key.length);
  const comment = rest.search(/(^|\s)#(\s|$)/);
  const from = span.from + column + key.length;
  const to = from + (comment < 0 ? rest : rest.slice(0, comment)).trimEnd().length;
  const value = { from, to };
  return { ...span, number, text, indent: lead.length, column, hasKey: key !== "", value };
}

export const isItem = ({ indent, column }: LineShape): boolean => column > indent;

/** Whether its value, if it has one, is on the lines below. */
export function opensBlock({ text, from, value }: LineShape): boolean {
  const written = text.slice(value.from - from, value.to - from);
  return written.length < 200 && /^(?:[&!]\S* *)*(?:[|>][-+\d]{0,2} *)?(?:#.*)?$/.test(written);
}

function nearestLine(number: number, step: 1 | -1, context: RuleContext): LineShape | undefined {
  for (let line = number + step; line >= 0 && line < context.lines.count; line += step) {
    const text = context.lines.text(line);
    if (!isBlankOrComment(text) && !text.startsWith("---")) return shapeOfLine(line, context);
  }
  return undefined;
}

/** The nearest line above that holds more than a comment or a separator. */
export const lineAbove = (number: number, context: RuleContext): LineShape | undefined =>
  nearestLine(number, -1, context);

export const lineBelow = (number: number, context: RuleContext): LineShape | undefined =>
  nearestLine(number, 1, context);

/** The line above, and each line whose map or list is still open there, innermost first. */
export function openLinesAbove(number: number, context: RuleContext): LineShape[] {
  const open: LineShape[] = [];
  let [limit, isInList] = [Infinity, false];
  for (let line = number - 1; line >= 0 && (limit > 0 || isInList); line--) {
    const text = context.lines.text(line);
    const indent = text.search(/[^ \t]/);
    if (indent < 0 || indent > limit || text[indent] === "#" || text.startsWith("---")) continue;
    const startsItem = /^-( |$)/.test(text.slice(indent, indent + 2));
    // A list's dashes may be level with its key.
    if (indent === limit && (!isInList || startsItem)) continue;
    open.push(shapeOfLine(line, context));
    [limit, isInList] = [indent, startsItem];
  }
  return open;
}

/** The last line of the block that starts on a line; with `siblings`, of its whole level. */
export function blockEnd(line: LineShape, siblings: boolean, { lines }: RuleContext): number {
  const { indent } = line;
  let last = line.number;
  for (let next = last + 1; next < lines.count; next++) {
    const text = lines.text(next);
    if (isBlankOrComment(text)) continue;
    const depth = text.search(/[^ ]/);
    const isOwnList = line.hasKey && !isItem(line) && text.startsWith("- ", indent);
    if (depth < indent || (depth === indent && !siblings && !isOwnList)) break;
    last = next;
  }
  return last;
}

/** The step by which a document is indented. */
export const indentUnitOf = ({ text }: RuleContext): number =>
  Math.max(2, /^ +(?=[^\s#])/m.exec(text)?.[0].length === 4 ? 4 : 2);
