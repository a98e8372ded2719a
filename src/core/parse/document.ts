import type { Span } from "../text/span.ts";
import { scanJson, TOO_DEEP, UNEXPECTED_END } from "./json-syntax.ts";
import { jsonTree } from "./json-tree.ts";
import { problemOf } from "./faults.ts";
import { utf8Length } from "../text/utf8.ts";
import { wholeCharacterEnd } from "./scan/characters.ts";
import {
  type ChunkMode,
  nextLine,
  SEPARATOR,
  skipByteOrderMark,
  skipSpaceBeforeYaml,
} from "./split.ts";
import type { ParsedDocument, Problem } from "./tree.ts";
import { NOTHING_READ, readYaml } from "./yaml-document.ts";

/** The size of the buffer that kubectl reads lines through. */
const LINE_BUFFER_BYTES = 4096;

/** Reads one chunk of a stream as kubectl does. A fault in the text is returned, never thrown. */
export function parseDocument(text: string, mode: ChunkMode): ParsedDocument {
  // kubectl drops a byte order mark at the start of the stream.
  const start = skipByteOrderMark(text);
  switch (mode) {
    case "yaml":
    case "separated":
      return parseYaml(text, start, mode);
    case "json":
      return parseJson(text, start);
    case "bad-json":
      return parseJson(text, 0);
    case "not-json":
      return withJsonWording(parseYaml(text, skipSpaceBeforeYaml(text, start), mode), start);
    // kubectl's errors for these two give an offset in the stream, which a chunk does not know.
    case "after-json":
      return paraphrased(parseYaml(text, 0, mode));
    case "json-tail":
      return paraphrased(parseJson(text, 0));
  }
}

function parseYaml(text: string, start: number, mode: ChunkMode): ParsedDocument {
  const { comment, problem } = text.startsWith(SEPARATOR, start) ? readSeparator(text, start) : {};
  if (problem) return { text, syntax: "yaml", ...bestEffort(text, problem.from), problem };
  const isDropped = mode === "separated";
  // go-yaml drops a byte order mark at the start of each document.
  const from = skipByteOrderMark(text, isDropped ? nextLine(text, start) : start);
  const lost = lostLastLine(text, from);
  const read = readYaml(text, { from, to: lost?.from ?? text.length });
  const comments = isDropped && comment ? [comment, ...read.comments] : read.comments;
  const document: ParsedDocument = { text, syntax: "yaml", ...read, comments };
  if (!lost) return document;
  if (read.ignored) return { ...document, ignored: { from: read.ignored.from, to: lost.to } };
  return { ...document, ignored: lost, lostLastLine: true };
}

/** For text that kubectl refuses before go-yaml sees it. */
function bestEffort(text: string, from: number): typeof NOTHING_READ {
  const {
    root,
    recovered = root,
    guessed = [],
    comments,
  } = readYaml(text, { from, to: text.length });
  return { ...NOTHING_READ, ...(recovered && { recovered, guessed, laterProblems: [] }), comments };
}

/** kubectl's quirk: it loses a last line that has no line break and fills its buffer exactly. */
function lostLastLine(text: string, start: number): Span | undefined {
  const from = Math.max(text.lastIndexOf("\n") + 1, start);
  const isLost = from < text.length && utf8Length(text.slice(from)) % LINE_BUFFER_BYTES === 0;
  return isLost ? { from, to: text.length } : undefined;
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

function parseJson(text: string, start: number): ParsedDocument {
  const document = { text, syntax: "json", ...NOTHING_READ } as const;
  const { end, error } = scanJson(text, start);
  if (error) {
    const from = Math.min(end, text.length - 1);
    const to = wholeCharacterEnd(text, from + 1);
    const code = error.endsWith(TOO_DEEP) ? "too-deep" : "bad-json";
    return { ...document, ...bestEffort(text, start), problem: { code, from, to, message: error } };
  }
  try {
    return { ...document, root: jsonTree(text, start) };
  } catch (thrown) {
    return { ...document, problem: problemOf(thrown) };
  }
}

/** kubectl's quirk: when the text fails as YAML too, it reports why it is not JSON. */
function withJsonWording(document: ParsedDocument, start: number): ParsedDocument {
  const { text, problem } = document;
  if (!problem || problem.paraphrased) return document;
  const { end, error = UNEXPECTED_END } = scanJson(text, start);
  const offset = utf8Length(text.slice(start, end)) + 1;
  const message = error === UNEXPECTED_END ? error : `json: offset ${offset}: ${error}`;
  const worded = { ...document, problem: { ...problem, message, yamlMessage: problem.message } };
  // JSON that is still open at the end of the chunk may run on into a separator.
  return error === UNEXPECTED_END && text.endsWith("\n") ? paraphrased(worded) : worded;
}

function paraphrased(document: ParsedDocument): ParsedDocument {
  const { problem } = document;
  return problem ? { ...document, problem: { ...problem, paraphrased: true } } : document;
}
