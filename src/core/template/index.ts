export { createChartAnalyser } from "./analyser.ts";

export { helmIgnore } from "./chart/helmignore.ts";
export { ChartRenderer } from "./chart/render.ts";
export * from "./input.ts";
export { TEMPLATE_LIMITS } from "./limits.ts";
export { valuesBehind } from "./links.ts";
export { starterValues } from "./starter-values.ts";
export type * from "./types.ts";
