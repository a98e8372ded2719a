import { formatGoFloat } from "../../parse/index.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule } from "../rule.ts";
import { helmPrintsExponent, textOrValue } from "../shared/not-text.ts";
import { isTypedBySchema } from "../shared/places.ts";
import { excerpt } from "../wording.ts";

export const helmNumber = defineRule({
  id: "helm-number",
  summary: "Helm prints a number of a million or more in exponent form.",
  help: "Helm holds every number in a values file as a float, so a template prints 5000000 as 5e+06. Put it in quotes, or have the template use | int64.",
  severity: "warning",
  places: [
    {
      is: ["number"],
      in: ["string", "unknown"],
      check(place, context) {
        const { node, type } = place;
        if (node.kind !== "scalar" || node.tag || isTypedBySchema(type)) return undefined;
        if (!helmPrintsExponent(place, node, context)) return undefined;
        const printed = formatGoFloat(Number(node.value), 64);
        if (printed === node.text) return undefined;
        return {
          ...spanOf(node),
          place,
          why: "Helm holds every number as a float",
          message: `Helm holds ${excerpt(node.text)} as a float, so {{ .Values… }} prints ${printed}; quote it, or have the template use | int64.`,
          question: textOrValue(place, node, false, context),
        };
      },
    },
  ],
});
