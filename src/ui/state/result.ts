import type { InputName } from "../../share/snapshot.ts";
import { type Span, firstIndex } from "../../core/index.ts";
import type {
  Context,
  PackedDocument,
  Splice,
  Summary,
  Update,
  Wanted,
} from "../../worker/protocol.ts";

export type PaneName = "source" | "stored" | "converted";

/** The worker's latest answer. It may be about older text: see `isCurrent`. */
export interface Result extends Omit<Update, "splices"> {
  readonly version: number;
  /** The text that it is about: for a template, the rendered one. */
  readonly text: string;
  readonly schemas: Context["schemas"];
  readonly wanted: Wanted;
  /** Another follows, once what loads on demand is there. */
  readonly provisional?: boolean;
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

/** A document, with where it starts in each pane. */
export interface Located extends Readonly<Record<PaneName, number>> {
  readonly document: PackedDocument;
}

function located({ documents, starts }: Result, index: number): Located | undefined {
  const document = documents[index];
  const start = (pane: PaneName): number => starts[pane][index] ?? 0;
  return (
    document && {
      document,
      source: start("source"),
      stored: start("stored"),
      converted: start("converted"),
    }
  );
}

function indexAt({ documents, starts }: Result, pane: PaneName, offset: number): number {
  const after = firstIndex(documents.length, (index) => (starts[pane][index] ?? 0) > offset);
  return Math.max(after - 1, 0);
}

export function documentAt(result: Result, pane: PaneName, offset: number): Located | undefined {
  return located(result, indexAt(result, pane, offset));
}

/** The documents that touch a range of a pane. */
export function documentsIn(result: Result, pane: PaneName, { from, to }: Span): Located[] {
  const found: Located[] = [];
  const last = indexAt(result, pane, to);
  for (let index = indexAt(result, pane, from - 1); index <= last; index++) {
    const document = located(result, index);
    if (document) found.push(document);
  }
  return found;
}

/**
 * Visits the packed records that touch a range, and no others. A record is `size` numbers long;
 * its second and third are its own range, counted from `start`.
 */
export function eachRecord(
  packed: Int32Array,
  size: number,
  start: number,
  range: Span,
  visit: (span: Span, field: (index: number) => number) => void,
): void {
  for (let at = 0; at < packed.length; at += size) {
    const from = start + (packed[at + 1] ?? 0);
    if (from > range.to) return;
    const to = start + (packed[at + 2] ?? 0);
    if (to >= range.from) visit({ from, to }, (index) => packed[at + index] ?? 0);
  }
}

export const findingCount = ({ findings }: Summary): number =>
  findings.error + findings.warning + findings.note;

/** The faults of an error message, read as YAML, would only be taken for more of the message. */
export const isErrorMessage = ({ help }: Result): boolean => help?.kind === "error-message";

/** The packed findings in or around a range of an input, each list with the offset it counts from. */
export function findingsIn(
  result: Result,
  input: InputName,
  range: Span,
): [findings: Int32Array, start: number][] {
  if (result.template) return [[result.template.findings[input], 0]];
  if (input !== "text" || isErrorMessage(result)) return [];
  return documentsIn(result, "source", range).map(({ document, source }) => [
    document.findings,
    source,
  ]);
}
