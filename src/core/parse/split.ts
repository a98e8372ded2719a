import type { Span } from "../text/span.ts";
import { scanJson, skipJsonSpace } from "./json-syntax.ts";
import { utf8Length } from "../text/utf8.ts";
import { matchAt } from "./scan/characters.ts";

/**
 * How kubectl reads a chunk:
 * - `yaml`: go-yaml gets all of it, with any `---` line that it starts with;
 * - `separated`: go-yaml gets what follows its `---` line, and counts lines from there;
 * - `json`: one value of a JSON stream;
 * - `not-json`: YAML that starts the text with `{`, and so was tried as JSON first;
 * - `after-json`: YAML that follows one JSON value, and so was tried as JSON too;
 * - `bad-json`: what is not JSON after two values that are, which is never tried as YAML;
 * - `json-tail`: what is not JSON, and is too short for kubectl to try it as YAML.
 */
export type ChunkMode =
  "yaml" | "separated" | "json" | "not-json" | "after-json" | "bad-json" | "json-tail";
export type Chunk = Span & { readonly mode: ChunkMode };

export const SEPARATOR = "---";

/** kubectl looks this many bytes into the text for the `{` of a JSON stream. */
const BYTES_SNIFFED = 4096;
/** It gives up on YAML when it cannot read this many bytes where the JSON ends. */
const BYTES_PEEKED = 4;

export const skipByteOrderMark = (text: string, offset = 0): number =>
  text[offset] === "\ufeff" ? offset + 1 : offset;

/** What kubectl drops when it turns from JSON to YAML: space, up to and with one line break. */
export const skipSpaceBeforeYaml = (text: string, offset: number): number =>
  offset + matchAt(/[^\P{White_Space}\n]*\n?/uy, text, offset).length;

/** The offset after the LF that ends the line: to kubectl, a lone CR ends none. */
export const nextLine = (text: string, offset: number): number =>
  text.indexOf("\n", offset) + 1 || text.length;

/** Cuts a stream into documents as kubectl does. The chunks tile the text. */
export function splitStream(text: string): Chunk[] {
  const start = skipByteOrderMark(text);
  const opening = matchAt(/\p{White_Space}*\{/uy, text.slice(0, BYTES_SNIFFED + 1), start);
  if (opening && utf8Length(opening) <= BYTES_SNIFFED) return splitJson(text, start);
  return text ? splitYaml(text, 0, start, "yaml") : [];
}

/** `from` is where the first chunk starts, and `start` where kubectl starts to look for lines. */
function splitYaml(text: string, from: number, start: number, firstMode: ChunkMode): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk = { from, mode: firstMode };
  for (let at = start; (at = text.indexOf(SEPARATOR, at + 1)) >= 0;) {
    if (text[at - 1] !== "\n") continue;
    chunks.push({ from: chunk.from, to: at, mode: chunk.mode });
    // kubectl's quirk: a separator with nothing before it is kept as the document's first line.
    const nothingBefore = chunk.mode === "separated" && nextLine(text, chunk.from) === at;
    chunk = { from: at, mode: nothingBefore ? "yaml" : "separated" };
  }
  chunks.push({ from: chunk.from, to: text.length, mode: chunk.mode });
  return chunks;
}

function splitJson(text: string, start: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let from = 0, valueEnd = start; from < text.length;) {
    const { end, error } = scanJson(text, valueEnd);
    if (error) return splitAfterJson(text, chunks, valueEnd);
    const isLast = skipJsonSpace(text, end) === text.length;
    const to = isLast ? text.length : end + matchAt(/[ \t\r]*\n/y, text, end).length;
    chunks.push({ from, to, mode: "json" });
    [from, valueEnd] = [to, end];
  }
  return chunks;
}

function splitAfterJson(text: string, values: Chunk[], valueEnd: number): Chunk[] {
  const rest = { from: values.at(-1)?.to ?? 0, to: text.length };
  if (values.length > 1) return [...values, { ...rest, mode: "bad-json" }];
  const start = skipSpaceBeforeYaml(text, valueEnd);
  const peekedAt = text[start - 1] === "\n" ? start - 1 : start;
  if (utf8Length(text.slice(peekedAt, peekedAt + BYTES_PEEKED)) < BYTES_PEEKED) {
    return [...values, { ...rest, mode: "json-tail" }];
  }
  if (values.length === 0) return splitYaml(text, 0, start, "not-json");
  return [{ from: 0, to: start, mode: "json" }, ...splitYaml(text, start, start, "after-json")];
}
