import { spanOf } from "../rewrite.ts";
import { defineRule } from "../rule.ts";
import { excerpt, fieldName } from "../wording.ts";
import { isBuiltOrChosen } from "./builder.ts";

export const lostQuotes = defineRule({
  id: "lost-quotes",
  summary: "Kustomize drops the quotes around a variable before Flux fills it in.",
  help: "Flux substitutes ${VAR} after the build, which writes the YAML anew with no needless quotes. If the variable holds digits or a word such as true, the field gets a number or a boolean. Put the quotes into the variable's own value, or other text beside it.",
  severity: "note",
  places: [
    {
      has: "placeholder",
      is: ["quoted"],
      in: ["string"],
      ifText: "${",
      check(place, context) {
        const { node } = place;
        if (node.kind !== "scalar" || !/^\$\{[^${}]+\}$/.test(node.text)) return undefined;
        if (!isBuiltOrChosen(context)) return undefined;
        return {
          ...spanOf(node),
          place,
          why: "The quotes are gone before it is filled in",
          message: `Kustomize writes ${excerpt(node.text)} without its quotes, so if Flux fills in a number or a boolean, the server refuses it for ${fieldName(place)}.`,
        };
      },
    },
  ],
});
