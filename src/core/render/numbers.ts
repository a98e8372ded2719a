import type { ContentNode, Scalar } from "../parse/tree.ts";

const AGREED_FLOAT = /^-?(?:0|[1-9]\d*)\.\d+(?:[eE][-+]\d+)?$/;

/** A number as go-yaml, YAML 1.1 and YAML 1.2 all read it. */
export function numberText(value: bigint | number): string {
  if (typeof value === "bigint") return String(value);
  if (Number.isNaN(value)) return ".nan";
  if (!Number.isFinite(value)) return value > 0 ? ".inf" : "-.inf";
  if (Object.is(value, -0)) return "-0.0";
  // Written out, a large float would come back as an integer with other digits.
  const text = Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
  // YAML 1.1 wants a point before an exponent.
  return text.includes(".") ? text : text.replace("e", ".0e");
}

/** Anything but a string, in the author's own spelling where every YAML reader agrees on it. */
export function unquotedText(value: Exclude<Scalar, string>, node: ContentNode): string {
  if (value === null || typeof value === "boolean") return String(value);
  const isAgreed = node.kind === "scalar" && node.value === value && AGREED_FLOAT.test(node.text);
  return isAgreed ? node.text : numberText(value);
}
