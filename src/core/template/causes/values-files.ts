import type { Analyser } from "../../analysis.ts";
import { describe, excerpt } from "../../findings/wording.ts";
import { formatGoFloat, resolvePlain } from "../../parse/index.ts";
import type { FileContext } from "../../role/index.ts";
import { shift } from "../../text/span.ts";
import { isSame } from "../links.ts";
import type { Location, TemplateMapping } from "../types.ts";
import { type Cause, fixesOf, isGrave, symptomsOf } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed } from "./journey.ts";
import type { Trials } from "./trials.ts";

const AS_VALUES: FileContext = { listedAs: "values" };

/** Where Helm's spelling of a value has become part of a string. */
function landingOf(
  at: Location,
  spelling: string,
  context: ChartContext,
): TemplateMapping | undefined {
  return context.runsOf(at).find((run) => {
    if (!isSame(at, run.value?.at) || !context.output(run).includes(spelling)) return false;
    const scalar = context.scalarAt(run.from);
    return scalar && (typeof scalar.node.value === "string" || scalar.needsAnyString);
  });
}

/**
 * What goes wrong in the first reading, of a values file. Here we know where each value goes, so a
 * spelling such as `1.10` is reported only where it shows.
 */
export function firstReading(
  file: string,
  analyser: Analyser,
  context: ChartContext,
  trials: Trials,
): Cause[] {
  const text = context.textOf(file);
  const symptoms = symptomsOf(analyser.read(text, AS_VALUES)).filter(isGrave);
  return symptoms.flatMap(({ finding, from, to, document, isBroken }): Cause[] => {
    const at = { file, from, to };
    const source = context.source(at);
    const value = isBroken || text.charAt(to) === ":" ? source : resolvePlain(source);
    const isNumber = typeof value === "bigint" || typeof value === "number";
    const spelling = isNumber ? formatGoFloat(Number(value), 64) : String(value);
    const landing = typeof value === "string" ? undefined : landingOf(at, spelling, context);
    if (typeof value !== "string" && !landing) return [];
    const suggestions = fixesOf(finding)
      .map(({ label, edits }) => ({
        label,
        file,
        edits: edits.map((edit) => shift(edit, document.from)),
      }))
      .filter((each) => trials.improves(each, undefined, () => true));
    const { rule, severity, why, message } = finding;
    if (!landing) return [{ rule, at, severity, why, advice: message, suggestions }];
    const read = describe({ kind: "scalar", style: "plain", from, to, text: source, value });
    const journey = [`${excerpt(source)} in ${file}`, `read as ${read}`, printed(landing, context)];
    const advice = "Helm has changed it before any template sees it, so it needs quotes here.";
    return [
      {
        rule,
        at,
        severity,
        why,
        journey,
        advice,
        suggestions,
        value: landing.value,
        rendered: landing,
      },
    ];
  });
}
