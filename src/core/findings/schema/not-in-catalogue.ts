import { isPlaceholder } from "../../role/index.ts";
import {
  describeOrigin,
  nearestName,
  type Place,
  type Resource,
  writtenPath,
} from "../../schema/index.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt, fieldName, listOf } from "../wording.ts";
import { atName, objectsIn, reportsBelow } from "./places.ts";

const MAY_BE_NEWER = "Another release may have it; its CRD would settle that.";

function unlistedField(place: Place, project: string): Report | undefined {
  const { entry, parent, unlisted } = place;
  if (!unlisted || !entry || !parent) return undefined;
  return {
    ...spanOf(entry.key),
    place,
    why: `Not a field in ${project}`,
    message: `${excerpt(writtenPath(parent)) || "The object"} has no field ${excerpt(entry.name)} in ${project}. ${MAY_BE_NEWER}`,
  };
}

/** A value that is a slip for an allowed one is an error of validation. */
function unlistedValue(place: Place, project: string): Report | undefined {
  const { node, type } = place;
  if (!type.allowed || type.kind !== "string" || node.kind !== "scalar") return undefined;
  if (typeof node.value !== "string" || isPlaceholder(node.value)) return undefined;
  const allowed = type.allowed.map((json) => String(JSON.parse(json)));
  if (allowed.includes(node.value) || nearestName(node.value, allowed)) return undefined;
  return {
    ...spanOf(node),
    place,
    why: `Not a value in ${project}`,
    message: `${fieldName(place)} cannot be ${excerpt(node.value) || "empty"} in ${project}, which allows ${excerpt(listOf(allowed.filter(Boolean)), 200)}. ${MAY_BE_NEWER}`,
  };
}

function unlistedKind(object: Place, { apiVersion, kind, listedIn }: Resource): Report | [] {
  if (!listedIn) return [];
  const elsewhere = listedIn.length > 0 ? `, only in ${listOf(listedIn)}` : "";
  return {
    ...atName(object, elsewhere ? "apiVersion" : "kind"),
    why: `Not a ${elsewhere ? "version" : "kind"} that we know`,
    message: `The catalogue has no ${excerpt(kind)} in ${excerpt(apiVersion)}${elsewhere}, so only its metadata was checked. ${MAY_BE_NEWER}`,
  };
}

export const notInCatalogue = defineRule({
  id: "not-in-catalogue",
  summary: "The catalogue of custom resources does not have this field, value, kind or version.",
  help: "The catalogue holds one release of each project, and yours may be newer or older. If it is a mistake, the server refuses it. To be sure, add the project's CRD to the text, drop it on the page, or name it with --schemas.",
  severity: "note",
  document(root, context) {
    const objects = objectsIn(root, context);
    // A patch is no object, but may have the type of one.
    const typed = objects.length > 0 ? objects.map(([object]) => object) : [root];
    return [
      ...objects.flatMap(([object, resource]) => unlistedKind(object, resource)),
      ...typed.flatMap((object) => {
        const origin = object.type.resource?.origin;
        if (origin?.from !== "catalogue") return [];
        const project = describeOrigin(origin);
        return reportsBelow(
          object,
          (place) => unlistedField(place, project) ?? unlistedValue(place, project),
        );
      }),
    ];
  },
});
