import {
  contentOf,
  type Entry,
  type MapNode,
  type Node,
  type Pair,
  type ScalarNode,
} from "../../parse/index.ts";
import type { Edit, Span } from "../../text/span.ts";
import {
  indentOf,
  insertAt,
  isBlankOrComment,
  lastLineOf,
  lineBreakOf,
  quoted,
  reindent,
  replace,
  startsLine,
  withProperties,
} from "../rewrite.ts";
import type { RuleContext } from "../context.ts";

function hasAnchor(node: Node): boolean {
  if (node.kind === "alias") return false;
  if (node.anchor) return true;
  return node.kind === "list"
    ? node.items.some(hasAnchor)
    : node.kind === "map" && node.pairs.some(holdsAnchor);
}

const holdsAnchor = ({ key, value }: Pair): boolean => hasAnchor(key) || hasAnchor(value);

export function pairSpan({ key, value }: Pair): Span {
  return { from: (key.kind === "alias" ? key : withProperties(key)).from, to: value.to };
}

/** Takes a pair out of use. In block style it becomes a comment, so that nothing is lost. */
export function disablePair(pair: Pair, map: MapNode, context: RuleContext): Edit[] | undefined {
  if (holdsAnchor(pair)) return undefined;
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

/** Deletes a pair with its line or its comma. A comment beside it stays. */
export function deletePair(pair: Pair, map: MapNode, context: RuleContext): Edit[] | undefined {
  const span = pairSpan(pair);
  if (holdsAnchor(pair) || !context.isOneLine(span)) return undefined;
  const { lines, text } = context;
  const { from, to } = lines.span(lines.lineAt(span.from));
  const pastPair = /^ *,? */.exec(text.slice(span.to, Math.min(to, span.to + 200)))?.[0] ?? "";
  const end = span.to + pastPair.length;
  const isAlone = startsLine(span.from, context);
  if (map.flow && !pastPair.includes(",")) {
    // The last pair has no comma of its own, and JSON allows none to be left before the bracket.
    const gap = { from: map.pairs.at(-2)?.value.to ?? span.from, to: span.from };
    const isLast = map.pairs.at(-1)?.key === pair.key;
    return isLast && /^[\s,]*$/.test(context.source(gap))
      ? replace({ from: gap.from, to: span.to }, "")
      : undefined;
  }
  if (!map.flow && !isAlone) return undefined;
  const nextLine = lines.start(lines.lineAt(from) + 1);
  return replace(isAlone && end === to ? { from, to: nextLine } : { from: span.from, to: end }, "");
}

export function keyScalar({ key }: Pair): ScalarNode | undefined {
  const node = contentOf(key);
  return node.kind === "scalar" ? node : undefined;
}

/** Puts a key in quotes as it was written; no edits if it is stored so already. */
export function quoteKey(entry: Entry, context: RuleContext): Edit[] | undefined {
  const { key } = entry;
  if (entry.name === entry.keyText) return [];
  if (key.kind === "scalar" && (key.tag || (key.anchor && context.isAliased(key))))
    return undefined;
  return replace(key, quoted(entry.keyText, context));
}

export function haveSameValue(
  { value: a }: Pair,
  { value: b }: Pair,
  context: RuleContext,
): boolean {
  return a.to - a.from === b.to - b.from && context.source(a) === context.source(b);
}
