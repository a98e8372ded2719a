import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { fieldName, listOf, whatReadersDo } from "../wording.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const cause = context.refusalCause(place);
  if (cause !== "duplicate-item" && cause !== "keyless-item") return undefined;
  const keys = listOf(place.parent?.type.listKeys?.map(({ name }) => name) ?? []) || "value";
  const fault = cause === "duplicate-item" ? `the same ${keys} as an earlier item` : `no ${keys}`;
  return {
    ...firstLineOf(place.node, context),
    place,
    why: `Has ${fault}`,
    message: () => `${fieldName(place)} has ${fault}${whatReadersDo(place, context)}.`,
  };
}

export const listKey = defineRule({
  id: "list-key",
  summary: "An item lacks the field that tells it from the others, or shares it with one.",
  help: "Server-side apply tells the items of some lists apart by a field, such as an env item's name, and refuses items that share it or lack it. Give each item its own.",
  severity: "error",
  fallback: true,
  places: [{ has: "not-kept", under: "list", check }],
});
