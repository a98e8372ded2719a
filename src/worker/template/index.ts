import { createAnalyser, type CustomType } from "../../core/index.ts";
import {
  type ChartAnalyser,
  chartFiles,
  type ChartTexts,
  chartTexts,
  createChartAnalyser,
  pastedChart,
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

const WORKLOAD = /deployment|statefulset|daemonset/i;
const MOST_TRIED = 12;

/** A folder as a chart, or what it lacks. It opens on a template that prints, at best a workload. */
export function openChart(entries: FolderEntries): OpenedChart | string {
  const files = chartFiles(entries);
  if (!files.has("Chart.yaml")) return "is not a chart: it has no Chart.yaml";
  const templates = templatesOf(files).filter((path) => typeof files.get(path) === "string");
  const candidates = templates
    .toSorted((a, b) => Number(WORKLOAD.test(b)) - Number(WORKLOAD.test(a)))
    .slice(0, MOST_TRIED)
    .map((picked) => ({ chart: { files, templates, picked }, texts: chartTexts(files, picked) }));
  const analyser = createChartAnalyser(createAnalyser);
  const prints = ({ chart, texts }: OpenedChart): boolean =>
    analyser.read(pastedChart(texts, chart)).text.trim() !== "";
  return candidates.find(prints) ?? candidates[0] ?? "has no template that gives a manifest";
}
