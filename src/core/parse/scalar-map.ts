import { commonPrefixLength, commonSuffixLength } from "../text/common-ends.ts";
import type { Mapping, SourceMap } from "../text/source-map.ts";
import { matchAt } from "./scan/characters.ts";
import { escapeAt } from "./scan/escapes.ts";
import type { ScalarNode } from "./tree.ts";

const BLANKS = /[ \t\r\n\x85\u2028\u2029]*/y;
const BREAK = /\r{0,2}\n|[\r\x85\u2028\u2029]/g;
const BLOCK_HEADER = /[^\r\n\x85\u2028\u2029]*(?:\r{0,2}\n|[^])?/y;
const WORD = /[^][^ \t\r\n\x85\u2028\u2029\\']*/y;
const SURROGATE_PAIR_ESCAPE = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}/iy;

/** The way from a scalar's `text` back to the document, through its quotes, escapes and folding. */
export function scalarSourceMap(
  document: string,
  { from, to, style, text }: ScalarNode,
): SourceMap {
  const map: Mapping[] = [];
  let written =
    from +
    (style === "plain"
      ? 0
      : style === "single" || style === "double"
        ? 1
        : matchAt(BLOCK_HEADER, document, from).length);
  let read = 0;

  const advance = (writtenLength: number, wanted: number, verbatim: boolean): void => {
    const readLength = Math.min(wanted, text.length - read);
    const last = map.at(-1);
    const joins = verbatim && last?.verbatim && last.origin.to === written;
    const origin = {
      from: joins ? last.origin.from : written,
      to: (written += verbatim ? readLength : writtenLength),
    };
    const run = { from: joins ? last.from : read, to: (read += readLength), origin, verbatim };
    if (readLength > 0) map[map.length - (joins ? 1 : 0)] = run;
  };

  /** The indent that block text keeps is the one next to the text. */
  const alignBlanks = (blanks: string, stored: string): void => {
    const suffix = commonSuffixLength(blanks, stored);
    const prefix = Math.min(
      commonPrefixLength(blanks, stored),
      Math.min(blanks.length, stored.length) - suffix,
    );
    advance(prefix, prefix, true);
    advance(blanks.length - prefix - suffix, stored.length - prefix - suffix, false);
    advance(suffix, suffix, true);
  };

  while (read < text.length && written < document.length) {
    const blanks = matchAt(BLANKS, document, written);
    if (blanks && style !== "double") alignBlanks(blanks, matchAt(BLANKS, text, read));
    else if (blanks) alignBlanks(blanks, text.slice(read, read + foldedLength(blanks)));
    else if (style === "double" && document[written] === "\\")
      advance(...escapeLengths(document, written, text, read), false);
    else if (style === "single" && document[written] === "'") advance(2, 1, false);
    else advance(0, matchAt(WORD, document, written).length, true);
  }
  // Block text that ends the file gets a line break that is not written.
  written = to;
  advance(0, text.length - read, false);
  return map;
}

/** In double quotes, a blank in the text may come from an escape, so the breaks are counted. */
function foldedLength(blanks: string): number {
  const breaks = blanks.match(BREAK);
  if (!breaks) return blanks.length;
  return /[\u2028\u2029]/.test(breaks[0]) ? breaks.length : Math.max(breaks.length - 1, 1);
}

function escapeLengths(
  document: string,
  at: number,
  text: string,
  read: number,
): [written: number, read: number] {
  const blanks = matchAt(BLANKS, document, at + 1);
  if (/^[^ \t]/.test(blanks)) return [1 + blanks.length, (blanks.match(BREAK)?.length ?? 1) - 1];
  const escape = matchAt(SURROGATE_PAIR_ESCAPE, document, at) || escapeAt(document, at);
  return [escape.length, (text.codePointAt(read) ?? 0) > 0xffff ? 2 : 1];
}
