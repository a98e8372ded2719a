import { counted, type Severity, type Stream } from "../core/index.ts";
import type { InputFinding } from "./analyse.ts";
import type { Blanked } from "./blank.ts";
import { INPUTS } from "./snapshot.ts";

const MOST_ROWS = 50;
const SEVERITY_ORDER: readonly Severity[] = ["error", "warning", "note"];

/** A review comment: the findings, the gravest first, what was not checked, and the link. */
export function markdownSummary({ analysed, edits, lost, gained }: Blanked, link: string): string {
  const { findings, stream } = analysed;
  const groups = SEVERITY_ORDER.map((severity) => ({
    severity,
    rows: findings.filter((finding) => finding.severity === severity),
  })).filter(({ rows }) => rows.length > 0);
  const counts = groups.map(({ severity, rows }) => counted(rows.length, severity));
  const table = [
    "| Line | Severity | Field | Written | Why |",
    "| --- | --- | --- | --- | --- |",
    ...groups
      .flatMap(({ rows }) => rows)
      .slice(0, MOST_ROWS)
      .map(tableRow),
  ];
  const unchecked = [analysed.isIncomplete && "what could not be rendered", ...uncheckedIn(stream)]
    .filter(Boolean)
    .join("; ");
  const blanks = INPUTS.reduce((sum, input) => sum + edits[input].length, 0);
  const none = unchecked || lost.length > 0 ? "no findings in what was checked" : "no findings";
  return [
    `**KYAML Playground: ${counts.join(", ") || none}**`,
    findings.length > 0 && table.join("\n"),
    findings.length > MOST_ROWS && `…and ${findings.length - MOST_ROWS} more.`,
    unchecked && `Not checked: ${plainText(unchecked)}.`,
    blanks > 0 && `Blanked, and shown as stand-ins: ${counted(blanks, "value")}.`,
    lost.length > 0 && `Blanking hides ${counted(lost.length, "finding")} of the original.`,
    gained.length > 0 && `Blanking adds ${counted(gained.length, "finding")} to the original's.`,
    `[Open in the playground](${link.replaceAll("(", "%28").replaceAll(")", "%29")})\n`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function uncheckedIn(stream: Stream): string[] {
  const analyses = stream.documents.map((_, index) => stream.analysis(index));
  const objects = analyses.reduce((sum, each) => sum + each.objects, 0);
  const untyped = analyses.reduce((sum, { withoutSchema }) => sum + withoutSchema.length, 0);
  const reasons = new Set(analyses.flatMap(({ unchecked }) => unchecked));
  if (untyped === 0) return [...reasons];
  reasons.delete("no schema");
  const count = `${untyped} of ${counted(objects, "object")} ${untyped === 1 ? "has" : "have"} no schema`;
  return [count, ...reasons];
}

function tableRow({ input, line, severity, field, wrote, why }: InputFinding): string {
  const place = input === "text" ? line + 1 : `${line + 1} of ${input}`;
  return `| ${place} | ${severity} | ${codeSpan(field)} | ${codeSpan(wrote)} | ${plainText(why)} |`;
}

const oneLine = (text: string): string => text.replace(/[\r\n\u0085\u2028\u2029]+/g, " ");

/** GitHub ends a table cell at any `|` that is not escaped, even inside a code span. */
function codeSpan(text: string): string {
  if (text === "") return "";
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const padding = longest > 0 ? " " : "";
  // Other renderers take `\\|` for an escaped backslash and the end of the cell.
  const cell = oneLine(text).replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
  return fence + padding + cell + padding + fence;
}

/** Escapes do not stop GitHub from linking a mention, an issue or an address; a code span does. */
function plainText(text: string): string {
  return oneLine(text)
    .split(" ")
    .map((word) =>
      /[@#].|:\/\/|www\./.test(word) ? codeSpan(word) : word.replace(/[\\`*_[\]<>|~&$]/g, "\\$&"),
    )
    .join(" ");
}
