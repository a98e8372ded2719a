import { LIMITS } from "../limits.ts";
import { jsonText, parseDocument, splitStream } from "../parse/index.ts";
import type { Node, ParsedDocument, Scalar } from "../parse/tree.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import type { Span } from "../text/span.ts";
import { keySpan, keyText, meantValue, printedChildren, valueSpan } from "./places.ts";
import { remarksIn, remarksInPreamble } from "./remarks.ts";
import { isSameValue } from "./same-value.ts";
import type { Format, Meaning, ReadBack, StreamPosition } from "./types.ts";

/** Reasons hold none of the user's text, so that they can stand in a public log. */
class Comparison {
  values = 0;
  readonly mismatches: ReadBack["mismatches"][number][] = [];
  readonly #meaning: Meaning;
  readonly #format: Format;

  constructor(meaning: Meaning, format: Format) {
    this.#meaning = meaning;
    this.#format = format;
  }

  report({ from, to }: Span, reason: string): void {
    this.mismatches.push({ from, to, reason });
  }

  compare(source: Place, read: Node): void {
    const meant = meantValue(source, this.#meaning);
    if (meant !== undefined && read.kind === "scalar")
      return this.#compareScalar(source, meant, read.value);
    const kind = meant === undefined ? source.node.kind : "scalar";
    if (kind !== read.kind)
      return this.report(valueSpan(source), `This ${kind} comes back as a ${read.kind}.`);
    const children = printedChildren(source);
    const entries = read.kind === "map" ? read.entries : undefined;
    const items = read.kind === "list" ? read.items : undefined;
    let index = 0;
    for (const child of children) {
      const entry = entries?.[index];
      const isInPlace = entry?.name === keyText(child) && !entry.overriddenBy;
      const other = isInPlace ? entry.value : items?.[index];
      if (!other) {
        return this.report(
          keySpan(child),
          entries ? "This key does not come back in its place." : "This item is lost.",
        );
      }
      this.compare(child, other);
      index++;
    }
    if (((entries ?? items)?.length ?? 0) > index) {
      this.report(valueSpan(source), `This ${kind} comes back with more in it.`);
    }
  }

  /** KYAML moves a key's comment to its closing bracket, so comments are counted, not lined up. */
  compareComments(source: ParsedDocument, output: ParsedDocument[], preamble?: string): void {
    const printed = new Map<string, number>();
    for (const { text, comments } of output) {
      for (const { from, to } of comments) {
        const comment = text.slice(from, to);
        printed.set(comment, (printed.get(comment) ?? 0) + 1);
      }
    }
    for (const remark of remarksInPreamble(preamble).concat(remarksIn(source, this.#meaning))) {
      const left = printed.get(remark.text) ?? 0;
      if (left > 0) printed.set(remark.text, left - 1);
      else this.report(remark, "This comment is lost.");
    }
  }

  #compareScalar(source: Place, meant: Scalar, read: Scalar): void {
    this.values++;
    if (isSameValue(meant, read)) return;
    const isBeyondJson = this.#format === "json" && jsonText(meant) === undefined;
    this.report(
      valueSpan(source),
      isBeyondJson ? "JSON cannot hold infinity or NaN." : "This value comes back as another.",
    );
  }
}

/** Reads one document's output as kubectl would, and compares it with what was meant. */
export function readBack(
  typed: TypedDocument,
  meaning: Meaning,
  format: Format,
  output: string,
  { preamble }: StreamPosition,
): ReadBack {
  const comparison = new Comparison(meaning, format);
  const { parsed, root } = typed;
  const whole = root ? valueSpan(root) : { from: 0, to: parsed.text.length };
  const documents = splitStream(output).map(({ from, to, mode }) =>
    parseDocument(output.slice(from, to), mode),
  );
  const withContent = documents.filter((document) => document.root);
  if (parsed.problem) {
    comparison.report(parsed.problem, "This document cannot be parsed, so it has no output.");
  } else if (root && output === "") {
    const limit = LIMITS.outputCharacters.toLocaleString("en");
    comparison.report(
      whole,
      `This document has no output: the limit is ${limit} characters for the whole text.`,
    );
  } else if (documents.some(({ problem, ignored }) => problem ?? ignored)) {
    comparison.report(whole, "Kubernetes cannot parse all of this document's output.");
  } else if (withContent.length !== (root ? 1 : 0)) {
    comparison.report(whole, `This document comes back as ${withContent.length} documents.`);
  } else {
    const read = withContent[0]?.root;
    if (root && read) comparison.compare(root, read);
    if (format !== "json") comparison.compareComments(parsed, documents, preamble);
  }
  return { values: comparison.values, mismatches: comparison.mismatches };
}
