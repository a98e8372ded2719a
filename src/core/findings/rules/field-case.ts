import { childNamed } from "../../schema/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { ownerOf, recasedField, renameKey } from "../shared/field-names.ts";
import { excerpt, whatReadersDo } from "../wording.ts";
import { misplacedField } from "./misplaced-field.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const { entry } = place;
  const field = recasedField(place);
  if (!entry || field === undefined) return undefined;
  const sure = field.toLowerCase() === entry.name.toLowerCase() && context.kubectlRefuses(place);
  return {
    ...spanOf(entry.key),
    place,
    why: `The field is spelled ${field}`,
    message: () =>
      `${ownerOf(place, context)} has a field ${field} but none called ${excerpt(entry.name)}, and names must match exactly${whatReadersDo(place, context)}.`,
    fixes: [{ label: "Rename", edits: renameKey(place, field), sure }],
  };
}

/** With `Kind:` there is no kind, and so no schema to compare with. */
function miscasedKind(root: Place, { typed }: RuleContext): Report | undefined {
  if (typed.role !== "manifest" || childNamed(root, "kind")) return undefined;
  const place = root.children.find(({ entry }) => entry?.name.toLowerCase() === "kind");
  if (!place?.entry) return undefined;
  return {
    ...spanOf(place.entry.key),
    severity: "error",
    why: "The field is spelled kind",
    message: `Names must match exactly, so ${place.entry.name} is not kind, and kubectl refuses an object with no kind.`,
    fixes: [{ label: "Rename", edits: renameKey(place, "kind"), sure: true }],
  };
}

export const fieldCase = defineRule({
  id: "field-case",
  summary: "Field names are case-sensitive.",
  help: "A field's name has to match the schema's letter for letter: clusterIP, not clusterIp or cluster_ip. Rename it.",
  severity: "warning",
  supersedes: [misplacedField],
  places: [{ has: "unknown-field", check }],
  document: miscasedKind,
});
