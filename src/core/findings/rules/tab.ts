import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { indentOf, spanOf } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { BLOCK_HEADER, indentUnitOf } from "../syntax/line-shape.ts";
import { fixesFrom, searchIndents } from "../syntax/reindent.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";

const leadOf = (text: string): string => /^[ \t]*/.exec(text.slice(0, 1000))?.[0] ?? "";

/** Tabs become spaces where they indent; further into block text, as in a Makefile, they stay. */
function tabsAsSpaces(width: number, { lines }: RuleContext): Edit[] {
  const edits: Edit[] = [];
  let block: { headerLead: string; indent: number; lead?: string } | undefined;
  for (let line = 0; line < lines.count; line++) {
    const [text, from] = [lines.text(line), lines.start(line)];
    const lead = leadOf(text);
    const isBlank = lead.length === text.length;
    if (block && !isBlank && block.lead === undefined) {
      const isDeeper = lead.includes("\t")
        ? !block.headerLead.startsWith(lead)
        : lead.length > indentOf(block.headerLead);
      block = isDeeper ? { ...block, lead } : undefined;
    }
    if (block?.lead !== undefined && text.startsWith(block.lead)) {
      if (block.lead.includes("\t"))
        edits.push({ from, to: from + block.lead.length, insert: " ".repeat(block.indent) });
      continue;
    }
    if (!isBlank) block = undefined;

    const syntax = /^[ \t]*(?:-[ \t]+)*/.exec(text.slice(0, 1000))?.[0] ?? "";
    const spaces = syntax.replace(/-\t/g, "- ").replaceAll("\t", " ".repeat(width));
    if (syntax.includes("\t"))
      edits.push({ from, to: from + syntax.length, insert: isBlank ? "" : spaces });
    if (BLOCK_HEADER.test(text.slice(-200)))
      block = { headerLead: lead, indent: spaces.length + 2 };
  }
  return edits;
}

function everywhere(context: RuleContext): Correction[] {
  for (const width of new Set([indentUnitOf(context), 2, 4, 8, 0])) {
    const helpful = thatHelp(
      [{ label: "Use spaces", edits: tabsAsSpaces(width, context) }],
      context,
    );
    if (helpful.length > 0) return helpful;
  }
  return [];
}

function check({ problem, line }: ProblemSite, context: RuleContext): Report | undefined {
  const at = line.text.slice(0, line.indent).indexOf("\t");
  const isAboutIndent = /^(expected-(key|list-item)|\w+-\w+-not-allowed)$/.test(problem.code);
  if (problem.code !== "tab" && (at < 0 || !isAboutIndent)) return undefined;
  const search = searchIndents(at < 0 ? [] : [line.number], line.number, context);
  const fixes = search.fits.length > 0 ? fixesFrom(search) : everywhere(context);
  const isEverywhere = search.fits.length === 0 && (fixes[0]?.edits?.length ?? 0) > 1;
  return {
    ...(problem.code === "tab"
      ? spanOf(problem)
      : { from: line.from + at, to: line.from + at + 1 }),
    why: "YAML is indented with spaces only",
    message: "There is a tab here, and YAML takes only spaces as indentation.",
    fixes,
    masks: isEverywhere ? { from: 0, to: context.text.length } : undefined,
  };
}

export const tab = defineRule({
  id: "tab",
  summary: "YAML does not allow a tab here.",
  help: "YAML is indented with spaces only, since a tab has no fixed width. Replace it with as many spaces as put the line at its level.",
  severity: "error",
  hiddenCause: true,
  problems: [{ check }],
});
