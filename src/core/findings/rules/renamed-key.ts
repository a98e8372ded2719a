import type { Entry, MapNode } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { keyScalar, quoteKey } from "../shared/entries.ts";
import { whyNotText } from "../shared/spelling.ts";
import { describe, excerpt } from "../wording.ts";

const namesByMap = new WeakMap<MapNode, Set<string>>();

/** `NO` beside `"NO"`: quoting the first would make it a duplicate of the second. A merge may be overridden. */
function quotingCollides(entry: Entry, map: MapNode): boolean {
  let names = namesByMap.get(map);
  if (!names) {
    names = new Set(
      map.entries.filter((e) => e.name === e.keyText && !e.mergedBy).map((e) => e.name),
    );
    namesByMap.set(map, names);
  }
  return !entry.mergedBy && names.has(entry.keyText);
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { entry, parent } = place;
  const key = entry && keyScalar(entry);
  if (!entry || !key || parent?.node.kind !== "map") return undefined;
  const collides = quotingCollides(entry, parent.node);
  return {
    ...spanOf(entry.key),
    place,
    severity: place.unknownField && context.isRefused(place) ? "error" : undefined,
    why: whyNotText(key).replace("Reads", "The key reads"),
    message: () =>
      `The key ${excerpt(entry.keyText)} is read as ${describe(key)}, so kubectl and Helm name it "${excerpt(entry.name)}".`,
    outcome: { kind: "changed", stored: JSON.stringify(entry.name) },
    fixes: collides ? [] : [{ label: "Quote", edits: quoteKey(entry, context), sure: true }],
    loss: collides,
  };
}

export const renamedKey = defineRule({
  id: "renamed-key",
  summary: "An unquoted key is read as a boolean or a number and stored under another name.",
  help: 'Keys are read like values and then turned back into text, with no error: NO becomes "false" and 010 becomes "8". Put the key in quotes.',
  severity: "warning",
  places: [{ has: "renamed-key", check }],
});
