import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { overriddenByLater, readAll } from "../../../src/core/readers/index.ts";
import { decodeStream, typeStream } from "../../../src/core/readers/testing/read.ts";
import { type Place, stepsTo } from "../../../src/core/schema/index.ts";
import type { Suite } from "../suite.ts";
import { run } from "../tools.ts";
import { toYaml, type Tree } from "./faults.ts";
import { spelling } from "./spellings.ts";

/** `printed` has a line `path=text` for each scalar of the merged values, sorted. */
type Row = { readonly yaml: string } & (
  { readonly printed: string[] } | { readonly error: string }
);

// The lines are comments, so that Helm's second reading of its output leaves them alone.
const TEMPLATE = `{{- define "print" }}
{{- if or (kindIs "map" .value) (kindIs "slice" .value) }}
{{- range $key, $value := .value }}{{ template "print" (dict "path" (print $.path "/" $key) "value" $value) }}{{ end }}
{{- else }}
#{{ .path }}={{ .value }}|{{ end }}
{{- end }}
kind: Printed
{{- template "print" (dict "path" "" "value" .Values.v) }}
`;

const BY_HAND = [
  "v: a: b\n",
  "v: {a: .inf}\n",
  "v: {b: .nan, a: -.inf}\n",
  "- v\n",
  "word\n",
  "7\n",
  "--- {v: 1}\n",
  '{"v": {"a": 1.0, "b": 12345678}}\n',
  '{"v": [1,\n',
  "v:\n\ta: 1\n",
  "v: *missing\n",
  '{"v": "a\\/b"}\n',
  '{"v": "\\ud83d\\ude00"}\n',
  "v: {NO: Norway, 010: ten, a: 1, a: 2}\n",
  "null\n---\nv: {a: ~}\n",
];

async function askHelm(chart: string, yaml: string): Promise<Row> {
  // Its own folder for every setting, and no kubeconfig: `template` needs no cluster.
  const env = { HOME: chart, KUBECONFIG: join(chart, "none") };
  const { status, stdout, stderr } = await run("helm", ["template", chart, "-f", "-"], {
    input: yaml,
    env,
  });
  if (status !== 0) return { yaml, error: stderr.trimEnd() };
  return {
    yaml,
    printed: [...stdout.matchAll(/^#(\/.*|=.*)\|$/gm)].map(([, line = ""]) => line).toSorted(),
  };
}

const { values } = fc.letrec<{ values: Tree }>((tie) => ({
  values: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("1", "word", "no", "~"),
    fc.array(fc.constantFrom("a", "b"), { maxLength: 2 }),
    { arbitrary: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("values")), weight: 3 },
  ),
}));

function printedByUs(yaml: string): string[] {
  const documents = typeStream(yaml);
  const overridden = overriddenByLater(documents);
  return documents.flatMap((typed, at) => {
    const { outcomes, keptAs } = readAll(typed).helm;
    const lines = (place: Place): string[] => {
      if (overridden[at]?.has(place)) return [];
      if (place.node.kind !== "scalar") return place.children.flatMap(lines);
      const path = stepsTo(place)
        .slice(1)
        .map(({ entry, index }) => `/${entry?.name ?? index}`);
      return [`${path.join("")}=${outcomes.get(place)?.stored ?? keptAs(place)}`];
    };
    return typed.root?.children.flatMap(lines) ?? [];
  });
}

export const helmSuite: Suite<Row> = {
  name: "helm",
  async record({ seed, scale }) {
    const sample = <T>(arbitrary: fc.Arbitrary<T>, count: number): T[] =>
      fc.sample(arbitrary, { seed, numRuns: Math.ceil(count * scale), unbiased: true });
    const scalars = sample(fc.array(spelling, { minLength: 50, maxLength: 50 }), 20).map(
      (texts) => `v:\n${texts.map((text) => `  - ${text}\n`).join("")}`,
    );
    const merges = sample(fc.array(values, { minLength: 2, maxLength: 3 }), 30).map((documents) =>
      documents.map((tree) => `---\nv: {top: ${toYaml(tree)}}\n`).join(""),
    );
    const chart = mkdtempSync(join(tmpdir(), "kyaml-chart-"));
    mkdirSync(join(chart, "templates"));
    writeFileSync(join(chart, "Chart.yaml"), "apiVersion: v2\nname: printer\nversion: 1.0.0\n");
    writeFileSync(join(chart, "templates/printed.yaml"), TEMPLATE);
    const rows: Row[] = [];
    for (const yaml of [...BY_HAND, ...scalars, ...merges]) rows.push(await askHelm(chart, yaml));
    rmSync(chart, { recursive: true });
    return rows;
  },
  compare({ yaml, ...real }) {
    const refusal = decodeStream(yaml, "helm").find((decoded) => "error" in decoded);
    const ours = refusal ?? { printed: printedByUs(yaml).toSorted() };
    if (isDeepStrictEqual(ours, real)) return undefined;
    return `${yaml}  real: ${JSON.stringify(real)}\n  ours: ${JSON.stringify(ours)}`;
  },
};
