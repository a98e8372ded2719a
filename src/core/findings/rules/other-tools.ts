import { resolveUnder, type Scalar } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, literalOf, rewriteAs, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { describe, excerpt } from "../wording.ts";

/** Text that starts otherwise is a string in every YAML. */
const MAY_BE_TYPED = /^[-+.]?\d[\w.:+ -]*$/;
const PLAIN_EVERYWHERE = /^(true|false|0|-?[1-9]\d*|-?(0|[1-9]\d*)\.\d+)$/;

function agrees(ours: Scalar, theirs: Scalar | Date): boolean {
  const numeric = (value: unknown): boolean =>
    typeof value === "number" || typeof value === "bigint";
  return numeric(ours) && numeric(theirs) ? Number(ours) === Number(theirs) : ours === theirs;
}

function describeTheirs(value: Scalar | Date): string {
  if (value instanceof Date) return "a date";
  return typeof value === "string" ? "text" : `the number ${value}`;
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type } = place;
  if (node.kind !== "scalar") return undefined;
  const { text, value } = node;
  if (typeof value === "string" ? !MAY_BE_TYPED.test(text) : PLAIN_EVERYWHERE.test(text))
    return undefined;
  // Kubernetes' own documentation writes modes in octal, and a time field is meant as a date.
  if (node.tag || type.fileMode || type.kind === "time") return undefined;

  for (const version of ["1.1", "1.2"] as const) {
    const theirs = resolveUnder(text, version);
    if (agrees(value, theirs)) continue;
    const label =
      typeof value === "string" ? "Quote" : `Write ${literalOf(value, context) ?? value}`;
    return {
      ...spanOf(node),
      place,
      why: `YAML ${version} tools read ${describeTheirs(theirs)}`,
      message: () =>
        `Kubernetes reads ${excerpt(text)} as ${describe(node)}, but tools that follow YAML ${version} read it as ${describeTheirs(theirs)}.`,
      fixes: [{ label, edits: rewriteAs(label, value, place, context).edits, sure: true }],
    };
  }
  return undefined;
}

function jsonThatIsNotYaml(root: Place, context: RuleContext): Report | undefined {
  if (context.typed.parsed.syntax !== "json" || context.hasRefusedPlace) return undefined;
  const refusal = context.wholeRefusal;
  if (!refusal || context.serverReadings.some((reading) => reading.refusal)) return undefined;
  return {
    ...firstLineOf(root.node, context),
    why: "JSON that is not also YAML",
    message: `kubectl reads this as JSON, but Go and Helm read it as YAML and refuse it, with: ${excerpt(refusal, 300)}`,
  };
}

export const otherTools = defineRule({
  id: "other-tools",
  summary: "Kubernetes reads this as meant, but other YAML tools do not.",
  help: "YAML 1.1 tools read 22:22 as a number and 2024-01-01 as a date, and YAML 1.2 tools read yes as text. A tool that rewrites the file on its way may change such a value; quotes, or true and false, mean the same to all.",
  severity: "note",
  fallback: true,
  places: [{ is: ["plain", "boolean", "number"], check }],
  document: jsonThatIsNotYaml,
});
