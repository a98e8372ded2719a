import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { rewriteAs, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { decodedText, encodeBase64 } from "../shared/base64.ts";
import { excerpt, fieldName, whatReadersDo } from "../wording.ts";

/** Words and digits as people type them; random bytes in base64 are longer, and mix cases more. */
function looksTyped(text: string): boolean {
  if (text.length > 64 || !/^[A-Za-z\d/]+$/.test(text) || /^[A/]+$/.test(text)) return false;
  if (!/[A-Z]/.test(text) || !/[a-z/]/.test(text)) return true;
  const leftOver = text.replace(/[A-Z]?[a-z]{3,}|\d+/g, "");
  const isShortWord =
    text.length <= 12 &&
    /[a-z]{3}/.test(text) &&
    (text.match(/[a-z][A-Z]/g)?.length ?? 0) <= (text.length > 8 ? 2 : 1);
  return isShortWord || leftOver.length <= 1;
}

/** Any bytes make a key, and small ones are all capitals in base64: these may well work as they are. */
const MAY_BE_A_KEY = /^(?:[\da-f]{32,}|[A-Z]+)$/;

function isDamaged(text: string): boolean {
  // zsh prints a % after output with no line break; - and _ are the URL-safe alphabet.
  const compact = text.replace(/\s|%$/g, "").replaceAll("-", "+").replaceAll("_", "/");
  if (!/^[A-Za-z\d+/]*=*$/.test(compact)) return false;
  return (
    compact.length > 64 ||
    (compact.length >= 8 && compact.endsWith("=")) ||
    (compact.length >= 6 && decodedText(compact) !== undefined)
  );
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, parent } = place;
  if (node.kind !== "scalar") return undefined;
  const { text } = node;
  const isRefused = context.isRefused(place);
  const mayBeMeant = parent?.entry?.name === "binaryData" || !looksTyped(text);
  if (!isRefused && (mayBeMeant || decodedText(text) !== undefined)) return undefined;

  const damaged = isDamaged(text);
  const effect = isRefused
    ? `is not base64${whatReadersDo(place, context)}`
    : "happens to be valid base64, so kubectl stores the unreadable bytes that it decodes to";
  const advice = damaged
    ? "It looks like base64 that was cut, or has a stray space or the wrong = padding."
    : "Encode it or, in a Secret, move it to stringData.";
  const canEncode = !damaged && node.style !== "literal" && node.style !== "folded";
  return {
    ...spanOf(node),
    place,
    severity: !isRefused && MAY_BE_A_KEY.test(text) ? "note" : undefined,
    why: damaged ? "Damaged base64" : "Plain text where base64 is needed",
    message: () => `${fieldName(place)} holds base64, and ${excerpt(text)} ${effect}. ${advice}`,
    fixes: canEncode ? [rewriteAs("Encode", encodeBase64(text), place, context)] : [],
  };
}

export const notBase64 = defineRule({
  id: "not-base64",
  summary: "This field holds base64, and the value is plain text or damaged.",
  help: "A Secret's data is base64. Plain text is refused there or, if it happens to be valid base64, stored as unreadable bytes. Encode it, or move it to stringData.",
  severity: "warning",
  places: [{ is: ["plain", "quoted", "block", "boolean", "number"], in: ["bytes"], check }],
});
