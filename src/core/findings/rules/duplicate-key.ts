import type { Entry, Pair } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import { counted } from "../../text/counted.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { lastLineOf, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { disablePair, haveSameValue, keyScalar, moveLines } from "../shared/entries.ts";
import { isDataEntry } from "../shared/places.ts";
import { excerpt } from "../wording.ts";

function linesApart(from: Pair, to: Pair, { lines }: RuleContext): string {
  const distance = lines.lineAt(to.key.from) - lines.lineAt(from.key.from);
  if (distance === 0) return "on the same line";
  return `${counted(Math.abs(distance), "line")} ${distance < 0 ? "above" : "below"}`;
}

/** Two block lists, or two block maps with different keys, are usually meant as one. */
function joinPairs(first: Entry, second: Entry, context: RuleContext): Edit[] | undefined {
  const [a, b] = [first.value, second.value];
  if (a.kind === "alias" || a.kind === "scalar" || b.kind !== a.kind) return undefined;
  if (a.flow || b.flow || a.anchor || b.anchor || context.typed.parsed.expansion.values > 0) {
    return undefined;
  }
  if (a.kind === "map" && b.kind === "map") {
    const names = new Set(a.entries.map(({ name }) => name));
    if (b.entries.some(({ name }) => names.has(name))) return undefined;
  }
  const { lines } = context;
  const keyLine = lines.lineAt(second.key.from);
  if (lines.text(keyLine).trim() !== `${context.source(second.key)}:`) return undefined;
  if (lines.lineAt(b.from) !== keyLine + 1) return undefined;
  const by = lines.columnAt(a.from) - lines.columnAt(b.from);
  const afterFirst = lastLineOf(a, context) + 1;
  const moved = moveLines(b, afterFirst === keyLine ? keyLine + 1 : afterFirst, by, context);
  const removal = replace({ from: lines.start(keyLine), to: lines.start(keyLine + 1) }, "");
  return moved && [...moved, ...removal].sort((x, y) => x.from - y.from || x.to - y.to);
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { entry: lost, parent } = place;
  const kept = lost?.overriddenBy;
  if (!lost || !kept || parent?.node.kind !== "map" || lost.keyText !== kept.keyText)
    return undefined;
  if (lost.mergedBy || kept.mergedBy) return undefined;

  const isRandom = typeof keyScalar(lost)?.value !== typeof keyScalar(kept)?.value;
  const report: Report = {
    ...spanOf(lost.key),
    place,
    why: isRandom ? "Either duplicate may win" : "The last duplicate wins",
    message: () =>
      `The key ${excerpt(lost.keyText)} is written again ${linesApart(lost, kept, context)}; kubectl and Helm keep ${isRandom ? "one of the two, at random," : "the last"} and drop the other without a word.`,
    outcome: { kind: "dropped" },
    loss: true,
  };
  const removeLost = disablePair(lost, parent.node, context);
  if (haveSameValue(lost, kept, context)) {
    // Anywhere else a repeat may be the trace of a lost dash or indent.
    const sure = isDataEntry(place);
    return { ...report, fixes: [{ label: "Remove", edits: removeLost, sure }] };
  }
  if (!removeLost || parent.overridden.length > 1) return report;
  const joined = joinPairs(lost, kept, context);
  const other = joined ?? disablePair(kept, parent.node, context);
  return {
    ...report,
    question: other && {
      text: { label: joined ? "keep both" : "keep the first", edits: other },
      value: { label: "keep the last", edits: removeLost },
      preselected: joined ? "text" : "value",
      askedAlone: true,
    },
  };
}

export const duplicateKey = defineRule({
  id: "duplicate-key",
  summary: "A key is written twice, and only one of its values is stored.",
  help: "kubectl and Helm keep the last of two equal keys and give no error; Kustomize refuses such a resource. Remove one, or join two lists or maps into one.",
  severity: "warning",
  places: [{ has: "overridden", check }],
});
