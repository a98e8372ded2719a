import { jsonText, type ContentNode, type Scalar } from "../parse/index.ts";
import { numberText } from "../render/index.ts";
import type { Place } from "../schema/types.ts";
import { lineEndingOf } from "../text/line-breaks.ts";
import type { Edit, Span } from "../text/span.ts";
import type { RuleContext } from "./context.ts";
import type { Correction } from "./rule.ts";

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}

export function replace({ from, to }: Span, insert: string): Edit[] {
  return [{ from, to, insert }];
}

export function insertAt(offset: number, insert: string): Edit[] {
  return [{ from: offset, to: offset, insert }];
}

/** Double quotes, or single quotes where that saves escaping. */
export function quoted(text: string, context: RuleContext): string {
  const single =
    context.typed.parsed.syntax === "yaml" && /["\\]/.test(text) && !/['\0-\x1f]/.test(text);
  return single ? `'${text}'` : JSON.stringify(text);
}

/** A value as every YAML reads it alike; JSON has no way to write infinity or NaN. */
export function literalOf(value: Scalar, context: RuleContext): string | undefined {
  if (typeof value === "string") return quoted(value, context);
  return typeof value === "number" && Number.isFinite(value) ? numberText(value) : jsonText(value);
}

/** A node with its tag and anchor. */
export function withProperties(node: ContentNode): Span {
  const from = Math.min(node.from, node.tag?.from ?? Infinity, node.anchor?.from ?? Infinity);
  return { from, to: node.to };
}

/** What goes before a value that was left out; nothing will do after a `? key` with no colon. */
function leadOfMissingValue(
  { node, entry, parent }: Place,
  context: RuleContext,
): string | undefined {
  if (entry?.value !== node || context.text.slice(entry.key.to, node.from).includes(":"))
    return " ";
  return parent?.node.kind === "map" && parent.node.flow && context.isOneLine(entry.key)
    ? ": "
    : undefined;
}

/** Writes another value at a place. An explicit tag is deliberate, so such text is left alone. */
export function rewriteAs(
  label: string,
  value: Scalar,
  place: Place,
  context: RuleContext,
): Correction {
  const { node } = place;
  const written = literalOf(value, context);
  const lead = node.from === node.to ? leadOfMissingValue(place, context) : "";
  if (node.tag || lead === undefined || written === undefined) return { label, meant: { value } };
  return { label, meant: { value }, edits: replace(node, lead + written) };
}

export function lineBreakOf(context: RuleContext): string {
  return lineEndingOf(context.text);
}

export function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

export function isBlankOrComment(line: string): boolean {
  return /^[ \t]*(#|$)/.test(line);
}

/** The last line that holds any of a span; block text ends after its final line break. */
export function lastLineOf(span: Span, context: RuleContext): number {
  return context.lines.lineAt(Math.max(span.from, span.to - 1));
}

/** Enough of a map or a list to point at. */
export function firstLineOf({ from, to }: Span, { lines }: RuleContext): Span {
  return { from, to: Math.min(to, lines.span(lines.lineAt(from)).to) };
}

/** Whether only spaces come before an offset on its line. */
export function startsLine(offset: number, context: RuleContext): boolean {
  let at = offset;
  while (context.text[at - 1] === " ") at--;
  return context.lines.columnAt(at) === 0;
}

/** Moves whole lines right, or left as far as each has spaces to give. */
export function reindent(first: number, last: number, by: number, context: RuleContext): Edit[] {
  const edits: Edit[] = [];
  for (let line = first; line <= last; line++) {
    const { from, to } = context.lines.span(line);
    const removed = Math.min(Math.max(-by, 0), indentOf(context.lines.text(line)));
    if (from === to || (by <= 0 && removed === 0)) continue;
    edits.push({ from, to: from + removed, insert: " ".repeat(Math.max(by, 0)) });
  }
  return edits;
}

/** A block starts below its key, and it is the key that does not belong there. */
export function headOf({ node, entry, alias }: Place, context: RuleContext): Span {
  const below =
    entry &&
    !alias &&
    node.kind !== "scalar" &&
    !context.isOneLine({ from: entry.key.to, to: node.from });
  return below ? spanOf(entry.key) : firstLineOf(node, context);
}

/** An insertion at the end of each match of a global pattern in a span. */
export function insertAfterEach(
  span: Span,
  pattern: RegExp,
  insert: string,
  context: RuleContext,
): Edit[] {
  return [...context.source(span).matchAll(pattern)].flatMap((match) =>
    insertAt(span.from + match.index + match[0].length, insert),
  );
}
