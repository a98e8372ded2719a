import type { Edit } from "../../text/span.ts";
import { BLOCK_HEADER } from "../characters.ts";
import type { Remedy } from "../observation.ts";
import { indentOf } from "../rewrite.ts";
import type { RuleContext } from "../context.ts";
import { excerpt } from "../wording.ts";
import { lineParts, type Diagnostician, type LineParts } from "./scene.ts";

/** The header of the block text that ends just above a line. */
function headerAbove(number: number, subject: RuleContext): LineParts | undefined {
  let least = Infinity;
  for (let above = number - 1; above >= 0 && least > 0; above--) {
    const text = subject.lines.text(above);
    if (text.trim() === "" || indentOf(text) >= least) continue;
    if (BLOCK_HEADER.test(text.slice(-200))) return lineParts(above, subject);
    least = indentOf(text);
  }
  return undefined;
}

/** A line of a script or a file that is indented too little. Read as YAML it would become a key. */
export const leftBlockText: Diagnostician = ({ problem, subject, line: faulty }) => {
  if (!/^(expected-(colon|key|list-item)|mapping-value-not-allowed)$/.test(problem.code))
    return undefined;
  const start = problem.code === "mapping-value-not-allowed" ? problem.previous?.from : undefined;
  const line = start === undefined ? faulty : lineParts(subject.lines.lineAt(start), subject);
  const header = headerAbove(line.number, subject);
  if (!header) return undefined;
  const indent = indentOf(line.text);
  const isBetween = indent > header.column && problem.code !== "mapping-value-not-allowed";
  if (!isBetween && (line.hasKey || line.column > indent)) return undefined;
  return {
    rule: "indentation",
    span: { from: line.from + indent, to: line.to },
    why: "Indented less than the block text above",
    cause: `${excerpt(line.text.trim())} is indented less than the block text above it, so it is read as YAML; indent it like that text, or line it up with a key.`,
  };
};

const leadOf = (text: string): string => /^[ \t]*/.exec(text.slice(0, 1000))?.[0] ?? "";

/** Tabs become spaces where they indent; further into block text, as in a Makefile, they stay. */
export function tabsAsSpaces(width: number, subject: RuleContext): Remedy {
  const { lines } = subject;
  const label = "Use spaces";
  const edits: Edit[] = [];
  let block: { headerLead: string; indent: number; lead?: string } | undefined;
  for (let line = 0; line < lines.count; line++) {
    const [text, from] = [lines.text(line), lines.start(line)];
    const lead = leadOf(text);
    const blank = lead.length === text.length;
    if (block && !blank && block.lead === undefined) {
      const deeper = lead.includes("\t")
        ? !block.headerLead.startsWith(lead)
        : lead.length > indentOf(block.headerLead);
      // Spaces and then a tab are the text's own indent, and only the author can say what is meant.
      if (lead.includes("\t") && indentOf(lead) > block.headerLead.length) return { label };
      block = deeper ? { ...block, lead } : undefined;
    }
    if (block?.lead !== undefined && text.startsWith(block.lead)) {
      if (block.lead.includes("\t"))
        edits.push({ from, to: from + block.lead.length, insert: " ".repeat(block.indent) });
      continue;
    }
    // After text that is indented with spaces, a line with a tab may be either more of it or a key.
    if (
      block?.lead?.includes("\t") === false &&
      lead.includes("\t") &&
      !blank &&
      !block.headerLead.includes("\t")
    )
      return { label };
    if (!blank) block = undefined;

    const syntax = /^[ \t]*(?:-[ \t]+)*/.exec(text.slice(0, 1000))?.[0] ?? "";
    const spaces = syntax.replace(/-\t/g, "- ").replaceAll("\t", " ".repeat(width));
    if (syntax.includes("\t"))
      edits.push({ from, to: from + syntax.length, insert: blank ? "" : spaces });
    if (BLOCK_HEADER.test(text.slice(-200)))
      block = { headerLead: lead, indent: spaces.length + 2 };
  }
  return { label, edits };
}
