import { describe, excerpt } from "../../findings/wording.ts";
import type { Span } from "../../text/span.ts";
import type { ValueOrigin } from "../types.ts";
import type { Symptom } from "./cause.ts";
import type { ChartContext } from "./context.ts";

/** Such as `"NO" in values.yaml`. */
export function written(value: ValueOrigin | undefined, context: ChartContext): string[] {
  if (!value?.at) return value ? [`${value.path} has no value`] : [];
  const source = context.source(value.at);
  const isQuotable = !value.isKey && source !== "" && !/[\r\n]/.test(source);
  const what = isQuotable ? excerpt(source) : `${value.isKey ? "the key of " : ""}${value.path}`;
  return [`${what} in ${value.at.file}`];
}

export const printed = (span: Span, context: ChartContext): string =>
  `printed as ${excerpt(context.output(span).trim()) || "nothing"}`;

/** Such as `read as the boolean false`, `refused`. */
export function readAgain({ finding, isBroken }: Symptom, span: Span, context: ChartContext): string[] {
  if (isBroken) return ["no longer YAML", "refused"];
  const scalar = context.scalarAt(span.from);
  const isWhole = scalar && scalar.from >= span.from;
  const outcomes = Object.values(finding.outcomes);
  const stored = outcomes.find(({ kind }) => kind === "changed")?.stored;
  const end =
    finding.severity === "error"
      ? "refused"
      : outcomes.some(({ kind }) => kind === "dropped")
        ? "dropped"
        : stored && `stored as ${excerpt(stored)}`;
  const read = isWhole ? `read as ${describe(scalar.node)}` : finding.why.replace(/^./, (first) => first.toLowerCase());
  return end ? [read, end] : [read];
}
