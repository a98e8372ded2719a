import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { quoteKey } from "../shared/entries.ts";
import { excerpt } from "../wording.ts";
import { renamedKey } from "./renamed-key.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const lost = place.entry;
  const kept = lost?.overriddenBy;
  if (!lost || !kept || lost.keyText === kept.keyText) return undefined;
  const [first, second] = [quoteKey(lost, context), quoteKey(kept, context)];
  const edits = first && second && [...first, ...second].sort((a, b) => a.from - b.from);
  return {
    ...spanOf(lost.key),
    place,
    why: `Both keys read as ${excerpt(lost.name, 20)}`,
    message: () =>
      `To kubectl and Helm the keys ${excerpt(lost.keyText)} and ${excerpt(kept.keyText)} are both "${excerpt(lost.name)}", so only one of their values is kept.`,
    outcome: { kind: "dropped" },
    fixes: [{ label: "Quote", edits, sure: true }],
  };
}

export const collidingKeys = defineRule({
  id: "colliding-keys",
  summary: "Two different keys are stored under the same name, so one is lost.",
  help: 'Keys such as y and on are both read as true and stored as "true", and only one value survives. Put both keys in quotes.',
  severity: "warning",
  supersedes: [renamedKey],
  places: [{ has: "overridden", check }],
});
