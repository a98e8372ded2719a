import type { PackedDocument, Splice, Update, Wanted } from "../../worker/protocol.ts";

export type PaneName = "source" | "stored" | "converted";

/** The worker's latest answer. It may be about older text: see `isCurrent`. */
export interface Result extends Omit<Update, "splices"> {
  readonly version: number;
  /** The text that it is about. */
  readonly text: string;
  readonly wanted: Wanted;
  readonly documents: readonly PackedDocument[];
  /** Where each document starts in each pane, and then where the last one ends. */
  readonly starts: Readonly<Record<PaneName, Int32Array>>;
}

export function spliced(
  documents: readonly PackedDocument[],
  splices: readonly Splice[],
): readonly PackedDocument[] {
  if (splices.length === 0) return documents;
  const runs: (readonly PackedDocument[])[] = [];
  let copied = 0;
  for (const { at, remove, insert } of splices) {
    runs.push(documents.slice(copied, at), insert);
    copied = at + remove;
  }
  runs.push(documents.slice(copied));
  return runs.flat();
}

export function startsOf(documents: readonly PackedDocument[]): Result["starts"] {
  const sum = (length: (document: PackedDocument) => number): Int32Array => {
    const starts = new Int32Array(documents.length + 1);
    let end = 0;
    documents.forEach((document, index) => (starts[index + 1] = end += length(document)));
    return starts;
  };
  return {
    source: sum((document) => document.length),
    stored: sum((document) => document.stored.length),
    converted: sum((document) => document.converted.length),
  };
}
