import type { ScalarNode } from "../parse/index.ts";
import type { FieldKind, FieldType, Place } from "../schema/index.ts";
import { base64Error } from "./formats/base64.ts";
import { quantityError } from "./formats/quantity.ts";
import { dateTimeError, timeError } from "./formats/time.ts";
import { sentNumber } from "./json.ts";
import type { Misfit } from "./types.ts";

const TAKES_TEXT = new Set<FieldKind>(["int-or-string", "quantity", "bytes", "time"]);
const TAKES_NUMBER = new Set<FieldKind>(["integer", "number", "int-or-string", "quantity"]);

// Helm prints anything longer with an exponent.
const SHORT_INTEGER = /^(?:0|-?[1-9]\d{0,5})$/;

/** Why a string is not the base64, quantity or time that its field needs, in Go's words. */
export function textError(text: string, { kind, goType }: FieldType): string | undefined {
  // A CRD's bytes are checked by a pattern, which takes neither line breaks nor empty text.
  if (kind === "bytes") return base64Error(goType ? text : text.replace(/^$|[\r\n]/, " "));
  if (kind === "time")
    return goType ? timeError(text, goType === "v1.MicroTime") : dateTimeError(text);
  // A CRD's quantities are checked only by validation.
  return kind === "quantity" && goType ? quantityError(text) : undefined;
}

function numberMisfit(value: bigint | number, text: string, type: FieldType): Misfit | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) return "not-json";
  const { kind, bits, goType } = type;
  if (kind !== "unknown" && !TAKES_NUMBER.has(kind)) return "wrong-type";
  if (SHORT_INTEGER.test(text)) return undefined;
  // To a CRD a quantity is an int-or-string, so `cpu: 0.5` is refused there.
  if (kind === "unknown" || kind === "number" || (kind === "quantity" && goType)) return "spelling";
  const sent = sentNumber(value);
  if (typeof sent === "number") return Number.isInteger(sent) ? "out-of-range" : "fraction";
  return BigInt.asIntN(bits ?? 64, sent) === sent ? "spelling" : "out-of-range";
}

function scalarMisfit({ value, text }: ScalarNode, type: FieldType): Misfit | undefined {
  const { kind } = type;
  if (typeof value === "string") {
    if (kind === "string" || kind === "unknown") return undefined;
    if (!TAKES_TEXT.has(kind)) return "wrong-type";
    return textError(value, type) === undefined ? undefined : "bad-text";
  }
  if (value === null) return "null";
  if (typeof value !== "boolean") return numberMisfit(value, text, type);
  if (kind === "unknown") return /^(?:true|false)$/i.test(text) ? undefined : "spelling";
  return kind === "boolean" ? undefined : "wrong-type";
}

/** How a value fails to fit its type, whatever the reader; undefined when it plainly fits. */
export function misfitOf({ node, type }: Place): Misfit | undefined {
  if (node.kind === "scalar") return scalarMisfit(node, type);
  const { kind } = type;
  const fits = node.kind === "list" ? kind === "list" : kind === "map" || kind === "object";
  return fits || kind === "unknown" ? undefined : "wrong-type";
}
