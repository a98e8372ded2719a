import { expect, test } from "vitest";
import { chartFiles, ChartRenderer, chartTexts, pastedChart, templatesOf } from "./index.ts";

const files = chartFiles(
  Object.entries({
    "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
    "values.yaml": "\ufeffa: 1\n",
    "templates/a.yaml":
      'a: {{ include "a" . }}{{ include "b" . }}{{ include "shop/templates/_c.tpl" . }}',
    "templates/b.yaml": "b: 1",
    "templates/NOTES.txt": "",
    "templates/_a.tpl": '{{ define "a" }}{{ .Values.a }}{{ end }}',
    "templates/_b.tpl": '{{ define "b" }}b{{ end }}',
    "templates/_c.tpl": "c",
  }).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
);

test("only templates that give manifests are offered", () => {
  expect(templatesOf(files)).toEqual(["templates/a.yaml", "templates/b.yaml"]);
});

test("the editors hold every define, and their texts replace the chart's", () => {
  const picked = "templates/a.yaml";
  const texts = chartTexts(files, picked);
  const edited = { ...texts, values: "a: 2", helpers: texts.helpers.replace("}}b", "}}B") };
  const { text } = new ChartRenderer().render(pastedChart(edited, { files, picked }));
  expect(text).toBe("---\n# Source: shop/templates/a.yaml\na: 2Bc\n");
});
