import type { ScalarNode } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { headOf, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { reshape } from "../shared/reshape.ts";
import { excerpt, fieldName, mismatchSentence, NEEDS, whatReadersDo } from "../wording.ts";
import { storedOtherwise } from "./stored-otherwise.ts";

/** The suffixes that a unit such as `MB`, `GiB` or `mi` may stand for, the likeliest first. */
function suffixesFor(unit: string): string[] {
  if (/^(b|bytes?|v?cpus?|cores?)$/i.test(unit)) return [""];
  if (/^(mc|mcpu|millis?|millicores?)$/i.test(unit)) return ["m"];
  const [, prefix, binary] = /^([kmgtpe])(i?)b?$/i.exec(unit) ?? [];
  if (!prefix) return [];
  const capital = prefix.toUpperCase();
  return binary ? [`${capital}i`] : [`${capital}i`, capital.replace("K", "k")];
}

function quantities(node: ScalarNode, context: RuleContext): Correction[] {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/i.exec(node.text) ?? [];
  if (!amount || !unit) return [];
  // With a space before it, an m is a sound unit already.
  return (unit === "m" ? [unit] : suffixesFor(unit)).map((suffix) => ({
    label: `Write ${amount}${suffix}`,
    edits: replace(node, context.source(node).replace(node.text, amount + suffix)),
  }));
}

function fixesFor(place: Place, context: RuleContext): Correction[] {
  const { node, type } = place;
  if (type.kind === "quantity" && node.kind === "scalar") return quantities(node, context);
  const reshaped = reshape(place, context);
  return reshaped ? [reshaped] : [];
}

/** Causes that are about an object or a key, and have rules of their own. */
const NOT_OF_A_VALUE =
  /^(unknown-field|unknown-kind|not-an-object|missing-field|managed-fields|\w+-item)$/;

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type } = place;
  const cause = context.refusalCause(place);
  if (!cause || NOT_OF_A_VALUE.test(cause) || (type.guessed && cause !== "not-json"))
    return undefined;
  const need =
    cause === "out-of-range" ? `a whole number of ${type.bits ?? 64} bits` : NEEDS[type.kind];
  return {
    ...headOf(place, context),
    place,
    why: `Needs ${need}`,
    message: () =>
      cause === "wrong-type"
        ? mismatchSentence(place, context)
        : `${fieldName(place)} needs ${need}, and ${excerpt(context.source(node)) || "an empty value"} is not one${whatReadersDo(place, context)}.`,
    fixes: fixesFor(place, context),
  };
}

export const wrongType = defineRule({
  id: "wrong-type",
  summary: "The value does not fit the type of its field.",
  help: "The schema asks for another kind of value here: a list for a map, a whole number in range, or a quantity whose unit Kubernetes knows, such as 512Mi and not 512MB.",
  severity: "error",
  fallback: true,
  supersedes: [storedOtherwise],
  places: [{ has: "not-kept", check }],
});
