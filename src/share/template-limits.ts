import type { ChartAnalysis } from "../core/template/index.ts";

/**
 * What the result of a template does not vouch for, in the words of "Not checked: …".
 * Empty values decide every `if`, and pasted ones may be only a part. A whole chart's are complete.
 */
export function uncheckedOfTemplate(
  chart: ChartAnalysis,
  values: "empty" | "pasted" | "complete",
): string[] {
  const lacksValues = values === "empty" || (values === "pasted" && chart.unsetValues.length > 0);
  return [
    !chart.complete && "what was not rendered",
    lacksValues && "values that were not given",
  ].filter((words) => words !== false);
}
