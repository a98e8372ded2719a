/** A range of text in UTF-16 offsets; `to` is exclusive. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Replaces a span with other text. */
export interface Edit extends Span {
  readonly insert: string;
}

/** Applies edits that are sorted, do not overlap, and all refer to offsets in `text`. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits) {
    result += text.slice(copied, edit.from) + edit.insert;
    copied = edit.to;
  }
  return result + text.slice(copied);
}

/** Moves a span, or anything that has one, from a document's offsets to its stream's. */
export function shift<T extends Span>(span: T, by: number): T {
  return { ...span, from: span.from + by, to: span.to + by };
}
