import type { Place } from "../../schema/types.ts";
import { shift, type Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { type ProblemSite, siteOf } from "../syntax/site.ts";
import { spacedActions } from "../template/spaced-actions.ts";
import { excerpt } from "../wording.ts";

const HELM_EXPRESSION = /\{\{-? *(\$?\.(Values|Release|Chart)\.|include ")/;

function unrendered(action: Span, effect: string, context: RuleContext): Report {
  return {
    ...spanOf(action),
    why: "A template, not yet rendered",
    message: `${excerpt(context.source(action))} is an action of a template, and ${effect}. Only the rendered text is YAML.`,
    loss: true,
  };
}

function spacedOut({ problem }: ProblemSite, context: RuleContext): Report | undefined {
  const start = Math.max(0, problem.from - 600);
  for (const edit of spacedActions(context.text.slice(start, problem.to + 600))) {
    const { insert: action, ...span } = shift(edit, start);
    if (problem.from < span.from || problem.from > span.to) continue;
    const written = context.source(span);
    return {
      ...span,
      why: "A template's braces are spaced out",
      message: `${excerpt(written)} looks like ${excerpt(action)} after a YAML formatter has spaced its braces out. Helm no longer sees an action in it, and YAML takes it for a map whose key is a map. Close the braces up, and keep the formatter away from templates.`,
      fixes: [{ label: "Close up the braces", edits: replace(span, action) }],
    };
  }
  return undefined;
}

const ACTION = /\{\{.*?\}\}|\{%.*?%\}|\{\{-?\s*(?:\/\*|$)/;

/** The action on a faulty line. One in sound quotes is data, as in an alert rule. */
function actionAt({ line, keyless, problem }: ProblemSite, context: RuleContext): Span | undefined {
  for (const { from, text, column, value } of keyless ? [keyless, line] : [line]) {
    const match = ACTION.exec(text.slice(0, 2000));
    if (!match) continue;
    const span = { from: from + match.index, to: from + match.index + match[0].length };
    const before = context.text.slice(value.from, span.from);
    const opensValue = match.index === column || /^(?:[&!]\S* +)*(?:\[[^"']*)?$/.test(before);
    if (opensValue || (problem.from > span.from && problem.from < span.to)) return span;
  }
  return undefined;
}

/** Whatever else is wrong with a template cannot be told until it is rendered. */
function brokenByAction({ problem }: ProblemSite, context: RuleContext): Report | undefined {
  const { text, typed } = context;
  const { problem: first, laterProblems = [] } = typed.parsed;
  if (!first || problem.from > first.from || !/\{[{%]/.test(text)) return undefined;
  const [action] = [first, ...laterProblems]
    .flatMap((each) => actionAt(siteOf(each, context), context) ?? [])
    .sort((a, b) => a.from - b.from);
  const masks = { from: 0, to: text.length };
  return action && { ...unrendered(action, "Kubernetes cannot parse it", context), masks };
}

/** Only built-in kinds, and not their files: values, alert rules and dashboards hold templates. */
function inValue(place: Place, context: RuleContext): Report | undefined {
  const { node } = place;
  const source = context.typed.root?.type.resource?.source;
  if (node.kind !== "scalar" || (source !== "built-in" && source !== "list")) return undefined;
  if (!HELM_EXPRESSION.test(node.text) || node.text.includes("\n")) return undefined;
  return { ...unrendered(node, "kubectl does not fill it in", context), place };
}

export const template = defineRule({
  id: "template",
  summary: "This is a template, which has to be rendered before it is YAML.",
  help: "Kubernetes reads only what Helm, or another template tool, makes of {{ }}. Check the rendered text: for a chart, pass --chart or pipe helm template in.",
  severity: "warning",
  places: [{ has: "placeholder", is: ["plain", "quoted"], ifText: "{{", check: inValue }],
  problems: [{ check: spacedOut }, { check: brokenByAction }],
});
