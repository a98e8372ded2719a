import { isElement } from "../readers/outcomes.ts";
import type { Place } from "../schema/types.ts";
import { encodeBase64 } from "./base64.ts";
import type { PlaceRule } from "./observation.ts";
import { rewriteAs, spanOf } from "./rewrite.ts";
import { mismatchSentence } from "./wording.ts";

/** Whether a place is an entry of a ConfigMap's or a Secret's data. */
export function isDataEntry({ parent }: Place): boolean {
  return parent?.type.kind === "map" && /^(d|stringD|binaryD)ata$/.test(parent.entry?.name ?? "");
}

/** A null in a field of an object means unset; in a map or list of strings it may mean either. */
export const nullAsString: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || node.value !== null) return;
  if (type.kind !== "string" && type.kind !== "bytes") return;
  if (!isElement(place)) return;

  const label = node.text === "" ? "an empty string" : `the text "${node.text}"`;
  const written = type.kind === "bytes" ? encodeBase64(node.text) : node.text;
  const dropped = context.readings.apply.outcomes.get(place)?.kind === "dropped";
  return {
    ...spanOf(node),
    rule: "null-as-string",
    place,
    // Where the type is a guess, nothing that was written changes; but a conversion has to ask.
    severity: type.guessed && node.text === "" ? "note" : undefined,
    why: node.text === "" ? "No value reads as null" : "Reads as null",
    message:
      mismatchSentence(place, context) +
      (dropped ? " On an update, apply deletes the live key, and a dry run reports success." : ""),
    dilemma: {
      text: rewriteAs(label, written, place, context),
      value: { label: place.entry ? "delete the key" : "null", meant: { value: null } },
      preselected: isDataEntry(place) ? "text" : "value",
    },
  };
};
