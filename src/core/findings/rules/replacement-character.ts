import { defineRule } from "../rule.ts";
import { oddScalars } from "../shared/characters.ts";
import { fieldName } from "../wording.ts";
import { invisibleCharacter } from "./invisible-character.ts";

export const replacementCharacter = defineRule({
  id: "replacement-character",
  summary: "U+FFFD stands for bytes that were not valid in the file's encoding.",
  help: "The file was saved in another encoding than UTF-8, and a character was lost on the way. Retype it, or save the file as UTF-8.",
  severity: "warning",
  supersedes: [invisibleCharacter],
  places: oddScalars((node, place, context) => {
    if (!node.text.includes("\ufffd")) return undefined;
    const at = node.from + Math.max(0, context.source(node).indexOf("\ufffd"));
    return {
      from: at,
      to: at + 1,
      place,
      why: "A character was lost to a wrong encoding",
      message: `The ${node === place.node ? `value of ${fieldName(place)}` : "key"} holds U+FFFD, which stands for bytes that were not UTF-8, and is stored in place of the lost character. Retype it, or save the file as UTF-8.`,
      outcome: { kind: "changed" },
    };
  }),
});
