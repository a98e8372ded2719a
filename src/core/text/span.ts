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

/**
 * Edits of a text that do what `first` and then `second` do. `second` refers to the text that
 * `first` gives, and `result` is the text after both.
 */
export function composeEdits(
  first: readonly Edit[],
  second: readonly Edit[],
  result: string,
): Edit[] {
  const composed: Edit[] = [];
  const growth = (edit: Edit): number => edit.insert.length - (edit.to - edit.from);
  let [firstAt, secondAt, firstGrowth, secondGrowth] = [0, 0, 0, 0];
  // Each turn takes one run of edits that touch in the text between the two steps.
  while (firstAt < first.length || secondAt < second.length) {
    const start = Math.min(
      (first[firstAt]?.from ?? Infinity) + firstGrowth,
      second[secondAt]?.from ?? Infinity,
    );
    const [from, resultFrom] = [start - firstGrowth, start + secondGrowth];
    let end = start;
    for (;;) {
      const [a, b] = [first[firstAt], second[secondAt]];
      if (a && a.from + firstGrowth <= end) {
        end = Math.max(end, a.from + firstGrowth + a.insert.length);
        firstGrowth += growth(a);
        firstAt++;
      } else if (b && b.from <= end) {
        end = Math.max(end, b.to);
        secondGrowth += growth(b);
        secondAt++;
      } else break;
    }
    composed.push({
      from,
      to: end - firstGrowth,
      insert: result.slice(resultFrom, end + secondGrowth),
    });
  }
  return composed;
}
