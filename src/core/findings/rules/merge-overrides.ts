import type { MapNode, Pair } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf, startsLine } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { haveSameValue, moveLines, pairSpan } from "../shared/entries.ts";
import { excerpt } from "../wording.ts";

function mergeAbove(
  merge: Pair,
  first: Pair,
  map: MapNode,
  context: RuleContext,
): Edit[] | undefined {
  const [span, firstSpan] = [pairSpan(merge), pairSpan(first)];
  const line = context.lines.lineAt(firstSpan.from);
  const moved = map.flow ? undefined : moveLines(span, line, 0, context);
  if (moved && startsLine(firstSpan.from, context)) return moved;
  // After a dash or in brackets there is no line to move above, so the two pairs change places.
  if (!context.isOneLine(span) || !context.isOneLine(firstSpan)) return undefined;
  return [...replace(firstSpan, context.source(span)), ...replace(span, context.source(firstSpan))];
}

function check(place: Place, context: RuleContext): Report | undefined {
  const lost = place.entry;
  const kept = lost?.overriddenBy;
  const map = place.parent?.node;
  // Overriding what a merge brought in is what merges are for.
  if (!lost || lost.mergedBy || !kept?.mergedBy || map?.kind !== "map") return undefined;
  if (lost.keyText !== kept.keyText || haveSameValue(lost, kept, context)) return undefined;
  const aliased = kept.mergedBy.value;
  const isDefinedAbove = (aliased.kind === "list" ? aliased.items : [aliased]).every(
    (node) => node.kind === "alias" && node.target.to <= lost.key.from,
  );
  const edits = isDefinedAbove ? mergeAbove(kept.mergedBy, lost, map, context) : undefined;
  return {
    ...spanOf(lost.key),
    place,
    why: "A << below a key overrides it",
    message: `The << after it also brings in ${excerpt(lost.keyText)}, and for kubectl and Helm it overrides the keys above it, so this value is dropped.`,
    outcome: { kind: "dropped" },
    fixes: [{ label: "Move << up", edits }],
    loss: true,
  };
}

export const mergeOverrides = defineRule({
  id: "merge-overrides",
  summary: "A << overrides the keys written above it.",
  help: "For kubectl and Helm a merge key overrides the keys above it, where Kustomize and most other tools keep the map's own. Write << first, and they all agree.",
  severity: "warning",
  places: [{ has: "overridden", check }],
});
