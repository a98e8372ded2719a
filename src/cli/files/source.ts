import { createReadStream, readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { LIMITS } from "../../core/index.ts";
import { STANDARD_INPUT } from "../arguments.ts";
import type { FoundFile } from "./find.ts";

/** A file as it was read. */
export interface Source extends FoundFile {
  readonly bytes: Buffer;
  readonly text: string;
}

/** Even as UTF-16, this many bytes are past the limit, so the core refuses what has been read. */
const ENOUGH_BYTES = 2 * LIMITS.textBytes + 4;

export async function readSource(file: FoundFile): Promise<Source> {
  const bytes = await readBytes(file.path);
  return { ...file, bytes, text: legacyHookDecode(bytes, "utf-8") };
}

async function readBytes(path: string): Promise<Buffer> {
  const kind = path === STANDARD_INPUT ? undefined : statSync(path);
  if (kind?.isFile() && kind.size <= ENOUGH_BYTES) return readFileSync(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of kind ? createReadStream(path) : process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= ENOUGH_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** Text in the encoding of a source, with its byte order mark if it has one. */
export function encodeLike(source: Source, text: string): Buffer {
  const encoding = getBOMEncoding(source.bytes);
  if (encoding === null) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Text whose lines end in LF, with the line ending of a source's first line. */
export const endLinesLike = (source: Source, text: string): string =>
  source.text[source.text.indexOf("\n") - 1] === "\r" ? text.replace(/\r?\n/g, "\r\n") : text;

/** Where the text first stands in for bytes that did not decode. Writing it would lose them. */
export function undecodedAt(source: Source): number | undefined {
  const at = source.text.indexOf("\ufffd");
  return at === -1 || encodeLike(source, source.text).equals(source.bytes) ? undefined : at;
}
