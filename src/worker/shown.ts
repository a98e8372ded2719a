import {
  type Conversion,
  type ConvertOptions,
  type DocumentSpan,
  type Reader,
  READER_INFO,
  READERS,
  type StoredView,
  type Stream,
  type Verdict,
} from "../core/index.ts";
import { commonPrefixLength, commonSuffixLength, countLineBreaks } from "../core/text/index.ts";
import type { Inputs } from "./inputs.ts";
import { isAsked, type Judged } from "./tally.ts";
import { withLineBreaks } from "./withLineBreaks.ts";

export interface Results extends Judged {
  /** The reader that was chosen, which is asked even where it does not apply. */
  readonly reader: Reader;
  readonly stored: StoredView;
  readonly converted: Conversion;
}

/** One document as the page holds it. An entry is replaced, never changed. */
export interface Shown {
  readonly id: number;
  readonly length: number;
  /** Absent while the document waits its turn. */
  readonly results?: Results;
  /** What is in the panes: the results, or else the last good view or blank lines. */
  readonly view: Pick<Results, "stored" | "converted">;
  /** The reader and format of the view, if it is a view of a readable document. */
  readonly goodFor?: ConvertOptions;
}

/** Where the text was last changed, and how much of the earlier view may stay. */
export interface LastChange {
  readonly at: number;
  readonly kind: "opened" | "typed" | "other";
}

export const NONE = new Int32Array();
export const NOTHING: Conversion = {
  text: "",
  links: NONE,
  questions: [],
  losses: [],
  droppedComments: 0,
};
const BLANK: Shown["view"] = { stored: { text: "", links: NONE, marks: NONE }, converted: NOTHING };

const isFor = (view: ConvertOptions | undefined, { reader, format }: ConvertOptions): boolean =>
  view?.reader === reader && view.format === format;

/** One entry for each document of a new stream: the old one, or one that waits for results. */
export function aligned(shown: readonly Shown[], stream: Stream, change: LastChange): Shown[] {
  const { documents } = stream;
  const [oldIds, ids] = [shown.map(({ id }) => id), documents.map(({ id }) => id)];
  const start = commonPrefixLength(oldIds, ids);
  const end = commonSuffixLength(oldIds, ids, start);
  return documents.map((span, index) => {
    const inEnd = index >= documents.length - end;
    const paired =
      shown.length === documents.length || (index <= start && index < shown.length - end);
    const before = inEnd
      ? shown[shown.length - documents.length + index]
      : paired
        ? shown[index]
        : undefined;
    if (before?.id === span.id) return before;
    const kept = change.kind === "opened" ? undefined : before;
    return {
      id: span.id,
      length: span.to - span.from,
      view: kept?.view ?? BLANK,
      goodFor: kept?.goodFor,
    };
  });
}

/** A waiting entry, with as many stored lines as its source has. */
export function waiting(entry: Shown, stream: Stream, span: DocumentSpan, at: number): Shown {
  const text = stream.text.slice(span.from, span.to);
  const line = countLineBreaks(text.slice(0, Math.max(at - span.from, 0)));
  const stored = withLineBreaks(entry.view.stored, countLineBreaks(text), line);
  return stored === entry.view.stored ? entry : { ...entry, view: { ...entry.view, stored } };
}

/** Whether the entry is known to need work, without asking the analyser. */
export function isDue(entry: Shown, options: ConvertOptions): boolean {
  return !entry.results || (entry.goodFor !== undefined && !isFor(entry.goodFor, options));
}

/** A document's results: the old ones, if they have not changed. */
export function resultsOf(
  { stream, rendering }: Pick<Inputs, "stream" | "rendering">,
  index: number,
  options: ConvertOptions,
  old?: Results,
): Results {
  const { reader } = options;
  const analysis = stream.analysis(index);
  const stored = (rendering ?? stream).stored(index, reader);
  const converted = stream.converted(index, options);
  const same = old?.analysis === analysis && old.stored === stored && old.converted === converted;
  if (same && old.reader === reader) return old;

  const verdicts: { [Name in Reader]?: Verdict } = {};
  for (const each of READERS) {
    const waits = READER_INFO[each].deferred && each !== reader;
    if (!waits && isAsked(each, analysis, reader)) verdicts[each] = stream.verdict(index, each);
  }
  return { analysis, verdicts, reader, stored, converted };
}

/** The entry with its results, which is the same entry if they have not changed. */
export function finished(
  entry: Shown,
  inputs: Pick<Inputs, "stream" | "rendering">,
  index: number,
  options: ConvertOptions,
  change: LastChange,
): Shown {
  const results = resultsOf(inputs, index, options, entry.results);
  if (results === entry.results && !isDue(entry, options)) return entry;
  const { stream, rendering } = inputs;
  const { analysis } = results;
  const span = stream.documents[index];
  if (
    span &&
    !rendering &&
    analysis.status === "broken" &&
    change.kind === "typed" &&
    isFor(entry.goodFor, options)
  ) {
    return { ...waiting(entry, stream, span, change.at), results };
  }
  return {
    ...entry,
    results,
    view: results,
    goodFor: analysis.status === "read" ? options : undefined,
  };
}

export const isOutdated = (entry: Shown): boolean =>
  entry.results !== undefined && entry.view !== entry.results;
