import {
  createAnalyser,
  type Finding,
  hasActions,
  isTemplate,
  type Reader,
  type Span,
  type Stream,
} from "../core/index.ts";
import type { Location } from "../core/template/index.ts";
import { type InputName, INPUTS, type Inputs } from "./snapshot.ts";
import { uncheckedOfTemplate } from "./template-limits.ts";

export interface InputSpan extends Span {
  readonly input: InputName;
}

type Words = Pick<Finding, "rule" | "severity" | "field" | "wrote" | "why">;

/** A finding of any of the inputs. Its offsets, and its line from 0, count within that input. */
export interface InputFinding extends InputSpan, Words {
  readonly line: number;
  /** The value that a template prints there. */
  readonly cause?: InputSpan;
  /** Where else its cause may lie: its document, or all of a template's input. */
  readonly scope: InputSpan;
}

export interface Analysed {
  /** Of the text or, for a template, of what it prints. */
  readonly stream: Stream;
  readonly findings: readonly InputFinding[];
  /** For a template: what was written to give these spans of the stream. */
  readonly writtenBehind?: (spans: readonly Span[]) => InputSpan[];
  /** For a template: what its result does not vouch for. */
  readonly unchecked?: readonly string[];
}

export type Analyse = (inputs: Inputs, reader: Reader) => Promise<Analysed>;

/** Analyses one state of the inputs after another as the page does, redoing only what changed. */
export function createAnalyse(): Analyse {
  const analyser = createAnalyser();
  let analyseTemplate: ((inputs: Inputs) => Promise<Analysed>) | undefined;
  return async (inputs, reader) => {
    const { text, values, helpers } = inputs;
    const { stream } = await loaded(() => ({ stream: analyser.read(text, undefined, reader) }));
    if (stream.overLimit) throw new Error(stream.overLimit);
    const isRendered = ((values || helpers) && hasActions(text)) || isTemplate(stream);
    if (!isRendered) return { stream, findings: findingsIn(stream) };
    analyseTemplate ??= await createTemplateAnalyse();
    return analyseTemplate(inputs);
  };
}

async function createTemplateAnalyse(): Promise<(inputs: Inputs) => Promise<Analysed>> {
  const { createChartAnalyser, PASTED, pastedChart, starterValues, valuesBehind } =
    await import("../core/template/index.ts");
  const analyser = createChartAnalyser(createAnalyser);
  const files = { ...PASTED, text: PASTED.template };
  return async (inputs) => {
    const { text, values, helpers = "" } = inputs;
    // The page renders with these too, but they are no part of any input.
    const starter = values ? "" : starterValues(text, helpers);
    const inInput = ({ file, from, to }: Location): InputSpan[] =>
      INPUTS.filter((input) => files[input] === file && inputs[input]).map((input) => ({
        input,
        from,
        to,
      }));
    const chart = await loaded(() =>
      analyser.read(pastedChart({ template: text, values: values || starter, helpers })),
    );
    const findings = chart.findings().flatMap((finding) =>
      inInput(finding).map((span): InputFinding => {
        const [cause] = finding.value?.at ? inInput(finding.value.at) : [];
        return {
          ...wordsOf(finding),
          ...span,
          line: finding.line,
          cause,
          scope: { ...span, from: 0, to: Infinity },
        };
      }),
    );
    return {
      stream: chart.stream,
      findings,
      writtenBehind: (spans) => valuesBehind(chart, spans).flatMap(inInput),
      unchecked: uncheckedOfTemplate(chart, starter ? "empty" : "pasted"),
    };
  };
}

/** Reads again until no field types are missing. Offline it goes on without them. */
async function loaded<Read extends { stream: Stream }>(read: () => Read): Promise<Read> {
  for (;;) {
    const result = read();
    const loading = result.stream.load()?.then(
      () => true,
      () => false,
    );
    if (!(await loading)) return result;
  }
}

const wordsOf = ({ rule, severity, field, wrote, why }: Finding): Words => ({
  rule,
  severity,
  field,
  wrote,
  why,
});

function findingsIn(stream: Stream): InputFinding[] {
  return stream.documents.flatMap(({ from, to, line }, index) => {
    const scope = { input: "text", from, to } as const;
    return stream.analysis(index).findings.map((finding) => ({
      ...wordsOf(finding),
      input: scope.input,
      from: from + finding.from,
      to: from + finding.to,
      line: line + finding.line,
      scope,
    }));
  });
}
