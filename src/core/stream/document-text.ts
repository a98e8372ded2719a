import { parseDocument, type Chunk, type ChunkMode, type ParsedDocument } from "../parse/index.ts";
import { impliedGroup } from "../role/index.ts";
import { isBuiltInGroup } from "../schema/built-in.ts";
import { customTypesIn, type CustomType } from "../schema/index.ts";
import { countLineBreaks } from "../text/line-breaks.ts";
import { ownCopy } from "../text/own-copy.ts";

/** In an `apiVersion`, or in the `group` of a patch's `target`. */
const NAMED_GROUP =
  /(?:apiVersion|target["']?:[^]{0,200}?group)["']?: *["']?([a-z\d-]+\.[a-z\d.-]+)/g;
const NONE: readonly never[] = [];

/** One document's text, and what follows from that text alone. */
export class DocumentText {
  readonly text: string;
  readonly mode: ChunkMode;
  readonly lineBreaks: number;
  #parsed?: ParsedDocument;
  #customGroups?: readonly string[];
  #customTypes?: readonly CustomType[];

  constructor(text: string, mode: ChunkMode) {
    this.text = ownCopy(text);
    this.mode = mode;
    this.lineBreaks = countLineBreaks(text);
  }

  get parsed(): ParsedDocument {
    return (this.#parsed ??= parseDocument(this.text, this.mode));
  }

  /** The API groups of custom resources that the text names, each as an apiVersion. */
  get customGroups(): readonly string[] {
    if (!this.#customGroups) {
      const named = new Set(
        Array.from(this.text.matchAll(NAMED_GROUP), ([, group]) => `${group}/v1`),
      );
      const implied = impliedGroup(this.text);
      if (implied) named.add(`${implied}/v1`);
      const custom = [...named].filter((apiVersion) => !isBuiltInGroup(apiVersion));
      this.#customGroups = custom.length > 0 ? custom : NONE;
    }
    return this.#customGroups;
  }

  release(): void {
    this.#parsed = undefined;
  }

  get customTypes(): readonly CustomType[] {
    return (this.#customTypes ??= this.text.includes("CustomResourceDefinition")
      ? customTypesIn(this.parsed)
      : NONE);
  }
}

/** A source for each chunk: an earlier one wherever the text is the same, else a new one. */
export function reuseTexts(
  text: string,
  chunks: readonly Chunk[],
  earlier: readonly DocumentText[],
): DocumentText[] {
  const holds = (source: DocumentText | undefined, chunk: Chunk | undefined): boolean =>
    source !== undefined &&
    source.mode === chunk?.mode &&
    source.text === text.slice(chunk.from, chunk.to);
  const shared = Math.min(chunks.length, earlier.length);
  let head = 0;
  while (head < shared && holds(earlier[head], chunks[head])) head++;
  let tail = 0;
  while (head + tail < shared && holds(earlier.at(-1 - tail), chunks.at(-1 - tail))) tail++;

  const spare = new Map(
    earlier.slice(head, earlier.length - tail).map((source) => [source.text, source]),
  );
  const between = chunks.slice(head, chunks.length - tail).map(({ from, to, mode }) => {
    const own = text.slice(from, to);
    const source = spare.get(own);
    if (source?.mode !== mode) return new DocumentText(own, mode);
    spare.delete(own);
    return source;
  });
  return earlier.slice(0, head).concat(between, earlier.slice(earlier.length - tail));
}
