import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { headOf, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { distantDestination, nearbyDestination } from "../shared/destinations.ts";
import { mistypedField, ownerOf } from "../shared/field-names.ts";
import { slipBehind } from "../syntax/misfits.ts";
import { excerpt, fieldName, NEEDS, whatReadersDo } from "../wording.ts";
import { collectionAsString } from "./collection-as-string.ts";
import { unknownField } from "./unknown-field.ts";

function faultOf(place: Place, context: RuleContext): string {
  const { entry, node, type } = place;
  const fault =
    entry && place.unknownField
      ? `${excerpt(entry.name)} is not a field of ${ownerOf(place, context)}`
      : `${fieldName(place)} needs ${NEEDS[type.kind]}, and cannot hold ${node.kind === "scalar" ? "a single value" : `a ${node.kind}`}`;
  return fault + whatReadersDo(place, context);
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { entry, parent, node, unknownField: isUnknown } = place;
  const span = entry && (isUnknown || node.kind !== "scalar") ? entry.key : headOf(place, context);
  const found = slipBehind(place, context);
  const slip = found?.isDoubtful ? undefined : found;
  if (slip?.place === place) {
    const { fixes, path, effects } = slip;
    return {
      ...spanOf(span),
      place,
      why: path ? `Belongs in ${path}` : "A line is at the wrong indent",
      message: () =>
        `${faultOf(place, context)}. ${path ? `It belongs in ${path}.` : "A line here is at the wrong indent."}`,
      fixes,
      loss: !isUnknown,
      masks: effects,
    };
  }
  if (!entry || !parent || slip) return undefined;

  // `labels` indented into `annotations`, or `requests` into `limits`.
  const isInMap = parent.type.kind === "map" && node.kind !== "scalar" && context.isRefused(place);
  if (!isUnknown && !isInMap) return undefined;
  const destination =
    nearbyDestination(place, context) ??
    (isUnknown && !mistypedField(place) ? distantDestination(place, context) : undefined);
  if (!destination) return undefined;
  return {
    ...spanOf(span),
    place,
    why: `Belongs in ${destination.path}`,
    message: () =>
      `${faultOf(place, context)}. ${destination.edits ? "It belongs" : "A field of that name is"} in ${destination.path}.`,
    fixes: [{ label: "Move", edits: destination.edits }],
    loss: !isUnknown,
  };
}

export const misplacedField = defineRule({
  id: "misplaced-field",
  summary: "The field belongs at another level of indentation.",
  help: "Indentation decides what a field belongs to, and the schema has this one at another level. Line it up with the other fields of the place that the message names.",
  severity: "warning",
  supersedes: [unknownField, collectionAsString],
  places: [
    {
      has: "unknown-field",
      check,
    },
    {
      has: "not-kept",
      check: (place, context) => (place.unknownField ? undefined : check(place, context)),
    },
  ],
});
