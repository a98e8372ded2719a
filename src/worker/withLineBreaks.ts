import { Lines, type StoredView } from "../core/index.ts";

/**
 * An earlier stored view with lines added or taken out at `line`, so that it and the documents
 * after it stay line for line with a source that now has `count` line breaks.
 */
export function withLineBreaks(view: StoredView, count: number, line: number): StoredView {
  const lines = new Lines(view.text);
  const added = count - (lines.count - 1);
  if (added === 0) return view;

  const first = Math.min(line, count, lines.count - 1);
  const from = lines.span(first).to;
  const to = added > 0 ? from : lines.span(first - added).to;
  const insert = "\n".repeat(Math.max(added, 0));
  const moved = (offset: number): number =>
    offset <= from ? offset : Math.max(offset, to) - (to - from) + insert.length;
  return {
    text: view.text.slice(0, from) + insert + view.text.slice(to),
    links: view.links,
    marks: view.marks.map((number, at) => (at % 5 === 1 || at % 5 === 2 ? moved(number) : number)),
  };
}
