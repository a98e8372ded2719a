import type { Analyser } from "../../analysis.ts";
import type { FileContext } from "../../role/index.ts";
import { shift } from "../../text/span.ts";
import type { TemplateMapping } from "../types.ts";
import { type Cause, isGrave, type Symptom, symptomsOf, touches } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed } from "./journey.ts";
import type { Trials } from "./trials.ts";
import { describe, excerpt } from "../../findings/wording.ts";
import { parseDocument } from "../../parse/index.ts";

const AS_VALUES: FileContext = { listedAs: "values" };

/** The run where a value has become part of a string, and so is seen as Helm spells it. */
function landingOf(symptom: Symptom, runs: readonly TemplateMapping[], context: ChartContext): TemplateMapping | undefined {
  return runs.find((run) => {
    const at = run.value?.at;
    if (!at || !touches(at, symptom) || run.value?.isKey || context.source(at).includes("\n")) return false;
    const scalar = context.scalarAt(run.from);
    return scalar && !scalar.isKey && (typeof scalar.node.value === "string" || scalar.needsAnyString);
  });
}

/**
 * What goes wrong in the first reading, of a values file. Here we know where each value goes, so a
 * spelling is reported only where it shows.
 */
export function firstReading(file: string, analyser: Analyser, context: ChartContext, trials: Trials): Cause[] {
  const symptoms = symptomsOf(analyser.read(context.textOf(file), AS_VALUES)).filter(isGrave);
  const runs = context.rendering.map.filter(({ value }) => value?.at?.file === file);
  return symptoms.flatMap((symptom): Cause[] => {
    const { finding, from, to, document } = symptom;
    const at = { file, from, to };
    const node = parseDocument(context.source(at), "yaml").root;
    const isKey = context.textOf(file).charAt(to) === ":";
    const isSpelling = !symptom.isBroken && !isKey && node?.kind === "scalar" && typeof node.value !== "string" && !node.tag && !node.anchor;
    const landing = landingOf(symptom, runs, context);
    if (isSpelling && !landing) return [];
    const fixes = finding.question ? [finding.question.choices.text.fix ?? []].flat() : finding.fixes;
    const suggestions = fixes
      .map(({ label, edits }) => ({ label, file, edits: edits.map((edit) => shift(edit, document.from)) }))
      .filter((each) => trials.improves(each, undefined, () => true) || symptom.isBroken);
    const journey = isSpelling && landing
      ? [`${excerpt(context.source(at))} in ${file}`, `read as ${describe(node)}`, printed(landing, context)]
      : [];
    const advice = isSpelling ? "Helm has changed it before any template sees it, so it needs quotes here too." : finding.message;
    const { rule, severity, why } = finding;
    return [{ rule, at, severity, why, journey, advice, suggestions, value: landing?.value, rendered: landing }];
  });
}
