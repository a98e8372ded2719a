import type { DocumentSpan, Reader, Stream } from "../core/index.ts";
import type { OutlineEntry, Sample } from "./protocol.ts";
import type { Shown } from "./shown.ts";
import { summarise } from "./summary.ts";

const MOST_ENTRIES = 500;
const FIRST_CONTENT = /^(?!---)[ \t]*[^\s#]/m;

const startOfContent = ({ text }: Stream, { from, to }: DocumentSpan): number =>
  from + Math.max(text.slice(from, to).search(FIRST_CONTENT), 0);

/** The documents that hold every word of a query in their kind, name or verdict. */
export function outline(
  stream: Stream,
  shown: readonly Shown[],
  query: string,
  reader: Reader,
): Sample<OutlineEntry> {
  const words = query.toLowerCase().split(/\s+/);
  const first: OutlineEntry[] = [];
  let count = 0;
  for (const [index, span] of stream.documents.entries()) {
    const { status, kind = "", title } = stream.analysis(index);
    if (status === "empty" || !words.every((word) => title.toLowerCase().includes(word))) continue;
    if (count++ >= MOST_ENTRIES) continue;
    const summary = summarise(shown.slice(index, index + 1), [span], reader);
    first.push({
      offset: startOfContent(stream, span),
      kind,
      name: title.slice(kind.length),
      summary,
    });
  }
  return { count, first };
}
