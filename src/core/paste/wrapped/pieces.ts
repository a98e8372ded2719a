import { type Node, parseDocument, type ParsedDocument, splitStream } from "../../parse/index.ts";
import { firstIndex } from "../../text/first-index.ts";
import type { Span } from "../../text/span.ts";

export const isBlank = (line: string): boolean => line.trim() === "";

export const indentOf = (line: string): number => line.search(/[^ ]|$/);

/** Lines without the indent that they all share. */
export function dedent(lines: readonly string[]): string[] {
  let shared = Infinity;
  for (const line of lines) if (!isBlank(line)) shared = Math.min(shared, indentOf(line));
  return lines.map((line) => line.slice(shared));
}

export const documentsOf = (text: string): ParsedDocument[] =>
  splitStream(text).map(({ from, to, mode }) => parseDocument(text.slice(from, to), mode));

/** The lines as a text, if the parser finds a map or a list in them. It may have slips. */
export function asYaml(lines: readonly string[]): string | undefined {
  const text = `${lines
    .join("\n")
    .replace(/^(?:[ \t]*\n)+/, "")
    .trimEnd()}\n`;
  const holdsData = ({ root, problem }: ParsedDocument): boolean =>
    problem !== undefined || (root !== undefined && root.kind !== "scalar");
  return documentsOf(text).some(holdsData) ? text : undefined;
}

/** Whether an offset lies in a block or quoted value, as a script or a README in a ConfigMap does. */
export function insideText(documents: readonly ParsedDocument[]): (offset: number) => boolean {
  const spans: Span[] = [];
  let start = 0;
  function visit(node: Node | undefined): void {
    if (node?.kind === "map") for (const { value } of node.pairs) visit(value);
    else if (node?.kind === "list") node.items.forEach(visit);
    else if (node?.kind === "scalar" && node.style !== "plain") {
      spans.push({ from: start + node.from, to: start + node.to });
    }
  }
  for (const { root, recovered, text } of documents) {
    const top = root ?? recovered;
    if (top?.kind !== "scalar") visit(top);
    start += text.length;
  }
  return (offset) => {
    const index = firstIndex(spans.length, (at) => (spans[at]?.to ?? 0) > offset);
    return (spans[index]?.from ?? Infinity) < offset;
  };
}
