import type { DocumentAnalysis, DocumentSpan, Finding, Span } from "../core/index.ts";
import { perObject } from "./perObject.ts";
import type { PlacedFinding } from "./protocol.ts";
import type { Shown } from "./shown.ts";

/** Silent changes come first, since no other tool will tell of them. */
const GROUPS = ["silent", "error", "warning", "note"] as const;

const groupOf = ({ silent, severity }: Finding): (typeof GROUPS)[number] =>
  silent && severity !== "note" ? "silent" : severity;

const grouped = perObject(({ findings }: DocumentAnalysis) =>
  GROUPS.map((group) => findings.filter((finding) => groupOf(finding) === group)),
);

export const placed = (finding: Finding, span: DocumentSpan): PlacedFinding => ({
  finding,
  offset: span.from,
  line: span.line,
});

/** A range of the rows of the findings table. */
export function rowsIn(
  shown: readonly Shown[],
  spans: readonly DocumentSpan[],
  wanted: Span,
): PlacedFinding[] {
  const rows: PlacedFinding[] = [];
  let passed = 0;
  const withFindings: { span: DocumentSpan; groups: Finding[][] }[] = [];
  spans.forEach((span, index) => {
    const analysis = shown[index]?.results?.analysis;
    if (analysis?.findings.length) withFindings.push({ span, groups: grouped(analysis) });
  });
  for (let group = 0; group < GROUPS.length; group++) {
    for (const { span, groups } of withFindings) {
      if (passed >= wanted.to) return rows;
      const findings = groups[group] ?? [];
      for (const finding of findings.slice(Math.max(wanted.from - passed, 0), wanted.to - passed)) {
        rows.push(placed(finding, span));
      }
      passed += findings.length;
    }
  }
  return rows;
}
