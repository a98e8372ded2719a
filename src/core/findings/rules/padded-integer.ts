import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { rewriteAs, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { NUMERIC, PADDED_INTEGER, withoutPadding } from "../shared/spelling.ts";
import { excerpt, fieldName } from "../wording.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type } = place;
  if (node.kind !== "scalar" || typeof node.value !== "bigint" || type.fileMode) return undefined;
  const { text, value } = node;
  if (!PADDED_INTEGER.test(text)) return undefined;
  const asWritten = BigInt(withoutPadding(text));
  if (asWritten === value || context.isRefused(place)) return undefined;
  return {
    ...spanOf(node),
    place,
    why: "A leading zero means octal",
    message: () =>
      `${excerpt(text)} has a leading zero, so Kubernetes takes it as octal and ${fieldName(place)} becomes ${value}, not ${asWritten}.`,
    outcome: { kind: "changed" },
    question: {
      text: rewriteAs(`${asWritten}, as written`, asWritten, place, context),
      value: rewriteAs(`${value}, as read today`, value, place, context),
      preselected: "value",
    },
  };
}

export const paddedInteger = defineRule({
  id: "padded-integer",
  summary: "A leading zero makes an integer octal.",
  help: "Kubernetes reads 0100 as 64, where YAML 1.2 tools read 100. Write the number that you mean with no leading zero.",
  severity: "warning",
  places: [{ is: ["number"], in: NUMERIC, check }],
});
