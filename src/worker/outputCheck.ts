import {
  type Conversion,
  type ConvertOptions,
  createAnalyser,
  type Finding,
  firstIndex,
  Lines,
  type ReadBack,
  type Stream,
} from "../core/index.ts";
import { secondReading } from "../core/render/index.ts";
import type { Inputs } from "./inputs.ts";
import { eachDocument, type Pause, Superseded } from "./pause.ts";
import type { Checked, Loss } from "./protocol.ts";
import { addTo, emptySample } from "./sample.ts";

const LINK = { source: 0, outputTo: 3, size: 4 } as const;

/** Finds the source's line for an offset of the whole output. */
function sourceLines(source: Stream, conversions: readonly Conversion[]): (at: number) => number {
  let end = 0;
  const ends = conversions.map(({ text }) => (end += text.length));
  let lines: Lines | undefined;
  return (at) => {
    const index = firstIndex(ends.length - 1, (each) => (ends[each] ?? 0) > at);
    const { links = [] } = conversions[index] ?? {};
    const field = (link: number, name: number): number => links[link * LINK.size + name] ?? 0;
    const within = at - (ends[index - 1] ?? 0);
    const link = firstIndex(
      links.length / LINK.size - 1,
      (each) => field(each, LINK.outputTo) > within,
    );
    lines ??= new Lines(source.text);
    return lines.lineAt((source.documents[index]?.from ?? 0) + field(link, LINK.source));
  };
}

const SILENCED =
  "kubectl apply refuses this document, for a reason that is silenced or only a note.";

function isRefused(stream: Stream, index: number): boolean {
  const { applies, state } = stream.verdict(index, "apply");
  return applies && state === "refused";
}

type Fault = Pick<Finding, "severity" | "from" | "field" | "why">;

/** A finding can be silenced, and the refusal behind it cannot. */
function faultsIn(stream: Stream, index: number): readonly Fault[] {
  const { findings } = stream.analysis(index);
  if (findings.some(({ severity }) => severity === "error") || !isRefused(stream, index))
    return findings;
  const { from, to } = stream.documents[index] ?? {};
  const [line = 0] = stream.verdict(index, "apply").refusedLines;
  const start = new Lines(stream.text.slice(from, to)).start(line);
  return [...findings, { severity: "error", from: start, field: "", why: SILENCED }];
}

/** Reads an output again, and remembers what it found in the documents that stay the same. */
export class OutputCheck {
  readonly #analyser = createAnalyser();
  readonly #secondReadings = new WeakMap<Conversion, ReadBack | undefined>();
  /** By the id of the output's document. */
  #findings = new Map<number, readonly Fault[]>();

  async run(inputs: Inputs, options: ConvertOptions, pause: Pause): Promise<Checked> {
    const source = inputs.stream;
    const checked = { values: 0, readTwice: true, mismatches: emptySample<Loss>() };
    const conversions: Conversion[] = [];
    let hasFindings = false;
    for (const [index, span] of source.documents.entries()) {
      await pause();
      const { status, findings } = source.analysis(index);
      const conversion = source.converted(index, options);
      conversions.push(conversion);
      if (status !== "read") continue;
      hasFindings ||= findings.length > 0 || isRefused(source, index);
      const first = source.readBack(index, options);
      const second = await this.#secondReading(conversion, pause);
      checked.values += first.values;
      checked.readTwice &&= second !== undefined;
      const mismatches = [...first.mismatches, ...(second?.mismatches ?? [])];
      if (mismatches.length === 0) continue;
      const lines = new Lines(source.text.slice(span.from, span.to));
      addTo(checked.mismatches, mismatches, ({ from, reason }) => ({
        line: span.line + lines.lineAt(from),
        why: reason,
      }));
    }
    const left = await this.#findingsLeft(inputs, hasFindings ? conversions : [], pause);
    return { ...checked, ...left };
  }

  /** Gives nothing if the output is too large for the `yaml` package, or that cannot be fetched. */
  async #secondReading(conversion: Conversion, pause: Pause): Promise<ReadBack | undefined> {
    try {
      if (!this.#secondReadings.has(conversion)) {
        this.#secondReadings.set(conversion, await secondReading(conversion, pause));
      }
    } catch (error) {
      if (error instanceof Superseded) throw error;
    }
    return this.#secondReadings.get(conversion);
  }

  /** What the output would be told if it were pasted. */
  async #findingsLeft(
    inputs: Inputs,
    conversions: readonly Conversion[],
    pause: Pause,
  ): Promise<Pick<Checked, "errors" | "warnings">> {
    const left = { error: emptySample<Loss>(), warning: emptySample<Loss>() };
    const lineOf = sourceLines(inputs.stream, conversions);
    const output = inputs.readAlike(this.#analyser, conversions.map(({ text }) => text).join(""));
    const known = new Map<number, readonly Fault[]>();
    await eachDocument(output, pause, (index, { id, from }) => {
      const findings = this.#findings.get(id) ?? faultsIn(output, index);
      known.set(id, findings);
      output.release(index);
      for (const severity of ["error", "warning"] as const) {
        addTo(
          left[severity],
          findings.filter((each) => each.severity === severity),
          (finding) => ({
            line: lineOf(from + finding.from),
            why: finding.field ? `${finding.field}: ${finding.why}` : finding.why,
          }),
        );
      }
    });
    this.#findings = known;
    return { errors: left.error, warnings: left.warning };
  }
}
