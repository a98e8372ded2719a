import { Composer, type CST, type Document, isMap, isScalar, isSeq, Lexer, Parser } from "yaml";
import { contentOf, type Node, parseDocument, splitStream } from "../parse/index.ts";
import { firstIndex } from "../text/first-index.ts";
import type { Span } from "../text/span.ts";
import { isSameValue } from "./same-value.ts";
import type { ReadBack, Rendering } from "./types.ts";

const LEXEMES_BETWEEN_PAUSES = 5000;
// The package's own test for duplicates compares every pair of keys.
const OPTIONS = { intAsBigInt: true, uniqueKeys: false, logLevel: "silent" } as const;

async function readDocuments(text: string, pause: () => Promise<void>): Promise<Document.Parsed[]> {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (++count % LEXEMES_BETWEEN_PAUSES === 0) await pause();
  }
  return [...new Composer(OPTIONS).compose([...tokens, ...parser.end()])];
}

/** The source of the first key or scalar at or after an offset in the output. */
function sourceAt(links: Int32Array, offset: number): Span {
  const count = links.length / 4;
  const link = Math.min(
    firstIndex(count, (at) => (links[at * 4 + 3] ?? 0) > offset),
    count - 1,
  );
  return { from: links[link * 4] ?? 0, to: links[link * 4 + 1] ?? 0 };
}

/** Compares our reading of one document's output with that of the `yaml` package. */
export async function compareReadings(
  { text, links }: Rendering,
  pause: () => Promise<void>,
): Promise<ReadBack> {
  const [chunk] = splitStream(text).slice(-1);
  const root = chunk && parseDocument(text.slice(chunk.from), chunk.mode).root;
  if (!root) return { values: 0, mismatches: [] };
  let values = 0;
  const mismatches: ReadBack["mismatches"][number][] = [];
  const report = (offset: number, reason: string): void => {
    mismatches.push({ ...sourceAt(links, offset), reason });
  };

  const compare = (written: Node, theirs: unknown, isKey = false): void => {
    const ours = contentOf(written);
    if (ours.kind === "scalar" && isScalar(theirs) && isSameValue(ours.value, theirs.value)) {
      if (!isKey) values++;
    } else if (ours.kind === "list" && isSeq(theirs) && theirs.items.length === ours.items.length) {
      ours.items.forEach((item, index) => compare(item, theirs.items[index]));
    } else if (ours.kind === "map" && isMap(theirs) && theirs.items.length === ours.pairs.length) {
      ours.pairs.forEach(({ key, value }, index) => {
        compare(key, theirs.items[index]?.key, true);
        compare(value, theirs.items[index]?.value);
      });
    } else {
      const noun = isKey ? "key" : ours.kind === "scalar" ? "value" : ours.kind;
      report(chunk.from + ours.from, `A YAML 1.2 parser reads this ${noun} as another.`);
    }
  };

  const documents = await readDocuments(text, pause);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) report(error.pos[0], "A YAML 1.2 parser cannot read the output here.");
  else compare(root, documents.at(-1)?.contents);
  return { values, mismatches };
}
