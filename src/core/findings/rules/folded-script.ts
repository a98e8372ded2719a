import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function check(place: Place, context: RuleContext): Report | undefined {
  const { node } = place;
  if (node.kind !== "scalar" || node.style !== "folded") return undefined;
  // A line that is indented further keeps its line breaks.
  const written = countIn(context.source(node), / \\\r?\n *\S/g);
  if (written <= countIn(node.text, / \\\n *\S/g)) return undefined;
  const header = { from: node.from, to: node.from + 1 };
  return {
    ...header,
    place,
    why: "> joins lines that end in \\",
    message:
      "A > joins these lines with a space, so each \\ stands before a space and not a line break, and a shell makes that space part of the next argument. A | keeps the lines.",
    fixes: [{ label: "Use |", edits: replace(header, "|") }],
  };
}

export const foldedScript = defineRule({
  id: "folded-script",
  summary: "Folded text joins the lines of a script that are continued with a backslash.",
  help: "Under > a line break becomes a space, so a backslash at the end of a line escapes that space and changes the next argument. Use |, which keeps line breaks, or remove the backslashes.",
  severity: "warning",
  places: [{ is: ["block"], in: ["string", "unknown"], ifText: "\\", check }],
});
