import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { headOf, rewriteAs } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { isQuantity, unitFixes } from "../shared/quantities.ts";
import { reshape } from "../shared/reshape.ts";
import { excerpt, fieldName, mismatchSentence, NEEDS, whatReadersDo } from "../wording.ts";
import { storedOtherwise } from "./stored-otherwise.ts";

function fixesFor(place: Place, context: RuleContext): Correction[] {
  const reshaped = reshape(place, context);
  return reshaped ? [reshaped] : unitFixes(place, context);
}

/** To a CRD a quantity is a whole number or text, so `cpu: 0.5` is refused and `"0.5"` is not. */
function bareFraction(place: Place, context: RuleContext): Report | undefined {
  const { node, type } = place;
  if (type.kind !== "quantity" || node.kind !== "scalar") return undefined;
  if (context.refusalCause(place) !== "fraction" || !isQuantity(node.text)) return undefined;
  const quote = rewriteAs("Quote", node.text, place, context);
  return {
    ...headOf(place, context),
    place,
    why: "Needs quotes",
    message: () =>
      `${fieldName(place)} is a quantity in a custom resource, which takes a fraction only in quotes${whatReadersDo(place, context)}.`,
    fixes: [{ ...quote, sure: context.kubectlRefuses(place) }],
  };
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
  places: [
    {
      has: "not-kept",
      check: (place, context) => bareFraction(place, context) ?? check(place, context),
    },
  ],
});
