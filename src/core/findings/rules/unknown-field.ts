import { describeOrigin, KUBERNETES_VERSION } from "../../schema/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { mistypedField, ownerOf, renameKey } from "../shared/field-names.ts";
import { hasShapeOf } from "../shared/places.ts";
import { slipBehind } from "../syntax/misfits.ts";
import { excerpt, whatReadersDo } from "../wording.ts";

function schemaOf(place: Place): string {
  for (let around = place.parent; around; around = around.parent) {
    const origin = around.type.resource?.origin ?? around.type.origin;
    if (origin) return describeOrigin(origin);
  }
  return `Kubernetes ${KUBERNETES_VERSION}`;
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { entry, parent } = place;
  if (!entry) return undefined;
  const near = mistypedField(place);
  const canRename = near !== undefined && hasShapeOf(place, parent?.type.fields?.get(near));
  const slip = slipBehind(place, context);
  const moves = slip?.place === place && slip.isDoubtful ? slip.fixes : [];
  return {
    ...spanOf(entry.key),
    place,
    why: near ? `Unknown field; is it ${near}?` : `Unknown field in ${schemaOf(place)}`,
    message: () =>
      `${ownerOf(place, context)} has no field ${excerpt(entry.name)} in ${schemaOf(place)}${whatReadersDo(place, context)}.${near ? ` The nearest is ${near}.` : ""}`,
    fixes: canRename ? [{ label: "Rename", edits: renameKey(place, near) }] : moves,
  };
}

export const unknownField = defineRule({
  id: "unknown-field",
  summary: "The schema has no field of this name.",
  help: "kubectl refuses a field that the object's schema does not have. Check its spelling and its indentation, or remove it.",
  severity: "warning",
  places: [{ has: "unknown-field", check }],
});
