import { quantityError } from "../../readers/formats/quantity.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace } from "../rewrite.ts";
import type { Correction } from "../rule.ts";

export const isQuantity = (text: string): boolean => quantityError(text) === undefined;

/** The suffixes that a unit such as `MB`, `GiB` or `mi` may stand for, the likeliest first. */
function suffixesFor(unit: string): string[] {
  if (/^(b|bytes?|v?cpus?|cores?)$/i.test(unit)) return [""];
  if (/^(mc|mcpu|millis?|millicores?)$/i.test(unit)) return ["m"];
  const [, prefix, binary] = /^([kmgtpe])(i?)b?$/i.exec(unit) ?? [];
  if (!prefix) return [];
  const capital = prefix.toUpperCase();
  return binary ? [`${capital}i`] : [`${capital}i`, capital.replace("K", "k")];
}

/** For a quantity whose unit Kubernetes does not know. */
export function unitFixes({ node, type }: Place, context: RuleContext): Correction[] {
  if (type.kind !== "quantity" || node.kind !== "scalar" || isQuantity(node.text)) return [];
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/i.exec(node.text) ?? [];
  if (!amount || !unit) return [];
  // With a space before it, an m is a sound unit already.
  return (unit === "m" ? [unit] : suffixesFor(unit)).map((suffix) => ({
    label: `Write ${amount}${suffix}`,
    edits: replace(node, context.source(node).replace(node.text, amount + suffix)),
  }));
}
