import { goQuote } from "../../parse/index.ts";
import { scalarJson } from "../../readers/json.ts";
import { type Extra, invalid } from "../complaints.ts";
import type { Field } from "../field.ts";
import type { Check } from "../rule.ts";

/** An amount as the server holds it. */
export interface Quantity {
  /** In thousandths, to which the server rounds resources up. */
  readonly milli: bigint;
  /** As the server prints it: `0.5` is `500m`. */
  readonly text: string;
}

const DECIMAL = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
// Far beyond any resource, and keeps the arithmetic small.
const MOST_DIGITS = 100;

const LARGEST_BINARY = (2n ** 63n - 1n) * 1000n;

function canonical(milli: bigint, suffix: string): string {
  if (milli === 0n) return "0";
  const isBinary = suffix.endsWith("i") && milli % 1000n === 0n && milli ** 2n >= 1_024_000n ** 2n;
  const [base, units] = isBinary ? [1024n, BINARY] : [1000n, DECIMAL.slice(2)];
  let amount = isBinary ? milli / 1000n : milli;
  let unit = 0;
  for (; amount % base === 0n && unit < units.length - 1; unit++) amount /= base;
  if (!/^e./i.test(suffix) || isBinary) return `${amount}${units[unit]}`;
  return unit === 1 ? String(amount) : `${amount}e${unit * 3 - 3}`;
}

export function quantityOf(field: Field): Quantity {
  const { value = "0" } = field;
  const written = typeof value === "string" ? value.trim() : scalarJson(value);
  const [, sign, whole = "", fraction = "", suffix = ""] =
    /^([+-]?)(\d*)\.?(\d*)(.*)$/s.exec(written) ?? [];
  const binary = Math.max(BINARY.indexOf(suffix), 0);
  const named = DECIMAL.indexOf(suffix);
  const exponent = binary ? 0 : named < 0 ? Number(suffix.slice(1)) : named * 3 - 9;
  const shift = exponent + 3 - fraction.length;
  if (!(Math.abs(shift) + written.length < MOST_DIGITS)) {
    field.run.blind = true;
    field.run.unchecked.add("quantities of extreme size");
    return { milli: 0n, text: written };
  }
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary);
  const scale = 10n ** BigInt(Math.abs(shift));
  const exact = shift < 0 ? (digits + scale - 1n) / scale : digits * scale;
  const size = binary && exact > LARGEST_BINARY ? LARGEST_BINARY : exact;
  const milli = sign === "-" ? -size : size;
  return { milli, text: canonical(milli, suffix) };
}

export function invalidQuantity(field: Field, detail: string, extra?: Extra): void {
  invalid(field, detail, { shown: goQuote(quantityOf(field).text), ...extra });
}

export const quantityMust =
  (holds: (milli: bigint) => boolean, detail: string): Check =>
  (field) => {
    if (!holds(quantityOf(field).milli)) invalidQuantity(field, detail);
  };

export const notNegativeQuantity = quantityMust(
  (milli) => milli >= 0n,
  "must be greater than or equal to 0",
);

export const positiveQuantity = quantityMust((milli) => milli > 0n, "must be greater than zero");
