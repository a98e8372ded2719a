import { templateHoles } from "../paste/index.ts";
import type { Span } from "../text/span.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { excerpt } from "./wording.ts";

const HELM_EXPRESSION = /\{\{-? *(\$?\.(Values|Release|Chart)\.|include ")/;

function hole(span: Span, effect: string, context: RuleContext): Observation {
  return {
    ...spanOf(span),
    rule: "template",
    why: "A template, not yet rendered",
    message: `${excerpt(context.source(span))} is a hole in a template, and ${effect}. Render it first; for a chart, run helm template and use its output.`,
    loss: true,
  };
}

/** Explains a document that does not parse because it is a template. */
export function brokenByTemplate(at: number, context: RuleContext): Observation | undefined {
  const { lines } = context;
  const line = lines.lineAt(at);
  const holes = templateHoles(context.text);
  const cause =
    holes.find(({ from }) => lines.lineAt(from) === line) ??
    holes.findLast(({ from }) => from <= at) ??
    holes[0];
  return cause && { ...hole(cause, "Kubernetes cannot parse it", context), severity: "error" };
}

/** Only built-in kinds, and not their files: values, alert rules and dashboards hold templates. */
export const templateInValue: PlaceRule = (place, context) => {
  const { node } = place;
  if (node.kind !== "scalar" || context.typed.takenAs !== "built-in") return;
  if (node.style === "literal" || node.style === "folded" || !node.text.includes("{{")) return;
  if (!HELM_EXPRESSION.test(node.text) || node.text.includes("\n")) return;
  return { ...hole(node, "kubectl does not fill it in", context), place };
};
