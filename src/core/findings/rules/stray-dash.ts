import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt, fieldName, listOf } from "../wording.ts";

const namesIn = (place: Place | undefined): string[] =>
  place?.children.map(({ entry }) => entry?.name ?? "") ?? [];

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type, parent, index } = place;
  if (node.kind !== "map" || node.flow || index === 0 || !type.required || place.alias)
    return undefined;
  if (!context.text.startsWith("- ", node.from - 2)) return undefined;
  const own = namesIn(place);
  const missing = type.required.filter((name) => !own.includes(name));
  if (missing.length === 0) return undefined;
  const above = parent?.children[index - 1];
  const theirs = new Set(namesIn(above));
  if (!missing.every((name) => theirs.has(name)) || own.some((name) => theirs.has(name)))
    return undefined;
  const dash = { from: node.from - 2, to: node.from - 1 };
  const { lines } = context;
  const isLevel =
    above?.node.kind === "map" &&
    !above.node.flow &&
    !above.alias &&
    lines.columnAt(above.node.from) === lines.columnAt(node.from);
  return {
    ...dash,
    place,
    why: "This dash starts another item",
    message: () =>
      `This dash starts another item, so ${fieldName(place)} has no ${listOf(missing)} and the item above has no ${excerpt(listOf(own))}.`,
    fixes: isLevel ? [{ label: "Remove dash", edits: replace(dash, " ") }] : [],
  };
}

export const strayDash = defineRule({
  id: "stray-dash",
  summary: "A dash cuts one item of a list in two.",
  help: "Each dash starts a new item, so only an item's first field has one. Remove the dash, and keep the field level with the one above.",
  severity: "warning",
  places: [{ is: ["map"], in: ["object"], under: "list", check }],
});
