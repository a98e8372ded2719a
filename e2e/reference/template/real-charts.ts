import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { readChart } from "../../../src/cli/chart/read.ts";
import {
  type ChartInput,
  ChartRenderer,
  type RenderedChart,
} from "../../../src/core/template/index.ts";
import { isBlocking } from "../../../src/core/template/chart/render.ts";
import { helmTemplate } from "./helm.ts";

const USAGE = `Usage: npx tsx e2e/reference/template/real-charts.ts FOLDER...
Renders each chart under the folders, alone and with each of its ci/ values, here and with Helm.`;

const OUTCOMES = [
  "same",
  "same but for placeholders",
  "named as not rendered",
  "differs silently",
  "refused by both",
  "refused by Helm alone",
] as const;
type Outcome = (typeof OUTCOMES)[number];

/** The first line that differs. A placeholder stands for any text in its line. */
function firstDifference(ours: string, real: string): string | undefined {
  const [ourLines, realLines] = [ours.trim().split("\n"), real.trim().split("\n")];
  const fits = (line: string, other = ""): boolean => {
    const parts = line.split(/\$\{helm_\w+\}/);
    return parts.length === 1
      ? line === other
      : other.startsWith(parts[0] ?? "") && other.endsWith(parts.at(-1) ?? "");
  };
  const at = ourLines.findIndex((line, index) => !fits(line, realLines[index]));
  if (at < 0 && ourLines.length === realLines.length) return undefined;
  const line = at < 0 ? ourLines.length : at;
  const source = ourLines.slice(0, line).findLast((each) => each.startsWith("# Source:"));
  return `${source}\n  ours: ${ourLines[line]}\n  Helm: ${realLines[line]}`;
}

async function compare(
  chart: string,
  values: string[],
  ours: RenderedChart,
): Promise<[Outcome, string?]> {
  const { status, stdout, stderr } = await helmTemplate(chart, values);
  // With no cluster, lookup finds nothing for Helm either.
  const isWhole = ours.gaps.every((gap) => !isBlocking(gap) || gap.name === "lookup");
  if (status !== 0)
    return isWhole ? ["refused by Helm alone", stderr] : ["refused by both", stderr.split("\n")[0]];
  const difference = firstDifference(ours.text, stdout);
  const gaps = ours.gaps.map(({ file, message }) => `${file}: ${message}`).join("\n  ");
  if (!isWhole || (difference && ours.gaps.some(({ name }) => name === "keys"))) {
    return ["named as not rendered", gaps];
  }
  if (difference) return ["differs silently", difference];
  return [ours.text.includes("${helm_") ? "same but for placeholders" : "same"];
}

const folders = process.argv.slice(2);
if (folders.length === 0) console.error(USAGE);
const counts = new Map<Outcome, number>();
for (const folder of folders) {
  const found = globSync("**/Chart.yaml", { cwd: folder }).map((file) =>
    join(folder, dirname(file)),
  );
  const isSubchart = (chart: string): boolean =>
    found.includes(dirname(dirname(chart))) && chart !== dirname(dirname(chart));
  for (const chart of found.filter((each) => !isSubchart(each)).sort()) {
    const files = readChart(chart);
    const renderer = new ChartRenderer();
    const ci = globSync("ci/*.yaml", { cwd: chart, absolute: true }).sort();
    for (const values of [[], ...ci.map((file) => [file])]) {
      const input: ChartInput = {
        files,
        values: values.map((name) => ({ name, text: readFileSync(name, "utf8") })),
      };
      const [outcome, detail] = await compare(chart, values, renderer.render(input));
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
      if (detail) console.log(`${values[0] ?? chart}: ${outcome}\n  ${detail.trim()}\n`);
    }
  }
}
for (const outcome of OUTCOMES) console.log(`${outcome}: ${counts.get(outcome) ?? 0}`);
if (folders.length === 0 || counts.has("differs silently")) process.exitCode = 1;
