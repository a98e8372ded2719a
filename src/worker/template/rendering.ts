import type { Reader, StoredView, Stream } from "../../core/index.ts";
import {
  type ChartAnalyser,
  type ChartAnalysis,
  type ChartTexts,
  editorFiles,
  type Gap,
  pastedChart,
  starterValues,
} from "../../core/template/index.ts";
import { type InputName, INPUTS } from "../../share/snapshot.ts";
import { uncheckedOfTemplate } from "../../share/template-limits.ts";
import { packFindings } from "../pack.ts";
import type {
  Card,
  Context,
  Loss,
  Phrase,
  PlacedFinding,
  Summary,
  TemplateLink,
  TemplateUpdate,
} from "../protocol.ts";
import { rendersTemplates } from "../tools.ts";
import { asRendered, lossesOf, templateCard, templatePhrases, templateSummary } from "./summary.ts";

const MOST_NAMED = 12;
const VALUES_SCHEMA = "values.schema.json";
const PARTS: Readonly<Record<InputName, keyof ChartTexts>> = {
  text: "template",
  values: "values",
  helpers: "helpers",
};

const firstFew = (names: readonly string[]): string[] => [...new Set(names)].slice(0, MOST_NAMED);

/** One state of a template and its other inputs, in the terms of the page's editors. */
export class Rendering {
  readonly #analysis: ChartAnalysis;
  readonly #files: ChartTexts;
  readonly #starter: string;
  readonly #isChart: boolean;
  #findings?: readonly PlacedFinding[];

  constructor(analyser: ChartAnalyser, template: string, context: Context) {
    const { values, helpers, chart } = context;
    this.#starter = values === "" && !chart ? starterValues(template, helpers) : "";
    this.#isChart = chart !== undefined;
    this.#files = editorFiles(chart);
    const texts = { template, values: values || this.#starter, helpers };
    this.#analysis = analyser.read(pastedChart(texts, chart));
  }

  get stream(): Stream {
    return this.#analysis.stream;
  }

  get faults(): Gap[] {
    return this.#analysis.gaps.filter(({ kind }) => kind !== "placeholder" && kind !== "assumed");
  }

  get lacksValues(): boolean {
    return this.#starter !== "" && (this.#analysis.unsetValues.length > 0 || this.printsNothing);
  }

  get printsNothing(): boolean {
    const { stream } = this;
    return stream.documents.every((_, index) => stream.analysis(index).status === "empty");
  }

  get unchecked(): string[] {
    const given = this.#isChart ? "complete" : "pasted";
    return uncheckedOfTemplate(this.#analysis, this.#starter ? "empty" : given);
  }

  get skipsValuesSchema(): boolean {
    return this.#analysis.gaps.some(({ name }) => name === VALUES_SCHEMA);
  }

  get findings(): readonly PlacedFinding[] {
    return (this.#findings ??= this.#analysis.findings().map((finding) => {
      const input = this.#inputOf(finding.file);
      const cause = { file: finding.file, input };
      // A file that no editor shows cannot be fixed here.
      return { finding: input ? finding : { ...finding, fixes: [] }, offset: 0, line: 0, cause };
    }));
  }

  findingsIn(input: InputName): PlacedFinding[] {
    return this.findings
      .filter(({ cause }) => cause?.input === input)
      .sort((a, b) => a.finding.from - b.finding.from);
  }

  get update(): TemplateUpdate {
    const { text, gaps } = this.#analysis;
    const packed = (input: InputName): Int32Array =>
      packFindings(this.findingsIn(input).map(({ finding }) => finding));
    return {
      rendered: text,
      starter: this.#starter,
      findings: { text: packed("text"), values: packed("values"), helpers: packed("helpers") },
      unsetPaths: this.#unsetPaths,
      missingDefines: firstFew(
        gaps.filter(({ kind }) => kind === "missing-define").map(({ name }) => name),
      ),
    };
  }

  get losses(): Loss[] {
    const unset = this.#isChart ? [] : this.#unsetPaths;
    return [...lossesOf(this), ...unset.map((path) => ({ why: `${path} has no value.` }))];
  }

  stored(index: number, reader: Reader): StoredView {
    const { stream } = this;
    const { from, to } = stream.documents[index] ?? {};
    return rendersTemplates(reader)
      ? asRendered(stream.text.slice(from, to))
      : stream.stored(index, reader);
  }

  summary(ofResult: Summary, reader: Reader): Summary {
    return templateSummary(ofResult, this, reader);
  }

  card(ofResult: Card): Card {
    return templateCard(ofResult, this);
  }

  phrases(ofResult: readonly Phrase[]): readonly Phrase[] {
    return templatePhrases(ofResult, this);
  }

  /** What belongs with an offset of an editor or, with none, of the rendered text. */
  linkAt(offset: number, input?: InputName): TemplateLink {
    const link = this.#analysis.linkAt(offset, input && this.#files[PARTS[input]]);
    const inputs = INPUTS.map((name) => [
      name,
      link?.sources.find(({ file }) => this.#inputOf(file) === name),
    ]);
    return { inputs: Object.fromEntries(inputs), rendered: link?.rendered[0] };
  }

  get #unsetPaths(): string[] {
    return firstFew(this.#analysis.unsetValues.map(({ path }) => path));
  }

  #inputOf(file: string): InputName | undefined {
    return INPUTS.find((input) => this.#files[PARTS[input]] === file);
  }
}
