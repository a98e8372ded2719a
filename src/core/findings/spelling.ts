import type { ScalarNode } from "../parse/tree.ts";

export const PADDED_INTEGER = /^[-+]?0[\d_]*\d$/;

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
