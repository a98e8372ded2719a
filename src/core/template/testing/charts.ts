import { applyEdits, createAnalyser } from "../../index.ts";
import { type ChartTexts, createChartAnalyser, PASTED, pastedChart } from "../index.ts";

export const configMap = (data: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: shop\ndata:\n${data.replace(/^/gm, "  ")}\n`;

export const secret = (data: string) => configMap(data).replace("ConfigMap", "Secret");

export const pod = (container: string) =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: shop\nspec:\n  containers:\n    - name: shop\n      image: shop\n${container.replace(/^/gm, "      ")}\n`;

export const analyse = (template: string, values = "", helpers = "") =>
  createChartAnalyser(createAnalyser).read(pastedChart({ template, values, helpers }));

export const analyseChart = (files: Record<string, string>) =>
  createChartAnalyser(createAnalyser).read({
    files: new Map(
      Object.entries({ "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n", ...files }),
    ),
  });

/** The texts after the first suggestion of the first finding. */
export function mended(texts: ChartTexts): ChartTexts {
  const [fix] = analyse(texts.template, texts.values, texts.helpers).findings()[0].fixes;
  const [part] = Object.entries(PASTED).find(([, file]) => file === fix.file)!;
  return { ...texts, [part]: applyEdits(texts[part], fix.edits) };
}
