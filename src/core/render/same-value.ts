import { jsonText } from "../parse/index.ts";
import type { Scalar } from "../parse/tree.ts";

const isNumber = (value: unknown): value is bigint | number =>
  typeof value === "bigint" || typeof value === "number";

/** Kubernetes passes numbers on as JSON, where the float 1e3 and the integer 1000 are one. */
export function isSameValue(meant: Scalar, read: unknown): boolean {
  if (Object.is(meant, read)) return true;
  if (!isNumber(meant) || !isNumber(read)) return false;
  if (Number(meant) === 0) return Number(read) === 0;
  return jsonText(meant) !== undefined && jsonText(meant) === jsonText(read);
}
