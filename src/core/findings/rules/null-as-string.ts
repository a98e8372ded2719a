import { isElement } from "../../readers/outcomes.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { rewriteAs } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { encodeBase64 } from "../shared/base64.ts";
import { deletePair } from "../shared/entries.ts";
import { isDataEntry } from "../shared/places.ts";
import { mismatchSentence } from "../wording.ts";

const ON_UPDATE = " On an update, apply deletes the live key, and a dry run reports success.";

/** Under Helm a null removes the chart's default, so only a manifest means the same with no key. */
function asNull({ entry, parent, type, alias }: Place, context: RuleContext): Correction {
  const map = parent?.node;
  const isOwnPair = entry && map?.kind === "map" && !alias && !entry.mergedBy;
  // Without its own pair, the key would get the value of a duplicate or of a `<<`.
  const edits =
    isOwnPair && !type.guessed && parent?.overridden.length === 0
      ? deletePair(entry, map, context)
      : undefined;
  return { label: edits ? "delete the key" : "null", edits, meant: { value: null } };
}

/** A null in a field of an object means unset; in a map or list of strings it may mean either. */
function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type, entry } = place;
  if (node.kind !== "scalar" || !isElement(place)) return undefined;
  // In a patch a null deletes the key, and in Helm values it removes the chart's default.
  const { role } = context.typed;
  if (entry && (role === "patch" || (role === "helm-values" && node.text === "null")))
    return undefined;

  const label = node.text === "" ? "an empty string" : `the text "${node.text}"`;
  const written = type.kind === "bytes" ? encodeBase64(node.text) : node.text;
  const isDropped = (): boolean =>
    context.serverReadings.some(({ outcomes }) => outcomes.get(place)?.kind === "dropped");
  return {
    // Spreading a span here takes seconds over half a million reports.
    from: node.from,
    to: node.to,
    place,
    // Where the type is a guess, a null may well be meant; but a conversion has to ask.
    severity: type.guessed && (node.text === "" || role === "helm-values") ? "note" : undefined,
    why: node.text === "" ? "No value reads as null" : "Reads as null",
    message: () => mismatchSentence(place, context) + (isDropped() ? ON_UPDATE : ""),
    question: {
      text: rewriteAs(label, written, place, context),
      value: asNull(place, context),
      preselected: isDataEntry(place) ? "text" : "value",
    },
  };
}

export const nullAsString = defineRule({
  id: "null-as-string",
  summary: "A null in a map or list of strings drops the key or empties the value.",
  help: "The values ~, null and nothing at all read as null. kubectl apply drops such a key, and on an update deletes it from the live object; other tools store an empty string. Put the text in quotes, or delete the key.",
  severity: "warning",
  places: [{ is: ["null"], in: ["string", "bytes"], check }],
});
