import { join } from "node:path";

import {
  type ChartAnalysis,
  type ChartFinding,
  type ChartInput,
} from "../../core/template/index.ts";
import { textOfFile } from "../../core/template/index.ts";
import { type FileRemarks, type Remark, remarkOn } from "../report/remarks.ts";
import { ChartSecrets } from "./secrets.ts";

/** A rendered chart, and the folder that it was read from. */
export interface ReadChart {
  readonly dir: string;
  readonly input: ChartInput;
  readonly analysis: ChartAnalysis;
}

export const pathOf = ({ dir, input }: ReadChart, file: string): string =>
  input.values?.some(({ name }) => name === file) ? file : join(dir, file);

/** Findings as remarks on the files that they lie in, with no secret of another file in them. */
export function remarksByFile(chart: ReadChart, findings: readonly ChartFinding[]): FileRemarks[] {
  if (findings.length === 0) return [];
  const { input, analysis } = chart;
  // What is not modelled has to be named, and is named in words that hold no value.
  const named = new Set(
    analysis.gaps.flatMap(({ kind, message }) => (kind === "refused" ? [] : message)),
  );
  const secrets = new ChartSecrets(input, analysis);
  return [...new Set(findings.map(({ file }) => file))].map((file) => {
    const text = textOfFile(input, file);
    const remarkOf = (finding: ChartFinding): Remark => {
      const remark = remarkOn(finding, { from: 0, to: text.length, line: 0, id: 0 });

      const withoutValues = named.has(finding.message) ? finding.message : remark.withoutValues;
      return {
        ...remark,
        withoutValues,
        message: secrets.mayReveal(finding) ? withoutValues : remark.message,
      };
    };
    const remarks = findings.filter((finding) => finding.file === file).map(remarkOf);
    return { path: pathOf(chart, file), text, remarks, secrets: secrets.spansIn(file) };
  });
}
