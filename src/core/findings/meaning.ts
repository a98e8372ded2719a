import type { Reader } from "../readers/types.ts";
import type { Meant } from "../render/types.ts";
import type { Place } from "../schema/types.ts";
import type { Inspection } from "./inspection.ts";
import type { RuleContext } from "./context.ts";
import type { Answer } from "./types.ts";

/** A question that a conversion has to answer at one place. */
export interface Asked {
  readonly place: Place;
  /** Its index among the listed findings, if it is listed. */
  readonly finding?: number;
  readonly answer: Answer;
  readonly open: boolean;
  readonly meant?: Meant;
}

/** The conversion's questions, each with the given answer or, failing that, the preselected one. */
export function answerQuestions(
  { diagnostics, listed, stands }: Inspection,
  reader: Reader,
  answerAt: (offset: number) => Answer | undefined,
): Asked[] {
  const asked: Asked[] = [];
  if (diagnostics.length === 0) return asked;
  // A value behind an anchor is asked about at each place where it lands, and listed once.
  const indexes = new Map(
    listed.flatMap(({ report }, at) => (report.question ? [[report.from, at]] : [])),
  );
  for (const diagnostic of diagnostics) {
    const { from, place, question } = diagnostic.report;
    if (!place || !question?.text.meant || !stands(diagnostic)) continue;
    const finding = indexes.get(from);
    const given = answerAt(from);
    const preselected = (reader === "helm" && question.preselectedForHelm) || question.preselected;
    const answer = given ?? preselected;
    asked.push({
      place,
      finding,
      answer,
      open: given === undefined,
      meant: question[answer].meant,
    });
  }
  return asked;
}

/** A mode has to be decimal for YAML 1.1 and 1.2 to agree, so its octal form goes beside it. */
function noteFileModes(place: Place, meaning: Map<Place, Meant>, context: RuleContext): void {
  const { node } = place;
  if (node.kind !== "scalar") {
    for (const child of place.children) noteFileModes(child, meaning, context);
  } else if (place.type.fileMode && /^0o?[0-7]+$/i.test(node.text)) {
    const value = meaning.get(place)?.value ?? node.value;
    if (typeof value !== "bigint" || context.commentOnLine(node.to)) return;
    meaning.set(place, { value, comment: `# 0${value.toString(8)}` });
  }
}

/** What sure fixes and answers make of each place. Every other keeps today's value. */
export function meaningOf(
  { diagnostics, context, stands }: Inspection,
  asked: readonly Asked[],
): Map<Place, Meant> {
  const meaning = new Map<Place, Meant>();
  const { root } = context.typed;
  if (!root) return meaning;
  for (const diagnostic of diagnostics) {
    const { place, fixes } = diagnostic.report;
    const meant = fixes?.find(({ sure }) => sure)?.meant;
    if (place && meant && stands(diagnostic)) meaning.set(place, meant);
  }
  for (const { place, meant } of asked) if (meant) meaning.set(place, meant);
  if (/ode["']?:\s+[0*&]/.test(context.text)) noteFileModes(root, meaning, context);
  return meaning;
}
