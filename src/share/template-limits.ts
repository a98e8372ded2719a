import type { ChartAnalysis } from "../core/template/index.ts";

/**
 * What the result of a template does not vouch for, in the words of "Not checked: …".
 * Where no values were given, it was rendered with empty ones, and so was every `if`.
 */
export function uncheckedOfTemplate(chart: ChartAnalysis, hasNoValues: boolean): string[] {
  return [
    !chart.complete && "what was not rendered",
    (hasNoValues || chart.unsetValues.length > 0) && "values that were not given",
  ].filter((words) => words !== false);
}
