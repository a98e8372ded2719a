import { type Node, parseDocument, splitStream } from "../parse/index.ts";
import { shift, type Span } from "../text/span.ts";
import { wordsOfComment } from "./comments.ts";
import { writtenPartsIn } from "./fill-ins.ts";
import { textOf } from "./map-traits.ts";
import { contentSpan, isStray } from "./spans.ts";

/** A value or a comment: something that the user may choose to blank. */
export interface Value extends Span {
  /** The key that it stands under. */
  readonly name: string;
  /** The keys that lead to it, each after a dot. */
  readonly path: string;
  /** It says how to read the rest, as `kind` does, or is a switch or a null. */
  readonly isStructure: boolean;
}

const STRUCTURE_KEY = /^(?:apiVersion|kind|op|\$patch)$/i;

/** Sorted and not overlapping. */
export function valuesIn(text: string): Value[] {
  const values = splitStream(text).flatMap(({ from, to, mode }) =>
    valuesOfDocument(text.slice(from, to), mode).map((value) => shift(value, from)),
  );
  return values
    .filter(({ from, to }) => from < to)
    .flatMap(writtenPartsIn(text))
    .sort((a, b) => a.from - b.from);
}

function valuesOfDocument(text: string, mode: Parameters<typeof parseDocument>[1]): Value[] {
  const { root, recovered, comments, ignored } = parseDocument(text, mode);
  const values: Value[] = comments
    .flatMap((comment) => wordsOfComment(text, comment))
    .concat(ignored ?? [])
    .map((span) => ({
      ...span,
      name: "",
      path: "",
      isStructure: text.startsWith("Source: ", span.from),
    }));

  function visit(node: Node | undefined, name: string, path: string): void {
    if (node?.kind === "scalar") {
      const isStructure =
        STRUCTURE_KEY.test(name) || node.value === null || typeof node.value === "boolean";
      values.push({ ...contentSpan(text, node), name, path, isStructure });
    } else if (node?.kind === "list") for (const item of node.items) visit(item, name, path);
    else if (node?.kind === "map") {
      for (const pair of node.pairs) {
        if (isStray(text, pair)) visit(pair.key, name, path);
        visit(pair.value, textOf(pair.key), `${path}.${textOf(pair.key)}`);
      }
    }
  }
  visit(root ?? recovered, "", "");
  return values;
}
