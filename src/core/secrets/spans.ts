import type { Pair, ScalarNode } from "../parse/index.ts";
import { lineEndAt } from "../text/line-breaks.ts";
import type { Span } from "../text/span.ts";

export function trimmed(text: string, { from, to }: Span): Span {
  const content = text.slice(from, to);
  const start = to - content.trimStart().length;
  return { from: start, to: Math.max(start, from + content.trimEnd().length) };
}

/** Where the spaces and tabs before an offset start. */
export function indentStart(text: string, offset: number): number {
  while (text[offset - 1] === " " || text[offset - 1] === "\t") offset--;
  return offset;
}

/** A scalar without its quotes or its block header. */
export function contentSpan(text: string, { style, from, to }: ScalarNode): Span {
  if (style === "plain") return { from, to };
  if (style === "single" || style === "double") return { from: from + 1, to: to - 1 };
  return trimmed(text, { from: Math.min(lineEndAt(text, from), to), to });
}

/** Whether a pair has no colon: it is a line with no key, or a word between commas in braces. */
export const isStray = (text: string, { key }: Pair): boolean =>
  key.from < key.to && !/^\s*:/.test(text.slice(key.to, key.to + 200));

/** The span of the last group that took part in a match of a pattern with the `d` flag. */
export function lastGroup(match: RegExpMatchArray): Span {
  const [from, to] = match.indices?.findLast(Boolean) ?? [0, 0];
  return { from, to };
}

export const covers = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;
