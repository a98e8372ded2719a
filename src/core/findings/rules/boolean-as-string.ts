import { defineRule } from "../rule.ts";
import { notText } from "../shared/not-text.ts";
import { isBooleanWord } from "../shared/spelling.ts";

export const booleanAsString = defineRule({
  id: "boolean-as-string",
  summary: "An unquoted word is read as a boolean where text is needed.",
  help: "Kubernetes reads y, n, yes, no, on, off, true and false as booleans, in lower case, in upper case or with a capital. Put the word in quotes to keep it as text.",
  severity: "warning",
  places: [
    {
      is: ["boolean"],
      in: ["string", "unknown"],
      check: (place, context) => notText(place, context, isBooleanWord),
    },
  ],
});
