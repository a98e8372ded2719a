import { counted, type Finding, type Severity, type Stream } from "../core/index.ts";

const MOST_ROWS = 50;
const SEVERITY_ORDER: readonly Severity[] = ["error", "warning", "note"];

/** A review comment: the findings of a stream, the gravest first, and the link to it. */
export function markdownSummary(stream: Stream, link: string, blanked: number): string {
  const found = stream.documents.flatMap(({ line }, index) =>
    stream.analysis(index).findings.map((finding) => ({ finding, line: line + finding.line + 1 })),
  );
  const groups = SEVERITY_ORDER.map((severity) => ({
    severity,
    rows: found.filter(({ finding }) => finding.severity === severity),
  })).filter(({ rows }) => rows.length > 0);
  const counts = groups.map(({ severity, rows }) => counted(rows.length, severity));
  const table = [
    "| Line | Severity | Field | Written | Why |",
    "| --- | --- | --- | --- | --- |",
    ...groups
      .flatMap(({ rows }) => rows)
      .slice(0, MOST_ROWS)
      .map(({ finding, line }) => tableRow(finding, line)),
  ];
  return [
    `**KYAML Playground: ${counts.join(", ") || "no findings"}**`,
    found.length > 0 && table.join("\n"),
    found.length > MOST_ROWS && `…and ${found.length - MOST_ROWS} more.`,
    blanked > 0 && `Blanked and not checked: ${counted(blanked, "secret")}.`,
    `[Open in the playground](${link.replaceAll("(", "%28").replaceAll(")", "%29")})\n`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function iframeSnippet(link: string): string {
  const source = `${link}&embed`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="KYAML Playground" width="100%" height="480" style="border: 0" loading="lazy" allow="clipboard-write"></iframe>`;
}

function tableRow({ severity, field, wrote, why }: Finding, line: number): string {
  return `| ${line} | ${severity} | ${codeSpan(field)} | ${codeSpan(wrote)} | ${plainText(why)} |`;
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
