import { resolvePlain, type Scalar, type ScalarNode } from "../../parse/index.ts";
import type { FieldKind, FieldType } from "../../schema/types.ts";

export const NUMERIC: readonly FieldKind[] = ["integer", "number", "quantity", "int-or-string"];

export const PADDED_INTEGER = /^[-+]?0[\d_]*\d$/;

export const withoutPadding = (padded: string): string =>
  padded.replaceAll("_", "").replace(/^([-+]?)0+(?=\d)/, "$1");

/** A boolean that only YAML 1.1 knows, such as `NO` or `on`. */
export function isBooleanWord({ text, value }: ScalarNode): boolean {
  return typeof value === "boolean" && text.toLowerCase() !== String(value);
}

/** Why a scalar is not read as text, in a few words. */
export function whyNotText({ text, value }: ScalarNode): string {
  if (typeof value === "boolean") return `Reads as the boolean ${value}`;
  if (value === null) return "Reads as null";
  if (typeof value === "number" && !Number.isFinite(value)) return "Reads as a float, not a word";
  if (/^[-+]?0x/i.test(text)) return "0x means hexadecimal";
  if (/^[-+]?0[ob]/i.test(text)) return "0o and 0b mean octal and binary";
  if (PADDED_INTEGER.test(text)) {
    return typeof value === "bigint" ? "A leading zero means octal" : "The leading zeros go";
  }
  if (/e/i.test(text)) {
    return `Digits, e, digits is a float${Math.fround(Number(value)) === Infinity ? " too large for 32 bits" : ""}`;
  }
  if (/\.\d*0$/.test(text)) return "Reads as a number, so the zero goes";
  if (text.includes("_")) return "Reads as a number, so the underscores go";
  if (text.startsWith("+")) return "Reads as a number, so the plus goes";
  return "Reads as a number";
}

/** The boolean or number that a text spells, if it is of the kind that a field needs. */
export function unquotedValue(text: string, type: FieldType): Scalar | undefined {
  const octalMode = type.fileMode === true && /^0o?[0-7]{1,4}$/.test(text);
  const value = resolvePlain(PADDED_INTEGER.test(text) && !octalMode ? withoutPadding(text) : text);
  if (type.kind === "boolean") return typeof value === "boolean" ? value : undefined;
  if (typeof value === "bigint" && NUMERIC.includes(type.kind)) {
    const fits = type.kind !== "integer" || BigInt.asIntN(type.bits ?? 64, value) === value;
    return fits ? value : undefined;
  }
  return type.kind === "number" && Number.isFinite(value) ? value : undefined;
}

/** Digits that chmod users type. Decimal modes in real use, such as 420 and 511, never qualify. */
export function isMeantAsOctal(text: string): boolean {
  if (!/^[4-7][0-7]{2}$/.test(text)) return false;
  const [owner = 0, group = 0, others = 0] = Array.from(text, Number);
  const narrows = (group & ~owner) === 0 && (others & ~group) === 0;
  return Number(text) > 0o777 || (narrows && !/[123]/.test(text));
}
