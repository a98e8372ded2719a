import { goString, type ScalarNode } from "../../parse/index.ts";
import { defineRule } from "../rule.ts";
import { notText } from "../shared/not-text.ts";
import { PADDED_INTEGER } from "../shared/spelling.ts";
import { helmNumber } from "./helm-number.ts";

const NAMES_AN_AMOUNT =
  /(cpu|ratio|rate|percent(age)?|slo|objective|weight|price|threshold|factor|multiplier|scale|backoff|amount|latitude|longitude)$/i;
const NAMES_A_VERSION_OR_ID =
  /version|tag|release|image|commit|sha|hash|revision|build|pass|secret|token|(id|key|node|python|java|dotnet|php|ruby)$/i;

/** Without a type, `1.0` or `1e-3` is most likely a number; `1.10` or `007` most likely is not. */
function looksLikeText({ text, value }: ScalarNode, key: string): boolean {
  if (text === String(value) || text === goString(value)) return false;
  if (PADDED_INTEGER.test(text) || /^(0x|\+\d{4})|^\d{17,}$/i.test(text)) return true;
  if (/^[1-9]\d*\.\d*[1-9]0+$/.test(text) && !NAMES_AN_AMOUNT.test(key)) return true;
  const isCommitHash = text.length >= 6 && /^\d+e\d+$/i.test(text);
  return isCommitHash || NAMES_A_VERSION_OR_ID.test(key);
}

export const numberAsString = defineRule({
  id: "number-as-string",
  summary: "Unquoted digits are read as a number, not as the text that was written.",
  help: "A version, a padded id or a commit hash may read as a number: 1.10 is 1.1, 010 is 8 and 1234e56 is a float. Put it in quotes to keep it as text.",
  severity: "warning",
  supersedes: [helmNumber],
  places: [
    {
      is: ["number"],
      in: ["string", "unknown"],
      check: (place, context) => notText(place, context, looksLikeText),
    },
  ],
});
