import { isElement } from "../../readers/outcomes.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt, fieldName, mismatchSentence, NEEDS, whatReadersDo } from "../wording.ts";
import { otherTools } from "./other-tools.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type, entry, unknownField } = place;
  const outcomes = context.serverReadings.map(({ outcomes }) => outcomes.get(place));
  if (unknownField || outcomes.some((outcome) => (outcome?.kind ?? "kept") === "kept"))
    return undefined;
  const cause = outcomes.findLast((outcome) => outcome?.kind !== "refused")?.cause;
  if (!cause) return undefined;
  if (cause === "replaced" && entry) {
    return {
      ...spanOf(entry.key),
      place,
      why: "stringData has the same key",
      message: `stringData also has ${excerpt(entry.name)}, and kubectl stores that value in place of this one.`,
    };
  }
  const isUndeclared = cause === "unknown-field";
  if (!isUndeclared && (type.kind === "unknown" || !isElement(place))) return undefined;
  return {
    ...firstLineOf(isUndeclared && entry ? entry.key : node, context),
    place,
    why: isUndeclared ? "An unknown field that is dropped" : `Needs ${NEEDS[type.kind]}`,
    message: () =>
      isUndeclared
        ? `The schema has no field ${fieldName(place)}${whatReadersDo(place, context)}.`
        : mismatchSentence(place, context),
  };
}

export const storedOtherwise = defineRule({
  id: "stored-otherwise",
  summary: "A reader accepts the value, and then changes or drops it.",
  help: "There is no error, but what is stored is not what was written. Write a value of the field's type, or remove the key.",
  severity: "warning",
  fallback: true,
  supersedes: [otherTools],
  places: [{ has: "not-kept", check }],
});
