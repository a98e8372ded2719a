import type { Stream } from "../../analysis.ts";
import { NEEDS } from "../../findings/wording.ts";
import {
  type Node,
  parseDocument,
  type ParsedDocument,
  type ScalarNode,
} from "../../parse/index.ts";
import { firstIndex } from "../../text/first-index.ts";
import { Lines } from "../../text/lines.ts";
import { shift, type Span } from "../../text/span.ts";
import type { ChartRenderer, Rendering } from "../chart/render.ts";
import { textOfFile } from "../input.ts";
import type { Action, TemplateNode } from "../language/tree.ts";
import { nodeAt } from "../language/walk.ts";
import { actionsOf, isSame, keyOf } from "../links.ts";
import { recent } from "../recent.ts";
import type { ChartInput, Location, TemplateMapping } from "../types.ts";
import { type Symptom, symptomsOf } from "./cause.ts";

/** One printing by an action: its span of the rendered text, and the runs there. */
export interface Printing extends Span {
  readonly action: Location;
  readonly runs: readonly TemplateMapping[];
}

/** A scalar of the rendered text. */
export interface RenderedScalar extends Span {
  readonly node: ScalarNode;
  readonly isKey: boolean;
  /** The path of its field, or of the list that it is an item of. */
  readonly field: string;
  /** What a schema says of that field, in words. */
  readonly needs?: string;
  /** A schema says that it has to be a string, and does not list the strings that it may be. */
  readonly needsAnyString: boolean;
}

const treeOf = recent((text) => parseDocument(text, "yaml"));

/** A rendered chart, with the look-ups that the checks share. */
export class ChartContext {
  readonly input: ChartInput;
  readonly rendering: Rendering;
  readonly stream: Stream;
  readonly symptoms: readonly Symptom[];
  /** Of the rendered text. */
  readonly lines: Lines;
  readonly #renderer: ChartRenderer;
  readonly #lines = new Map<string, Lines>();
  readonly #trees: ParsedDocument[] = [];
  readonly #latestPrintings = new Map<string, Printing>();
  #runsByPlace?: Map<string, TemplateMapping[]>;

  constructor(input: ChartInput, rendering: Rendering, stream: Stream, renderer: ChartRenderer) {
    this.input = input;
    this.rendering = rendering;
    this.stream = stream;
    this.symptoms = symptomsOf(stream);
    this.lines = new Lines(rendering.text);
    this.#renderer = renderer;
  }

  textOf(file: string): string {
    return textOfFile(this.input, file);
  }

  linesOf(file: string): Lines {
    const lines = this.#lines.get(file) ?? new Lines(this.textOf(file));
    this.#lines.set(file, lines);
    return lines;
  }

  source({ file, from, to }: Location): string {
    return this.textOf(file).slice(from, to);
  }

  output({ from, to }: Span): string {
    return this.rendering.text.slice(from, to);
  }

  /** The whole lines of the rendered text that a span lies on. */
  linesAround({ from, to }: Span): Span {
    const { lines } = this;
    return {
      from: lines.start(lines.lineAt(from)),
      to: lines.span(lines.lineAt(Math.max(from, to - 1))).to,
    };
  }

  node({ file, from }: Location): TemplateNode | undefined {
    const parsed = this.#renderer.parsed(file, this.textOf(file));
    return parsed && nodeAt(parsed, from);
  }

  /** Absent for `template`, whose output no function can be given. */
  action(at: Location): Action | undefined {
    const node = this.node(at);
    return node?.kind === "action" ? node : undefined;
  }

  /** The symptoms that start in a span of the rendered text. */
  symptomsIn({ from, to }: Span): Symptom[] {
    const { symptoms } = this;
    const first = (offset: number): number =>
      firstIndex(symptoms.length, (at) => (symptoms[at]?.from ?? offset) >= offset);
    return symptoms.slice(first(from), first(to + 1));
  }

  /** The template whose output holds an offset. */
  templateAt(offset: number): string | undefined {
    const { manifests } = this.rendering;
    return manifests[firstIndex(manifests.length, (at) => (manifests[at]?.to ?? 0) > offset)]?.file;
  }

  /** The runs that an action has printed, or that a value has gone into. */
  runsOf(place: Location): readonly TemplateMapping[] {
    if (!this.#runsByPlace) {
      const index = (this.#runsByPlace = new Map<string, TemplateMapping[]>());
      for (const run of this.rendering.map) {
        for (const key of [...actionsOf(run), ...(run.value?.at ? [run.value.at] : [])].map(
          keyOf,
        )) {
          if (!index.get(key)?.push(run)) index.set(key, [run]);
        }
      }
    }
    return this.#runsByPlace.get(keyOf(place)) ?? [];
  }

  /** All that an action printed at the time when it printed this run. */
  printing(action: Location, run: TemplateMapping): Printing {
    const latest = this.#latestPrintings.get(keyOf(action));
    if (latest && latest.from <= run.from && run.to <= latest.to) return latest;
    const { map } = this.rendering;
    const belongs = (at: number): boolean => {
      const other = map[at];
      return other !== undefined && actionsOf(other).some((each) => isSame(action, each));
    };
    let first = map.indexOf(
      run,
      firstIndex(map.length, (at) => (map[at]?.from ?? 0) >= run.from),
    );
    let last = first;
    while (belongs(first - 1)) first--;
    while (belongs(last + 1)) last++;
    const runs = map.slice(first, last + 1);
    const printing = {
      action,
      runs,
      from: runs[0]?.from ?? run.from,
      to: runs.at(-1)?.to ?? run.to,
    };
    this.#latestPrintings.set(keyOf(action), printing);
    return printing;
  }

  /** Absent in a comment, and in a document that does not parse. */
  scalarAt(offset: number): RenderedScalar | undefined {
    const { documents } = this.stream;
    const index = firstIndex(documents.length, (at) => (documents[at]?.to ?? 0) > offset);
    const document = documents[index];
    if (!document) return undefined;
    const own = offset - document.from;
    let node: Node | undefined = (this.#trees[index] ??= treeOf(this.output(document))).root;
    let [key, isKey, depth]: [Span | undefined, boolean, number] = [undefined, false, 0];
    while (node?.kind === "map" || node?.kind === "list") {
      if (node.kind === "list") {
        const { items }: { items: readonly Node[] } = node;
        node = items[firstIndex(items.length, (at) => (items[at]?.to ?? 0) > own)];
        depth++;
      } else {
        const { pairs }: { pairs: readonly { key: Node; value: Node }[] } = node;
        const pair = pairs[firstIndex(pairs.length, (at) => (pairs[at]?.value.to ?? 0) > own)];
        [key, isKey, depth] = [pair?.key, own < (pair?.key.to ?? 0), 0];
        node = isKey ? pair?.key : pair?.value;
      }
    }
    if (node?.kind !== "scalar" || node.from > own) return undefined;
    const field = key && this.stream.describe(index, key.from);
    const needed = [NEEDS.string, `${NEEDS.list} of strings`][depth];
    const needsAnyString =
      !isKey && !!needed && field?.type === needed && field.allowed.length === 0;
    const span = shift({ from: node.from, to: node.to }, document.from);
    return { ...span, node, isKey, field: field?.path ?? "", needs: field?.type, needsAnyString };
  }
}
