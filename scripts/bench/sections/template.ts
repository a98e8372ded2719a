import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../bench.ts";
import { timeInTurns } from "../commands.ts";
import { ANSWERS, answersAgainst, printTable, sample } from "../figures.ts";
import { repeated } from "../inputs.ts";
import { goToEndOf, paste, pasteAndSettle, timing, typeLetter } from "../site.ts";

const RUNS = { warmUps: 5, timed: 15 };

const TEMPLATE = `{{- define "labels" -}}
app.kubernetes.io/name: {{ .name | trunc 63 | trimSuffix "-" }}
app.kubernetes.io/version: {{ .app.tag | quote }}
{{- end }}
{{- range $name, $app := .Values.apps }}
{{- $labels := include "labels" (dict "name" $name "app" $app) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ printf "%s-%s" $.Release.Name $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  replicas: {{ $app.replicas | default 1 }}
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
    spec:
      containers:
        - name: server
          image: "{{ $.Values.registry }}/{{ $name }}:{{ $app.tag }}"
          {{- with $app.resources }}
          resources: {{- toYaml . | nindent 12 }}
          {{- end }}
{{- end }}
`;

/** The first line goes into every object, so an edit there leaves nothing to reuse. */
const VALUES = `registry: example\napps:\n${repeated(10, (n) => `  app${n}:\n    tag: v1.${n}\n    resources:\n      limits: { cpu: 200m, memory: 128Mi }\n`)}`;

export async function template({ site, scratch }: Bench): Promise<void> {
  const chart = join(scratch, "chart");
  mkdirSync(join(chart, "templates"), { recursive: true });
  writeFileSync(join(chart, "Chart.yaml"), "apiVersion: v2\nname: chart\nversion: 1.0.0\n");
  writeFileSync(join(chart, "values.yaml"), VALUES);
  writeFileSync(join(chart, "templates/apps.yaml"), TEMPLATE);
  const [helm] = await timeInTurns(RUNS, [{ name: "helm", args: ["template", chart] }]);
  const rows = await site.withPage(async (page) => {
    await pasteAndSettle(page, TEMPLATE);
    await page.getByRole("region", { name: "Values" }).waitFor();
    await paste(page, VALUES, "values");
    await timing(page, "gzip");
    await page.getByRole("region", { name: "Converted" }).getByText("example/app0:v1.0").waitFor();
    await goToEndOf(page, 1, "values");
    const inValues = await sample(RUNS, () => typeLetter(page, "values"));
    await goToEndOf(page, TEMPLATE.split("\n").indexOf("        - name: server") + 1);
    const inTemplate = await sample(RUNS, () => typeLetter(page));
    return [
      ["the values", ...answersAgainst(inValues, helm, 0.5)],
      ["the template", ...answersAgainst(inTemplate, helm, 0.5)],
    ];
  });
  printTable(
    "An edit in a chart of ten Deployments, against `helm template`",
    ["Edit in", ...ANSWERS],
    rows,
  );
}
