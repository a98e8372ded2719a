import { createAnalyser, type CustomType } from "../../core/index.ts";
import {
  type ChartAnalyser,
  chartFiles,
  type ChartTexts,
  chartTexts,
  createChartAnalyser,
  templatesOf,
} from "../../core/template/index.ts";
import type { Chart, Context } from "../protocol.ts";
import { Rendering } from "./rendering.ts";

// All that the worker loads when it first meets a template.

export type { Rendering };

/** Renders one state of a template after another. */
export class Renderer {
  #schemas?: readonly CustomType[];
  #analyser?: ChartAnalyser;

  render(template: string, context: Context, schemas: readonly CustomType[]): Rendering {
    if (!this.#analyser || schemas !== this.#schemas) {
      this.#analyser = createChartAnalyser(() => createAnalyser({ schemas }));
      this.#schemas = schemas;
    }
    return new Rendering(this.#analyser, template, context);
  }
}

export type FolderEntries = Parameters<typeof chartFiles>[0];

export interface OpenedChart {
  readonly chart: Chart;
  readonly texts: ChartTexts;
}

/** A folder as a chart, opened on its Deployment or else its first template; or what it lacks. */
export function openChart(entries: FolderEntries): OpenedChart | string {
  const files = chartFiles(entries);
  const templates = templatesOf(files).filter((path) => typeof files.get(path) === "string");
  const picked = templates.find((path) => path.includes("deployment")) ?? templates[0];
  if (!files.has("Chart.yaml")) return "is not a chart: it has no Chart.yaml";
  if (picked === undefined) return "has no template that gives a manifest";
  return { chart: { files, templates, picked }, texts: chartTexts(files, picked) };
}
