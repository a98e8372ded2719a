import type { Analyser } from "../analysis.ts";
import type { Reader } from "../readers/types.ts";
import { ChartContext } from "./causes/context.ts";
import { findingsOf } from "./causes/index.ts";
import { Trials } from "./causes/trials.ts";
import { ChartRenderer } from "./chart/render.ts";
import { textOfFile } from "./input.ts";
import { linkFromFile, linkFromOutput } from "./links.ts";
import type { ChartAnalyser, ChartAnalysis, ChartFinding, ChartInput } from "./types.ts";

/** `newAnalyser` is called once each for the output, for trying out fixes and for a values file. */
export function createChartAnalyser(newAnalyser: () => Analyser): ChartAnalyser {
  const renderer = new ChartRenderer();
  const [ofOutput, ofTrials] = [newAnalyser(), newAnalyser()];
  const ofValues = new Map<string, Analyser>();

  function valuesAnalyser(file: string): Analyser {
    const analyser = ofValues.get(file) ?? newAnalyser();
    ofValues.set(file, analyser);
    return analyser;
  }

  function read(input: ChartInput, chosen?: Reader): ChartAnalysis {
    const rendering = renderer.render(input);
    const { text, map, gaps, complete, unsetValues } = rendering;
    const stream = ofOutput.read(text, undefined, chosen);
    let findings: readonly ChartFinding[] | undefined;
    return {
      text,
      map,
      gaps,
      complete,
      unsetValues,
      stream,
      findings: () =>
        (findings ??= findingsOf(
          new ChartContext(input, rendering, stream, renderer),
          new Trials(input, renderer, (tried) => ofTrials.read(tried, undefined, chosen)),
          valuesAnalyser,
        )),
      linkAt: (offset, file) =>
        file === undefined
          ? linkFromOutput(rendering, offset)
          : linkFromFile(rendering, file, textOfFile(input, file), offset),
    };
  }

  return { read };
}
