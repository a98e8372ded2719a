const PARTS = /^[+-]?(\d*)(?:\.(\d*))?(?:([eEinumkKMGTP]+[+-]?|[+-])(\d*))?$/;
const SUFFIX = /^(?:[numkMGTPE]?|[KMGTPE]i|[eE][+-]?\d+)$/;

export const NOT_A_QUANTITY =
  "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";

/** Why `resource.Quantity` refuses a string. It takes more than its own message says: `Mi` is 0. */
export function quantityError(text: string): string | undefined {
  // It trims the JSON text, in which a line break is a backslash and a letter.
  const trimmed = JSON.stringify(text).slice(1, -1).trim();
  const parts = trimmed === "" ? null : PARTS.exec(trimmed);
  if (!parts) return NOT_A_QUANTITY;
  const [, whole, fraction, letters = "", exponent = ""] = parts;
  if (!SUFFIX.test(letters + exponent)) return "unable to parse quantity's suffix";
  const needsDigits = /^[PE]i$/.test(letters);
  return needsDigits && !whole && !fraction
    ? "unable to parse numeric part of quantity"
    : undefined;
}
