import type { PlaceRule } from "./observation.ts";
import { rewriteAs, spanOf } from "./rewrite.ts";
import { excerpt, fieldName, whatReadersDo } from "./wording.ts";

const BASE64_ALPHABET = /^[A-Za-z\d+/]*=*$/;

/** Stands for a value that a pipeline puts in later; encoding it would hide it from the pipeline. */
const PLACEHOLDER =
  /^(<.*>|[$#]?\{.*\}#?|\$\(.*\)|\$[A-Z_]+|%\w+%|(?=.*_)[A-Z_]+|ENC\[.*\]|(vault|secret|ref\+\w+):.*)$/;

export function encodeBase64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (b) => String.fromCharCode(b)).join(""));
}

function decodesToText(base64: string): boolean {
  const digits = base64.replace(/=+$/, "");
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  return text !== "" && !/[\0-\x08\x0e-\x1f\x7f\ufffd]/.test(text);
}

/** Words and digits as people type them; random bytes in base64 are longer, and mix cases more. */
function looksTyped(text: string): boolean {
  if (text.length > 64 || !/^[A-Za-z\d/]+$/.test(text) || /^[A/]+$/.test(text)) return false;
  if (!/[A-Z]/.test(text) || !/[a-z/]/.test(text)) return true;
  const leftOver = text.replace(/[A-Z]?[a-z]{3,}|\d+/g, "");
  const shortWord =
    text.length <= 12 &&
    /[a-z]{3}/.test(text) &&
    (text.match(/[a-z][A-Z]/g)?.length ?? 0) <= (text.length > 8 ? 2 : 1);
  return shortWord || leftOver.length <= 1;
}

/** Plain text under a Secret's `data`, whether it is refused or happens to be valid base64. */
export const notBase64: PlaceRule = (place, context) => {
  const { node } = place;
  if (place.type.kind !== "bytes" || node.kind !== "scalar" || node.value === null) return;
  const { text } = node;
  const refused = context.isRefused(place);
  const meantAsBinary = place.parent?.entry?.name === "binaryData";
  if (!refused && (meantAsBinary || !looksTyped(text) || decodesToText(text))) return;

  // zsh prints a % after output with no line break; - and _ are the URL-safe alphabet.
  const compact = text.replace(/\s|%$/g, "").replaceAll("-", "+").replaceAll("_", "/");
  const inAlphabet = BASE64_ALPHABET.test(compact);
  const damaged =
    inAlphabet &&
    (compact.length > 64 ||
      (compact.length >= 8 && compact.endsWith("=")) ||
      (compact.length >= 6 && decodesToText(compact)));
  const effect = refused
    ? `is not base64${whatReadersDo(place, context)}`
    : "happens to be valid base64, so kubectl stores the unreadable bytes that it decodes to";
  const advice = damaged
    ? "It looks like base64 that was cut, or has a stray space or the wrong = padding."
    : "Encode it or, in a Secret, move it to stringData.";
  const encoded =
    damaged || PLACEHOLDER.test(text) || node.style === "literal" || node.style === "folded"
      ? undefined
      : rewriteAs("Encode", encodeBase64(text), place, context);
  return {
    ...spanOf(node),
    rule: "not-base64",
    place,
    why: damaged ? "Damaged base64" : "Plain text where base64 is needed",
    message: `${fieldName(place)} holds base64, and ${excerpt(text)} ${effect}. ${advice}`,
    // A conversion keeps the text, and with it this finding.
    remedy: { label: "Encode", edits: encoded?.edits, meant: { value: text } },
  };
};
