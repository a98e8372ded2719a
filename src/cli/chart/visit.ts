import { type ChartFinding, type ChartInput } from "../../core/template/index.ts";
import { createChartAnalyser, type ValuesFile } from "../../core/template/index.ts";
import type { Chart, Inputs } from "../calls.ts";
import { CallError, EXIT, raiseExitStatus } from "../exit.ts";
import { analysersFor, readLoaded } from "../files/analysers.ts";
import { excluder } from "../files/exclude.ts";
import { type InputFile, readAll } from "../files/input.ts";
import type { Command, Tally } from "../files/visit.ts";
import { hasColour, printAside, reasonOf, tellAbout } from "../print.ts";
import { diagnose } from "../report/diagnostics.ts";
import { listed } from "../report/remarks.ts";
import { asText } from "../report/text.ts";
import { readChart } from "./read.ts";
import { pathOf, type ReadChart, remarksByFile } from "./remarks.ts";

const asInputFile = (path: string, text: string): InputFile => ({
  path,
  text,
  bytes: Buffer.from(text),
  inFolder: false,
});

async function readInput({ dir, values: paths }: Chart): Promise<ChartInput | undefined> {
  let files: ChartInput["files"];
  try {
    files = readChart(dir);
  } catch (error) {
    throw error instanceof CallError
      ? error
      : new CallError(`cannot read ${dir}: ${reasonOf(error)}`);
  }
  const read = await readAll(paths.map((path) => ({ path, inFolder: false })));
  // A values file beside the caller must not pass for the chart's own file of that name.
  const values = read.map(({ path, text }): ValuesFile => ({
    name: files.has(path) || path === "values.yaml" ? `./${path}` : path,
    text,
  }));
  return read.length === paths.length ? { files, values } : undefined;
}

/** The CRDs that Helm installs before the templates, and does not print. */
const definitionsIn = ({ files }: ChartInput): InputFile[] =>
  [...files].flatMap(([path, text]) =>
    /^(?:charts\/[^/]+\/)*crds\//.test(path) && typeof text === "string"
      ? asInputFile(path, text)
      : [],
  );

async function tellFindings(chart: ReadChart, findings: readonly ChartFinding[]): Promise<void> {
  for (const { path, text, remarks, secrets } of remarksByFile(chart, findings)) {
    const diagnostics = await diagnose(path, text, listed(remarks), secrets);
    printAside(diagnostics.map((each) => asText(each, hasColour(process.stderr))).join(""));
  }
}

/** Names what keeps the output from being Helm's, and says whether it is still worth printing. */
async function tellGaps(chart: ReadChart): Promise<boolean> {
  const { gaps, stream, text } = chart.analysis;
  const broken = stream.documents.filter((_, index) => stream.analysis(index).status === "broken");
  const isPrintable =
    broken.length === 0 &&
    gaps.every(({ kind, standIn }) => kind === "assumed" || standIn !== undefined);
  if (gaps.length > 0 || !isPrintable) {
    const isAboutGap = ({ file, from, rendered, severity }: ChartFinding): boolean =>
      gaps.some((gap) => gap.file === file && gap.from === from && !rendered) ||
      (severity === "error" &&
        (text === "" ||
          broken.some(
            (document) => rendered && rendered.to >= document.from && rendered.from < document.to,
          )));
    await tellFindings(chart, chart.analysis.findings().filter(isAboutGap));
  }
  // Output with a placeholder in it must not pass for something to apply.
  if (!isPrintable || gaps.some(({ standIn }) => standIn)) raiseExitStatus(EXIT.attention);
  if (!isPrintable) tellAbout(chart.dir, "not fully rendered, so nothing is printed");
  return isPrintable;
}

/** Hands a command what `helm template` would print for a chart. */
export async function visitChart(
  inputs: Inputs,
  { dir, values }: Chart,
  command: Command,
): Promise<Tally> {
  const input = await readInput({ dir, values });
  if (!input) return { visited: 0 };
  const analyserFor = await analysersFor([...definitionsIn(input), asInputFile(dir, "")], inputs);
  const analyser = createChartAnalyser(() => analyserFor());
  let analysis = analyser.read(input);
  for (let loading; (loading = analysis.stream.load(command.reader));) {
    await loading;
    analysis = analyser.read(input);
  }
  const chart = { dir, input, analysis };
  if (!analysis.complete) raiseExitStatus(EXIT.attention);
  const isCheck = "command" in inputs && inputs.command === "check";
  if (!isCheck && !(await tellGaps(chart))) return { visited: 0 };
  const isExcluded = excluder(inputs.exclude);
  await command.visit({
    file: asInputFile(dir, analysis.text),
    context: {},
    stream: analysis.stream,
    reread: (text) => readLoaded(analyserFor(), text, {}, command.reader),
    causes: () =>
      remarksByFile(
        chart,
        analysis.findings().filter(({ file }) => !isExcluded(pathOf(chart, file), dir)),
      ),
  });
  const unchecked = "The chart is not fully rendered, and what is missing was not checked.";
  return { visited: 1, passedOver: isCheck && !analysis.complete ? unchecked : undefined };
}
