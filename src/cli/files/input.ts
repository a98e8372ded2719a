import { createReadStream, readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { LIMITS } from "../../core/index.ts";
import { fail, reasonOf } from "../print.ts";
import { STANDARD_INPUT } from "./names.ts";
import type { FoundFile } from "./find.ts";

/** A file as it was read. */
export interface InputFile extends FoundFile {
  readonly bytes: Buffer;
  readonly text: string;
}

/** Even as UTF-16, this many bytes are past the limit, so the core refuses what has been read. */
const ENOUGH_BYTES = 2 * LIMITS.textBytes + 4;

/** A file that cannot be read is reported, and left out. */
export async function readAll(found: readonly FoundFile[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const file of found) {
    try {
      const bytes = await readBytes(file.path);
      files.push({ ...file, bytes, text: legacyHookDecode(bytes, "utf-8") });
    } catch (error) {
      fail(`cannot read ${file.path}: ${reasonOf(error)}`);
    }
  }
  return files;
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

/** Text in the encoding of a file, with its byte order mark if it has one. */
export function encodeLike(file: InputFile, text: string): Buffer {
  const encoding = getBOMEncoding(file.bytes);
  if (encoding === null) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Where the text first stands in for bytes that did not decode. Writing it would lose them. */
export function undecodedAt(file: InputFile): number | undefined {
  const at = file.text.indexOf("\ufffd");
  return at === -1 || encodeLike(file, file.text).equals(file.bytes) ? undefined : at;
}
