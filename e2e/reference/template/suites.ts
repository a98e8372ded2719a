import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { chartFiles, ChartRenderer, type RenderedChart } from "../../../src/core/template/index.ts";
import type { Session, Suite } from "../suite.ts";
import { type ChartCase, CHARTS_BY_HAND, layeredChart, streamChart } from "./chart-cases.ts";
import { callOf, DEEP_CASES, MODELLED_NAMES, VALUES } from "./function-cases.ts";
import { helmTemplate } from "./helm.ts";
import { BY_HAND, damagedProgram, program } from "./language-cases.ts";

/** What Helm printed, or the first line of why it refused. */
type Answer = { readonly output: string } | { readonly error: string };
export type TemplateRow = { readonly template: string } & Answer;

const sample = <T>(
  { seed, scale }: Session,
  arbitrary: fc.Arbitrary<T>,
  count: number,
  offset = 0,
): T[] =>
  fc.sample(arbitrary, {
    seed: seed * 1000 + offset,
    numRuns: Math.ceil(count * scale),
    unbiased: true,
  });

export async function askHelm({ files, values }: ChartCase): Promise<Answer> {
  const folder = mkdtempSync(join(tmpdir(), "kyaml-chart-"));
  const write = (path: string, text: string): string => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    return join(folder, path);
  };
  for (const [path, text] of Object.entries(files)) write(`chart/${path}`, text);
  const given = values.map((text, at) => write(`${at}.yaml`, text));
  const { status, stdout, stderr } = await helmTemplate(join(folder, "chart"), given);
  rmSync(folder, { recursive: true });
  const error = stderr.slice(stderr.indexOf("Error:")).replaceAll(folder, "");
  return status === 0 ? { output: stdout } : { error: error.replace(/\s+/g, " ").slice(0, 240) };
}

export function render({ files, values }: ChartCase): RenderedChart {
  const entries = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const given = values.map((text, at) => ({ name: `${at}.yaml`, text }));
  return new ChartRenderer().render({ files: chartFiles(entries), values: given });
}

/** What is named as not modelled is no difference; a test beside this file keeps it rare. */
function differenceOf(ours: RenderedChart, output: string, real: Answer): string | undefined {
  if (ours.gaps.some(({ kind }) => kind === "not-modelled")) return undefined;
  const agrees = "error" in real ? !ours.complete : ours.complete && output === real.output;
  const mine = ours.complete ? { output } : { error: ours.gaps[0]?.message };
  return agrees ? undefined : `\n  real: ${JSON.stringify(real)}\n  ours: ${JSON.stringify(mine)}`;
}

/** Each template gets its own copy of the values, and is printed in base64 so that any text will do. */
export function chartOf(templates: ReadonlyMap<number, string>): ChartCase {
  const scope = 'set (omit . "Values") "Values" (deepCopy .Values)';
  const cases = [...templates].flatMap(([at, template]) => [
    [`templates/_case${at}.tpl`, template],
    [
      `templates/case${at}.yaml`,
      `# ${at}:{{ include "cases/templates/_case${at}.tpl" (${scope}) | b64enc }}\n`,
    ],
  ]);
  const files = {
    "Chart.yaml": "apiVersion: v2\nname: cases\nversion: 1.0.0\n",
    "values.yaml": VALUES,
    "files/a.txt": "one\ntwo\n",
    "files/deep/b.json": '{"word": {{ quote .Values.word }}}',
    "templates/_item.tpl": '{{ define "item" }}<{{ . }}>{{ end }}',
  };
  return { files: { ...files, ...Object.fromEntries(cases) }, values: [] };
}

const outputsIn = (text: string): Map<number, string> =>
  new Map(
    Array.from(text.matchAll(/^# (\d+):(.*)$/gm), ([, at, encoded = ""]) => [
      Number(at),
      Buffer.from(encoded, "base64").toString(),
    ]),
  );

const BATCH = 40;

/** Helm stops at its first error and names the file, so each refusal costs one more run. */
async function askInBatches(templates: readonly string[]): Promise<TemplateRow[]> {
  const answers = new Map<number, Answer>();
  for (let start = 0; start < templates.length; start += BATCH) {
    const left = new Map([...templates.entries()].slice(start, start + BATCH));
    while (left.size > 0) {
      const answer = await askHelm(chartOf(left));
      if ("output" in answer) {
        for (const [at, output] of outputsIn(answer.output)) answers.set(at, { output });
        break;
      }
      const at = Number(/case(\d+)/.exec(answer.error)?.[1]);
      if (!left.delete(at)) throw new Error(answer.error);
      answers.set(at, { error: "refused" });
    }
  }
  return templates.map((template, at) => ({ template, ...(answers.get(at) ?? { error: "lost" }) }));
}

const templateSuite = (
  name: string,
  cases: (session: Session) => string[],
): Suite<TemplateRow> => ({
  name,
  record: (session) => askInBatches([...new Set(cases(session))]),
  compare({ template, ...real }) {
    const ours = render(chartOf(new Map([[0, template]])));
    const difference = differenceOf(ours, outputsIn(ours.text).get(0) ?? "", real);
    return difference && template + difference;
  },
});

export const languageSuite = templateSuite("template-language", (session) => [
  ...BY_HAND,
  ...sample(session, program, 150),
  ...sample(session, damagedProgram, 60, 1),
]);

export const functionsSuite = templateSuite("template-functions", (session) => [
  ...MODELLED_NAMES.flatMap((name, at) => sample(session, callOf(name), 6, at)),
  ...DEEP_CASES.flatMap((cases, at) => sample(session, cases, 80, at)),
]);

const chartsSuite: Suite<ChartCase & Answer> = {
  name: "template-charts",
  async record(session) {
    const rows: (ChartCase & Answer)[] = [];
    for (const chart of [
      ...CHARTS_BY_HAND,
      ...sample(session, layeredChart, 80),
      ...sample(session, streamChart, 30),
    ]) {
      rows.push({ ...chart, ...(await askHelm(chart)) });
    }
    return rows;
  },
  compare({ files, values, ...real }) {
    const ours = render({ files, values });
    // With no manifest but hooks, Helm starts with an empty line.
    const difference = differenceOf(
      ours,
      ours.text,
      "output" in real ? { output: real.output.trimStart() } : real,
    );
    return difference && JSON.stringify({ files, values }) + difference;
  },
};

export const templateSuites: readonly Suite[] = [languageSuite, functionsSuite, chartsSuite];
