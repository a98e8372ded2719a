import { readChart } from "../../../src/cli/chart/read.ts";
import { createAnalyser } from "../../../src/core/index.ts";
import {
  chartTexts,
  createChartAnalyser,
  pastedChart,
  templatesOf,
} from "../../../src/core/template/index.ts";
import { helmTemplate } from "./helm.ts";

const USAGE = `Usage: npx tsx e2e/reference/template/timing.ts CHART...
Times an edit of each chart's values, as the page's worker handles it, beside helm template.`;
const RUNS = 21;

async function medianTime(run: (turn: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; turn < RUNS; turn++) {
    const start = performance.now();
    await run(turn);
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN);
}

const charts = process.argv.slice(2);
if (charts.length === 0) console.error(USAGE);
for (const chart of charts) {
  const files = readChart(chart);
  const analyser = createChartAnalyser(createAnalyser);
  const whole = analyser.read({ files });
  await whole.stream.load();
  const sizeOf = (file: string): number =>
    whole.map.reduce((sum, run) => sum + (run.file === file ? run.to - run.from : 0), 0);
  const [picked = ""] = templatesOf(files).sort((a, b) => sizeOf(b) - sizeOf(a));
  const texts = chartTexts(files, picked);
  let edits = 0;
  const edit = (): ReturnType<typeof analyser.read> =>
    analyser.read(
      pastedChart(
        {
          ...texts,
          values: `${texts.values}\nedited: e${edits++}\n`,
          template: `# {{ .Values.edited }}\n${texts.template}`,
        },
        { files, picked },
      ),
    );
  const helm = await medianTime(() => helmTemplate(chart));
  const rendered = await medianTime(edit);
  const judged = await medianTime(() => edit().findings());
  console.log(
    `${chart}: helm template ${helm} ms; an edit ${rendered} ms, with findings ${judged} ms`,
  );
}
