import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { headOf, insertAt, quoted, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { holdsFreeText } from "../shared/places.ts";
import { mismatchSentence } from "../wording.ts";

/** A list or map in a string field was meant as text: a JSON snippet, or a file with no `|`. */
function asText(place: Place, context: RuleContext): Correction | undefined {
  const { node, entry, parent, children } = place;
  const source = context.source(node).trimEnd();
  const span = { from: node.from, to: node.from + source.length };
  if (node.tag || node.anchor || /(^|[\s[{,])[&*]\w/.test(source)) return undefined;
  const isFreeText = holdsFreeText(place);
  // Among labels or in a selector, a map is more likely a level too many than text.
  if (parent?.type.kind === "map" && !isFreeText) return undefined;
  const isBesideKey = !entry || context.isOneLine({ from: entry.key.to, to: node.from });
  if (isBesideKey && context.isOneLine(span)) {
    // Tools write `{}` and `[]` for "nothing", which quotes would turn into something.
    if (children.length === 0 && parent?.type.kind === "object") return undefined;
    // Around a name, as in `image: [web]`, the brackets themselves are the likelier slip.
    const sure = (isFreeText || entry?.name === "value") && context.kubectlRefuses(place);
    const edits = replace(span, quoted(source, context));
    return { label: "Quote", edits, sure, meant: { value: source } };
  }
  if (!entry || isBesideKey || !isFreeText) return undefined;
  if (context.text[entry.key.to] !== ":" || entry.value !== node) return undefined;
  const { lines } = context;
  if (lines.columnAt(node.from) <= lines.columnAt(entry.key.from)) return undefined;
  return { label: "Add |", edits: insertAt(entry.key.to + 1, " |") };
}

function check(place: Place, context: RuleContext): Report | undefined {
  if (place.type.guessed) return undefined;
  const fix = asText(place, context);
  return {
    ...headOf(place, context),
    place,
    why: `Reads as a ${place.node.kind}`,
    message: () => mismatchSentence(place, context),
    fixes: fix && [fix],
    loss: !fix?.meant,
    masks: "inside",
  };
}

export const collectionAsString = defineRule({
  id: "collection-as-string",
  summary: "A list or a map stands where text is needed.",
  help: "Brackets, or indented lines below a key, make a list or a map. To store them as text, put them in quotes, or write | after the key.",
  severity: "warning",
  places: [{ is: ["list", "map"], in: ["string"], check }],
});
