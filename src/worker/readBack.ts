import {
  type Conversion,
  type ConvertOptions,
  createAnalyser,
  type Finding,
  firstIndex,
  Lines,
  type Stream,
} from "../core/index.ts";
import type { Inputs } from "./inputs.ts";
import { eachDocument, type Pause } from "./pause.ts";
import type { Checked, Loss } from "./protocol.ts";
import { addTo, emptySample } from "./sample.ts";
import { disagreement } from "./secondReading.ts";
import { DEFERRED_READERS } from "./tools.ts";

const LINK = { source: 0, outputTo: 3, size: 4 } as const;

/** What is known of one document of the output. */
interface Reread {
  readonly disagreements: readonly string[];
  readonly findings?: readonly Finding[];
}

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

/** Reads each output as if it had been pasted, and remembers the documents that stay the same. */
export class ReadBack {
  readonly #analyser = createAnalyser();
  #known = new Map<number, Reread>();

  async check(inputs: Inputs, options: ConvertOptions, pause: Pause): Promise<Checked> {
    const source = inputs.stream;
    const [mismatches, errors, warnings] = [
      emptySample<Loss>(),
      emptySample<Loss>(),
      emptySample<Loss>(),
    ];
    const conversions: Conversion[] = [];
    let values = 0;
    let hasFindings = false;
    await eachDocument(source, pause, (index, span) => {
      const { status, findings } = source.analysis(index);
      conversions.push(source.converted(index, options));
      if (status !== "read") return;
      hasFindings ||= findings.length > 0;
      const own = source.readBack(index, options);
      values += own.values;
      if (own.mismatches.length === 0) return;
      const lines = new Lines(source.text.slice(span.from, span.to));
      addTo(mismatches, own.mismatches, ({ from, reason }) => ({
        line: span.line + lines.lineAt(from),
        why: reason,
      }));
    });

    const readers = await inputs.loaded(DEFERRED_READERS);
    const output = inputs.readAlike(this.#analyser, conversions.map(({ text }) => text).join(""));
    const lineOf = sourceLines(source, conversions);
    await eachDocument(output, pause, (index, { id, from }) => {
      const known = this.#known.get(id);
      const disagreements =
        known?.disagreements ??
        readers.flatMap((reader) => disagreement(output, index, reader) ?? []);
      const findings =
        known?.findings ?? (hasFindings ? output.analysis(index).findings : undefined);
      if (readers.length > 0) this.#known.set(id, { disagreements, findings });
      output.release(index);
      addTo(mismatches, disagreements, (why) => ({ line: lineOf(from), why }));
      for (const finding of findings ?? []) {
        if (finding.severity === "note") continue;
        addTo(finding.severity === "error" ? errors : warnings, [finding], ({ field, why }) => ({
          line: lineOf(from + finding.from),
          why: field ? `${field}: ${why}` : why,
        }));
      }
    });
    const current = new Set(output.documents.map(({ id }) => id));
    this.#known = new Map([...this.#known].filter(([id]) => current.has(id)));
    return { values, mismatches, errors, warnings };
  }
}
