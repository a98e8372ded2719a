import { counted, type Reader, READER_INFO, type Severity, type Stream } from "../core/index.ts";
import type { Analysed, InputFinding } from "./analyse.ts";
import type { Blanked } from "./blank.ts";
import { INPUTS } from "./snapshot.ts";

const MOST_ROWS = 50;
const SEVERITY_ORDER: readonly Severity[] = ["error", "warning", "note"];

/** A review comment: what the page says of the text that the link opens, and the link. */
export async function markdownSummary(
  blanked: Blanked,
  reader: Reader,
  link: string,
): Promise<string> {
  const { analysed, edits, lost, gained } = blanked;
  const message = await explainedError(analysed);
  const blanks = INPUTS.reduce((sum, input) => sum + edits[input].length, 0);
  return [
    ...(message ? [heading("an error message"), plainText(message)] : report(blanked, reader)),
    blanks > 0 && `Blanked, and shown as stand-ins: ${counted(blanks, "value")}.`,
    lost.length > 0 && `Blanking hides ${counted(lost.length, "finding")} of the original.`,
    gained.length > 0 && `Blanking adds ${counted(gained.length, "finding")} to the original's.`,
    `[Open in the playground](${link.replaceAll("(", "%28").replaceAll(")", "%29")})\n`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

const heading = (words: string): string => `**KYAML Playground: ${words}**`;

async function explainedError({ stream, writtenBehind }: Analysed): Promise<string | undefined> {
  if (writtenBehind) return undefined;
  await stream.loadHelp()?.catch(() => {});
  const help = stream.help();
  return help?.kind === "error-message" ? help.message : undefined;
}

/** The findings, the gravest first, what is refused, and what was not checked. */
function report({ analysed, lost }: Blanked, reader: Reader): (string | false)[] {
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
  const documents = [...stream.documents.keys()].filter(
    (index) => stream.analysis(index).status !== "empty",
  );
  const ofTemplate = analysed.unchecked ?? [];
  // What comes of stand-ins says nothing about a template.
  const refusals = ofTemplate.length > 0 ? [] : refusalsIn(stream, documents, reader);
  const unchecked = [...ofTemplate, ...uncheckedIn(stream, documents)].join("; ");
  const none = unchecked || lost.length > 0 ? "no findings in what was checked" : "no findings";
  const quiet =
    documents.length === 0 ? "nothing to check" : refusals.length > 0 ? "refused" : none;
  return [
    heading(counts.join(", ") || quiet),
    findings.length > 0 && table.join("\n"),
    findings.length > MOST_ROWS && `…and ${findings.length - MOST_ROWS} more.`,
    refusals.join(" "),
    unchecked && `Not checked: ${plainText(unchecked)}.`,
  ];
}

/** Those of kubectl and of the chosen reader. A finding can be silenced, and a refusal cannot. */
function refusalsIn(stream: Stream, documents: readonly number[], chosen: Reader): string[] {
  const isKubectl = READER_INFO[chosen].tool === READER_INFO.apply.tool;
  const readers: Reader[] = isKubectl ? [chosen] : ["apply", chosen];
  return readers.flatMap((reader) => {
    const { label } = READER_INFO[reader];
    const { length } = documents
      .map((index) => stream.verdict(index, reader))
      .filter(({ applies, state }) => applies && state === "refused");
    const share = documents.length > 1 ? `: ${length} of ${documents.length} documents` : "";
    return length > 0 ? `Refused by ${label}${share}.` : [];
  });
}

function uncheckedIn(stream: Stream, documents: readonly number[]): string[] {
  const analyses = documents.map((index) => stream.analysis(index));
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
