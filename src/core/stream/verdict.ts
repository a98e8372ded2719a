import type { DocumentAnalysis, Verdict } from "../analysis.ts";
import type { Inspection } from "../findings/index.ts";
import { isAboutKey } from "../findings/observation.ts";
import { resolvePlain } from "../parse/index.ts";
import { READERS, type Reader } from "../readers/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { excerpt } from "../findings/wording.ts";

function verdictOf(
  reader: Reader,
  { subject, observations }: Inspection,
  notes: readonly string[],
): Verdict {
  const { outcomes, refusal, notApplicable } = subject.readings[reader];
  const counts = { refused: 0, changed: 0, emptied: 0, dropped: 0 };
  const refusedLines = new Set<number>();
  for (const [place, { kind }] of outcomes) {
    const { node, entry, alias, unknownField } = place;
    if (kind === "kept") continue;
    counts[
      kind === "changed" && node.kind === "scalar" && node.value === null ? "emptied" : kind
    ]++;
    if (kind !== "refused") continue;
    const written = alias ?? (entry && (unknownField || node.kind !== "scalar") ? entry.key : node);
    refusedLines.add(subject.lines.lineAt(written.from));
  }
  // Keys that are renamed or overridden, and text that syntax ate, are gone before a reader looks.
  for (const { seen } of notApplicable === undefined ? observations : []) {
    const { place, outcome } = seen;
    if (!outcome) continue;
    const aboutValue = place !== undefined && !isAboutKey(seen);
    if (aboutValue && (outcomes.get(place)?.kind ?? "kept") !== "kept") continue;
    if (outcome.kind === "changed" || outcome.kind === "dropped") counts[outcome.kind]++;
  }
  const { problem } = subject.typed.parsed;
  if (problem && refusal !== undefined) refusedLines.add(subject.lines.lineAt(problem.from));
  const { refused, changed, emptied, dropped } = counts;
  const lines = [...refusedLines].sort((a, b) => a - b);
  return { refused, changed, emptied, dropped, refusal, notApplicable, notes, refusedLines: lines };
}

/** Counts the scalars, and finds the first quoted one that would not survive being printed bare. */
function survey(root: Place | undefined, isValues: boolean): { values: number; fragile?: string } {
  let values = 0;
  let fragile: string | undefined;
  const visit = ({ node, children }: Place): void => {
    if (node.kind !== "scalar") return children.forEach(visit);
    values++;
    if (!isValues || fragile !== undefined || node.style === "plain" || node.text === "") return;
    if (typeof resolvePlain(node.text) !== "string") fragile = node.text;
  };
  if (root) visit(root);
  return { values, fragile };
}

function titleOf({ takenAs, root, name }: TypedDocument, kind: string | undefined): string {
  if (kind !== undefined) return excerpt(name ? `${kind} ${name}` : kind, 100);
  if (!root) return "";
  if (takenAs === "lone-data") return "The data of a ConfigMap or Secret";
  return takenAs === "flat-map" ? "A map of strings" : "Helm values or a fragment";
}

/** One document at a glance. */
export function summarise(inspection: Inspection): DocumentAnalysis {
  const { typed, readings, likelyReaders, text } = inspection.subject;
  const { root, parsed, takenAs } = typed;
  const kind = parsed.problem ? /^(?: {2})?"?kind"?: *["']?(\w+)/m.exec(text)?.[1] : typed.kind;
  const { values, fragile } = survey(root, likelyReaders.includes("helm"));
  const verdicts = READERS.map((reader) => {
    const { notes } = readings[reader];
    if (reader !== "helm" || fragile === undefined)
      return [reader, verdictOf(reader, inspection, notes)];
    const secondReading = `Helm prints "${excerpt(fragile)}" without its quotes, and the chart's output is read as YAML a second time, so the template needs | quote too.`;
    return [reader, verdictOf(reader, inspection, [secondReading, ...notes])];
  });
  return {
    status: parsed.problem ? "broken" : root ? "read" : "empty",
    role: typed.role,
    takenAs,
    kind,
    title: titleOf(typed, kind),
    values,
    comments: parsed.comments.length,
    verdicts: Object.fromEntries(verdicts) as Record<Reader, Verdict>,
    findings: inspection.findings,
  };
}
