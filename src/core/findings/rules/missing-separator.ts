import type { Pair } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { insertAt, lineBreakOf, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";

const keyOf = ({ key }: Pair): string => (key.kind === "scalar" ? key.text : "");

/** Each pair of the root that starts another whole object. */
function objectStarts(pairs: readonly Pair[]): Pair[] {
  const starts: Pair[] = [];
  let seen = new Set<string>();
  for (const pair of pairs) {
    if (seen.has(keyOf(pair)) && seen.has("kind") && seen.size > 2) {
      starts.push(pair);
      seen = new Set();
    }
    seen.add(keyOf(pair));
  }
  if (!seen.has("kind") || seen.size < 2) starts.pop();
  return starts;
}

function check({ node, overridden }: Place, context: RuleContext): Report[] | undefined {
  if (node.kind !== "map" || node.flow || overridden.length < 2) return undefined;
  const { lines } = context;
  return objectStarts(node.pairs).map(({ key }, index, all) => {
    let line = lines.lineAt(key.from);
    while (context.commentAt(lines.start(line - 1))) line--;
    return {
      ...spanOf(key),
      why: "No --- before this object",
      message:
        "A new object starts here with no --- above it, so both are read as one: its keys override those of the object above, which is never created.",
      outcome: { kind: "dropped" },
      fixes: [
        { label: "Add ---", edits: insertAt(lines.start(line), `---${lineBreakOf(context)}`) },
      ],
      loss: true,
      masks: index === all.length - 1 ? { from: 0, to: key.from } : undefined,
    };
  });
}

export const missingSeparator = defineRule({
  id: "missing-separator",
  summary: "Two objects have no --- between them, so one overwrites the other.",
  help: "Without a --- line two objects are one map with duplicate keys, and only the last object is created. Put --- between them.",
  severity: "warning",
  document: check,
});
