import type { DocumentSpan, Reader, Stream } from "../core/index.ts";
import { countLineBreaks } from "../core/text/index.ts";
import type { Inputs } from "./inputs.ts";
import type { OutlineEntry, Phrase, Sample } from "./protocol.ts";
import type { Results, Shown } from "./shown.ts";
import { Tally } from "./tally.ts";
import { atAGlance } from "./verdicts.ts";
import { count } from "./wording.ts";

const MOST_ENTRIES = 500;
const FIRST_CONTENT = /^(?!---)[ \t]*[^\s#]/m;

function lineOfContent(stream: Stream, { from, to, line }: DocumentSpan): number {
  const text = stream.text.slice(from, to);
  return line + countLineBreaks(text.slice(0, Math.max(text.search(FIRST_CONTENT), 0)));
}

/** The reader's verdict, unless that would hide an error or a warning from another one. */
function phrasesOf(results: Results, reader: Reader): Phrase[] {
  const phrases = atAGlance(new Tally([results], reader), reader);
  for (const tone of ["error", "warning"] as const) {
    if (phrases.some((phrase) => phrase.tone === tone)) break;
    const { length } = results.analysis.findings.filter(({ severity }) => severity === tone);
    if (length > 0) return [{ tone, text: count(length, tone) }];
  }
  return phrases;
}

/** The documents that hold every word of a query in their kind, name or verdict. */
export function outline(
  { stream, rendering }: Inputs,
  shown: readonly Shown[],
  query: string,
  reader: Reader,
): Sample<OutlineEntry> {
  const words = query.toLowerCase().split(/\s+/);
  const first: OutlineEntry[] = [];
  let matches = 0;
  for (const [index, span] of stream.documents.entries()) {
    const results = shown[index]?.results;
    if (!results || results.analysis.status === "empty") continue;
    const { kind = "", name = kind ? "" : results.analysis.title } = results.analysis;
    const own = phrasesOf(results, reader);
    const phrases = rendering?.phrases(own) ?? own;
    const said = [kind, name, ...phrases.map(({ text }) => text)].join(" ").toLowerCase();
    if (!words.every((word) => said.includes(word)) || matches++ >= MOST_ENTRIES) continue;
    first.push({ offset: span.from, line: lineOfContent(stream, span), kind, name, phrases });
  }
  return { count: matches, first };
}
