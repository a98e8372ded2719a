import { fromBase32, toBase32 } from "@exodus/bytes/base32.js";
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { toHex } from "@exodus/bytes/hex.js";
import { sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { notModelled } from "../failure.ts";
import { fixed, type Functions, type TemplateFunction } from "../language/function.ts";
import { placeholderIn } from "../placeholder.ts";
import { bytesOf, textOf } from "../values/utf8.ts";
import { mapString } from "./strings.ts";

const hashWith = (hash: (bytes: Uint8Array) => Uint8Array): TemplateFunction =>
  fixed(["bytes"], (bytes) => toHex(hash(bytes)));

/** Sprig's quirk, which is not modelled: it gives Go's error message as the decoded text. */
const decodeWith = (name: string, decode: (encoded: string) => Uint8Array): TemplateFunction =>
  mapString((input) => {
    let bytes: Uint8Array;
    try {
      bytes = decode(placeholderIn(input) ? "" : input.replace(/[\r\n]/g, ""));
    } catch {
      throw notModelled(`decoding text that is not ${name}`);
    }
    return textOf(bytes);
  });

function adler32(input: string): string {
  let [low, high] = [1, 0];
  for (const byte of bytesOf(input)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String(high * 65536 + low);
}

export const ENCODING_FUNCTIONS: Functions = {
  b64enc: fixed(["bytes"], (bytes) => toBase64(bytes)),
  b64dec: decodeWith("base64", (encoded) => fromBase64(encoded, { padding: true })),
  b32enc: mapString((input) => toBase32(bytesOf(input), { padding: true })),
  b32dec: decodeWith("base32", (encoded) =>
    fromBase32(encoded.replace(/[a-z]/, "?"), { padding: true }),
  ),
  sha1sum: hashWith(sha1),
  sha256sum: hashWith(sha256),
  sha512sum: hashWith(sha512),
  adler32sum: mapString(adler32),
};
