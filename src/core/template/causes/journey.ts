import { describe, excerpt } from "../../findings/wording.ts";
import type { Span } from "../../text/span.ts";
import type { ValueOrigin } from "../types.ts";
import type { Symptom } from "./cause.ts";
import type { ChartContext } from "./context.ts";

/** Such as `"NO" in values.yaml`. */
export function written(value: ValueOrigin | undefined, context: ChartContext): string[] {
  if (!value?.at) return value ? [`${value.path} has no value`] : [];
  const source = context.source(value.at);
  const isQuotable = source !== "" && !/[\r\n]/.test(source);
  const what = isQuotable ? excerpt(source) : value.path;
  return [`${what} in ${value.at.file}`];
}

export const printed = (span: Span, context: ChartContext): string =>
  `printed as ${excerpt(context.output(span).trim()) || "nothing"}`;

/** What becomes of it in the end, if that can be said in a word or two. */
export function fate({ finding }: Symptom): string[] {
  if (finding.severity === "error") return ["refused"];
  const outcomes = Object.values(finding.outcomes);
  if (outcomes.some(({ kind }) => kind === "dropped")) return ["dropped"];
  const stored = outcomes.find(({ kind }) => kind === "changed")?.stored;
  return stored ? [`stored as ${excerpt(stored)}`] : [];
}

/** Such as `read as the boolean false`, `refused`. */
export function readAgain(symptom: Symptom, span: Span, context: ChartContext): string[] {
  const scalar = context.scalarAt(span.from);
  const why = symptom.finding.why.replace(/^./, (first) => first.toLowerCase());
  const read = scalar && scalar.from >= span.from ? `read as ${describe(scalar.node)}` : why;
  return [
    symptom.isBroken ? "no longer YAML" : span.from === span.to ? "read as null" : read,
    ...fate(symptom),
  ];
}
