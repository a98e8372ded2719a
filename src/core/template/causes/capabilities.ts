import { differsOnInstall } from "../../findings/template/index.ts";
import { mappingAt } from "../../text/source-map.ts";
import type { Cause, Symptom } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { placeOf } from "./map-back.ts";

/** An old apiVersion that the chart falls back on only because there is no cluster to ask. */
export function fallbackApiVersion(symptom: Symptom, context: ChartContext): Cause | undefined {
  const wanted = symptom.finding.fixes[0]?.edits[0]?.insert ?? "";
  const asked = context.rendering.apisNotFound.find((name) => `${name}/`.startsWith(`${wanted}/`));
  const run = mappingAt(context.rendering.map, symptom.from);
  if (!wanted || !asked || !run) return undefined;
  return {
    rule: differsOnInstall.id,
    at: placeOf(symptom, run),
    severity: "note",
    why: "Chosen for want of a cluster",
    advice: `With no cluster, Helm does not find ${asked}, so the chart falls back on ${context.output(symptom)}. An installation finds it, but kubectl refuses what helm template prints.`,
    rendered: symptom,
    explains: [symptom],
  };
}
