import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";

const COUNTS_BYTES = /(^|\.)(memory|storage|ephemeral-storage|hugepages-\w+|sizeLimit)$/;

/** The server's own `1288490188800m` (1.2Gi) is fine. */
function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type, entry, parent } = place;
  if (node.kind !== "scalar" || !node.text.endsWith("m") || !entry) return undefined;
  if (!/^[1-9]\d{0,5}m$/.test(node.text) || !COUNTS_BYTES.test(entry.name)) return undefined;
  const group = parent?.entry?.name ?? "";
  if (group === "maxLimitRequestRatio") return undefined;
  if (type.kind !== "quantity" && !/^(limits|requests)$/.test(group)) return undefined;

  const amount = node.text.slice(0, -1);
  const edits = replace(node, context.source(node).replace(node.text, `${amount}Mi`));
  return {
    ...spanOf(node),
    place,
    why: "m means thousandths; Mi means mebibytes",
    message: `${node.text} is ${Number(amount) / 1000} bytes, since m means thousandths, and Kubernetes accepts it; ${amount} mebibytes is ${amount}Mi.`,
    fixes: [{ label: "Use Mi", edits }],
  };
}

export const milliBytes = defineRule({
  id: "milli-bytes",
  summary: "A lowercase m means thousandths of a byte, not megabytes.",
  help: "In a quantity m is a thousandth, so memory: 768m is less than one byte. Write 768Mi for mebibytes, or 768M for megabytes.",
  severity: "warning",
  places: [
    { is: ["plain", "quoted"], in: ["quantity", "int-or-string", "unknown"], under: "map", check },
  ],
});
