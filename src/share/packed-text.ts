import { LIMITS } from "../core/index.ts";

export type Unpacked =
  { readonly text: string } | { readonly fault: "cut" | "damaged" | "too-large" };

/** Deflate expands at most 1,032 times, so one slice cannot overshoot the limit by much. */
const SLICE_BYTES = 8192;
const GZIP_START = "H4sI";

/** UTF-8, gzipped, in base64url without padding. */
export async function pack(text: string): Promise<string> {
  const gzipped = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  let binary = "";
  for (const byte of new Uint8Array(await new Response(gzipped).arrayBuffer())) {
    binary += String.fromCharCode(byte);
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(data: string): Promise<Unpacked> {
  if (/[^\w+/-]/.test(data) || !GZIP_START.startsWith(data.slice(0, GZIP_START.length))) {
    return { fault: "damaged" };
  }
  // No base64 ends in a group of one character, which holds no whole byte.
  const whole = data.length % 4 === 1 ? data.slice(0, -1) : data;
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return inflate(bytes);
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Unpacked> {
  const { readable, writable } = new DecompressionStream("gzip");
  const accepted = feed(writable.getWriter(), bytes);
  const reader = readable.getReader();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let text = "";
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > LIMITS.textBytes) {
        await reader.cancel();
        return { fault: "too-large" };
      }
      text += decoder.decode(next.value, { stream: true });
    }
  } catch {
    return { fault: (await accepted) && !endsInLength(bytes) ? "cut" : "damaged" };
  }
  return bytes.length === 0 ? { fault: "cut" } : { text: text + decoder.decode() };
}

/** Resolves to whether every byte was accepted, which leaves only a missing end to go wrong. */
async function feed(
  writer: WritableStreamDefaultWriter<BufferSource>,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<boolean> {
  let accepted = false;
  try {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      await writer.write(bytes.subarray(at, at + SLICE_BYTES));
    }
    accepted = true;
    await writer.close();
  } catch {
    // The reading side gets the same error.
  }
  return accepted;
}

/** A gzip stream ends in the length of its text; a cut one ends in bytes too large to be that. */
function endsInLength(bytes: Uint8Array): boolean {
  const shortestGzip = 20;
  if (bytes.length < shortestGzip) return false;
  return new DataView(bytes.buffer).getUint32(bytes.length - 4, true) <= bytes.length * 64;
}
