import type { Span } from "../text/span.ts";
import { scanJson, UNEXPECTED_END } from "./json-syntax.ts";
import { jsonTree } from "./json-tree.ts";
import { problemOf } from "./refusal.ts";
import { utf8Length } from "./source.ts";
import {
  type ChunkMode,
  nextLine,
  SEPARATOR,
  skipByteOrderMark,
  skipSpaceBeforeYaml,
} from "./split.ts";
import type { ParsedDocument, Problem } from "./tree.ts";
import { NOTHING_READ, readYaml } from "./yaml-document.ts";

/** Reads one chunk of a stream as kubectl does. A fault in the text is returned, never thrown. */
export function parseDocument(text: string, mode: ChunkMode): ParsedDocument {
  const start = skipByteOrderMark(text);
  if (mode === "json") return { text, syntax: "json", ...NOTHING_READ, ...readJson(text, start) };
  const document = parseYaml(
    text,
    mode === "not-json" ? skipSpaceBeforeYaml(text, start) : start,
    mode,
  );
  const { problem } = document;
  if (!problem || problem.paraphrased || mode === "yaml" || mode === "separated") return document;
  return { ...document, problem: { ...problem, ...jsonWording(text, start, mode) } };
}

function parseYaml(text: string, start: number, mode: ChunkMode): ParsedDocument {
  const { comment, problem } = text.startsWith(SEPARATOR, start) ? readSeparator(text, start) : {};
  if (problem) return { text, syntax: "yaml", ...NOTHING_READ, problem };
  const isDropped = mode === "separated";
  // kubectl drops the byte order mark of the text, and go-yaml that of each document.
  const from = skipByteOrderMark(text, isDropped ? nextLine(text, start) : start);
  const read = readYaml(text, { from, to: text.length });
  const comments = isDropped && comment ? [comment, ...read.comments] : read.comments;
  return { text, syntax: "yaml", ...read, comments };
}

/** kubectl allows only a comment after the dashes. */
function readSeparator(text: string, start: number): { comment?: Span; problem?: Problem } {
  const after = start + SEPARATOR.length;
  const rest = /\P{White_Space}(?:[^]*\P{White_Space})?/u.exec(
    text.slice(after, nextLine(text, after)),
  );
  if (!rest) return {};
  const span = { from: after + rest.index, to: after + rest.index + rest[0].length };
  if (rest[0].startsWith("#")) return { comment: span };
  const message = `invalid Yaml document separator: ${rest[0]}`;
  return { problem: { code: "separator-content", ...span, message } };
}

function readJson(text: string, start: number): Pick<ParsedDocument, "root" | "problem"> {
  const { end, error } = scanJson(text, start);
  if (error) {
    const from = Math.min(end, text.trimEnd().length - 1);
    return { problem: { code: "bad-json", from, to: from + 1, message: error } };
  }
  try {
    return { root: jsonTree(text, start) };
  } catch (thrown) {
    return { problem: problemOf(thrown) };
  }
}

/** kubectl's quirk: when YAML fails too, it reports why the text is not JSON. */
function jsonWording(text: string, start: number, mode: ChunkMode): Partial<Problem> {
  const { end, error } = scanJson(text, start);
  // The offset counts from the start of the stream, and JSON may read on into the next chunk.
  if (!error || mode === "after-json") return { paraphrased: true };
  if (error === UNEXPECTED_END) return { message: error };
  return { message: `json: offset ${utf8Length(text.slice(start, end)) + 1}: ${error}` };
}
