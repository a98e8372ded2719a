import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { isDataEntry } from "../shared/places.ts";
import { fieldName } from "../wording.ts";

/** go-yaml's quirk: it writes no block for text with a space before a line break or at its end. */
function check(place: Place, context: RuleContext): Report | undefined {
  const { node, parent } = place;
  if (node.kind !== "scalar" || node.style !== "literal" || !isDataEntry(place)) return undefined;
  // kubectl prints a Secret as base64.
  if (parent?.entry?.name !== "data" || !node.text.includes("\n") || !/ $/m.test(node.text))
    return undefined;
  const { lines } = context;
  const first = lines.lineAt(node.from) + 1;
  const edits = node.text.split("\n").flatMap((line, index) => {
    const { to } = lines.span(first + index);
    const spaces = line.length - line.trimEnd().length;
    return line.endsWith(" ") ? replace({ from: to - spaces, to }, "") : [];
  });
  return {
    ...spanOf(edits[0] ?? node),
    place,
    why: "A space at the end of a line",
    message: `This line ends in a space, so kubectl get -o yaml and kubectl edit print all of ${fieldName(place)} as one quoted line with \\n in it. The stored text is right.`,
    fixes: [{ label: "Remove spaces", edits }],
  };
}

export const trailingSpace = defineRule({
  id: "trailing-space",
  summary: "A space at the end of a line makes kubectl print a block of text as one line.",
  help: "kubectl prints text of several lines as a | block only if no line of it ends in a space. Remove the spaces to keep a ConfigMap readable in kubectl get and kubectl edit.",
  severity: "note",
  fallback: true,
  places: [{ is: ["block"], in: ["string"], under: "map", check }],
});
