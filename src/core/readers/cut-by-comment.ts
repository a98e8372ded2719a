import type { ScalarNode } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";

const NOTE_TO_SELF =
  /^#(todo|fixme|note|xxx|noqa|nosec|gitleaks|pragma|checkov|kyaml|optional|required|default|change|replace)/i;
const HEX_COLOUR = /^#(?=\d*[a-f])([\da-f]{6}|[\da-f]{8}|([a-f])\2\2)\b/i;
const NAMES_FREE_TEXT = /descri|message|title|text|summary|note|subject|comment|^value$/i;
const NAMES_A_CHANNEL_OR_COLOUR = /channel|room|colou?r/i;
const NAMES_A_PASSWORD = /(passw(or)?d|pass|token)$/i;
const LEADS_INTO_A_NAME = /(^| )(in|to|at|on|see|join|via|from|for|of|and|use|channel|hashtag)$/i;

/** Whether a place is an entry of a ConfigMap's or a Secret's data. */
export function isDataEntry({ parent }: Place): boolean {
  return parent?.type.kind === "map" && /^(d|stringD|binaryD)ata$/.test(parent.entry?.name ?? "");
}

/** People do write `#comment` with no space, so a value has to look cut before it counts as cut. */
export function looksCut(place: Place, node: ScalarNode, comment: string): boolean {
  if (!/^#[\p{L}\d{!]/u.test(comment) || NOTE_TO_SELF.test(comment)) return false;
  if (HEX_COLOUR.test(comment)) return true;
  const name = place.entry?.name ?? "";
  const parentName = place.parent?.entry?.name ?? "";
  const freeText =
    isDataEntry(place) ||
    NAMES_FREE_TEXT.test(name) ||
    /annotations$|^(args|command)$/i.test(parentName) ||
    (place.type.guessed === true && place.parent?.parent === undefined);
  const oneWord = !comment.includes(" ");
  const holdsToken = NAMES_A_CHANNEL_OR_COLOUR.test(name) || NAMES_A_PASSWORD.test(name);
  if (oneWord && (holdsToken || parentName === "stringData")) return true;
  if (node.text === "") return freeText && oneWord;

  const ending = node.text.slice(-40);
  // An issue's or a build's number follows a word; `24h #1 day` explains a setting.
  const numbered =
    /^#([A-Z]+-?)?\d+[A-Z]?($|[ ,;:)!]|\.$)/.test(comment) && /(^| )\p{L}{2,}:?$/u.test(ending);
  if (numbered) return freeText || place.type.kind === "unknown";
  return freeText && LEADS_INTO_A_NAME.test(ending);
}
