import type { MapNode, Pair } from "../parse/tree.ts";
import type { Edit, Span } from "../text/span.ts";
import {
  indentOf,
  insertAt,
  isBlankOrComment,
  lastLineOf,
  lineBreakOf,
  reindent,
  replace,
  startsLine,
  withProperties,
} from "./rewrite.ts";
import { firstAnchorIn, type RuleContext } from "./context.ts";

export function pairSpan({ key, value }: Pair): Span {
  return { from: (key.kind === "alias" ? key : withProperties(key)).from, to: value.to };
}

/** Takes a pair out of use. In block style it becomes a comment, so that nothing is lost. */
export function disablePair(pair: Pair, map: MapNode, context: RuleContext): Edit[] | undefined {
  if (firstAnchorIn(pair.key) || firstAnchorIn(pair.value)) return undefined;
  const span = pairSpan(pair);
  const { lines } = context;
  if (map.flow) {
    const comma = /^\s*,[ \t]*/.exec(context.text.slice(span.to, span.to + 200));
    const hasComment =
      context.typed.parsed.comments.length > 0 && context.source(span).includes("#");
    if (hasComment || !comma) return undefined;
    return replace({ from: span.from, to: span.to + comma[0].length }, "");
  }
  const column = lines.columnAt(span.from);
  const edits = insertAt(span.from, "# ");
  for (let line = lines.lineAt(span.from) + 1; line <= lastLineOf(span, context); line++) {
    const text = lines.text(line);
    if (text.trim() === "") continue;
    edits.push(...insertAt(lines.start(line) + Math.min(column, indentOf(text)), "# "));
  }
  return edits;
}

/** Puts the whole lines of a span before another line, moved sideways `by` columns. */
export function moveLines(
  span: Span,
  beforeLine: number,
  by: number,
  context: RuleContext,
): Edit[] | undefined {
  if (!startsLine(span.from, context)) return undefined;
  const { lines } = context;
  const first = lines.lineAt(span.from);
  const last = lastLineOf(span, context);
  let between = beforeLine <= first ? beforeLine : last + 1;
  const end = beforeLine <= first ? first : beforeLine;
  while (between < end && isBlankOrComment(lines.text(between))) between++;
  if (between >= end) return reindent(first, last, by, context);

  const lineBreak = lineBreakOf(context);
  let moved = "";
  for (let line = first; line <= last; line++) {
    const text = lines.text(line);
    const indent = text === "" ? 0 : indentOf(text);
    moved +=
      " ".repeat(text === "" ? 0 : Math.max(0, indent + by)) + text.slice(indent) + lineBreak;
  }
  const removal = replace({ from: lines.start(first), to: lines.start(last + 1) }, "");
  const atOpenEnd = beforeLine >= lines.count;
  const insertion = insertAt(lines.start(beforeLine), atOpenEnd ? lineBreak + moved : moved);
  return beforeLine <= first ? [...insertion, ...removal] : [...removal, ...insertion];
}
