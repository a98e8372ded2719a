import { type Analyser, createAnalyser, READERS, type Stream } from "../core/index.ts";
import type { Texts } from "./lesson.ts";
import type { Attempt } from "./probe.ts";

/** Reads again until nothing that any reader needs is missing. */
async function whole<Result>(
  read: () => Result,
  streamOf: (result: Result) => Stream,
): Promise<Result> {
  for (;;) {
    const result = read();
    const loads = READERS.flatMap((reader) => streamOf(result).load(reader) ?? []);
    if (loads.length === 0) return result;
    await Promise.all(loads);
  }
}

const readWhole = (analyser: Analyser, text: string): Promise<Stream> =>
  whole(
    () => analyser.read(text),
    (stream) => stream,
  );

/** The texts of a lesson or an example as the page reads them. With values, the text is a template. */
export async function readAttempt({ text, values }: Texts): Promise<Attempt> {
  if (values === undefined) {
    const stream = await readWhole(createAnalyser(), text);
    const findings = stream.documents.flatMap((_, index) => stream.analysis(index).findings);
    return { stream, findings };
  }
  const { createChartAnalyser, pastedChart } = await import("../core/template/index.ts");
  const analyser = createChartAnalyser(() => createAnalyser());
  const input = pastedChart({ template: text, values, helpers: "" });
  const chart = await whole(
    () => analyser.read(input),
    ({ stream }) => stream,
  );
  return {
    template: text,
    stream: chart.stream,
    findings: chart.findings(),
    values: await readWhole(createAnalyser(), values),
  };
}
