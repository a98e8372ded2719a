import { missingB64enc, needlessQuote } from "../../findings/template/index.ts";
import { NEEDS } from "../../findings/wording.ts";
import type { Edit } from "../../text/span.ts";
import type { Pipeline } from "../language/tree.ts";
import { functionOf } from "../language/walk.ts";
import { actionsOf, runsIn } from "../links.ts";
import type { Location } from "../types.ts";
import { type Cause, insertAt, type Symptom } from "./cause.ts";
import type { ChartContext, RenderedScalar } from "./context.ts";
import { fate, printed, written } from "./journey.ts";
import { isInQuotes } from "./quotes.ts";
import type { Trials } from "./trials.ts";

/** A cause but for its place, and the edits to try. */
type Candidate = Pick<Cause, "rule" | "why" | "advice"> & {
  readonly label: string;
  readonly read: string;
  readonly edits: readonly Edit[];
};

const remove = (from: number, to: number): Edit => ({ from, to, insert: "" });

/** The edit that takes a last `quote` out of a pipeline. */
function withoutQuote({ commands }: Pipeline): Edit | undefined {
  const [last, previous] = [commands.at(-1), commands.at(-2)];
  if (!last || !["quote", "squote"].includes(functionOf(last.head) ?? "")) return undefined;
  if (last.args[0]) return remove(last.from, last.args[0].from);
  return previous && remove(previous.to, last.to);
}

function candidatesFor(at: Location, scalar: RenderedScalar, context: ChartContext): Candidate[] {
  const pipeline = context.action(at)?.pipeline;
  if (!pipeline) return [];
  const unquote = withoutQuote(pipeline);
  if (scalar.needs === NEEDS.bytes) {
    if (context.source(at).includes("b64enc")) return [];
    return ["b64enc", "toString | b64enc"].map((added) => ({
      rule: missingB64enc.id,
      why: "Printed with no b64enc",
      advice: `${scalar.field} holds base64. Encode the value, or for a Secret use stringData.`,
      label: "Add b64enc",
      read: "read as base64",
      edits: unquote
        ? [unquote, insertAt(pipeline.to, ` | ${added} | quote`)]
        : [insertAt(pipeline.to, ` | ${added}`)],
    }));
  }
  const around = [remove(at.from - 1, at.from), remove(at.to, at.to + 1)];
  const edits = unquote ? [unquote] : isInQuotes(at, context) ? around : undefined;
  const advice = `${scalar.field} does not take this as text, and the template's quotes make text of it.`;
  const why = "Quoted by the template";
  const label = "Leave out the quotes";
  return edits ? [{ rule: needlessQuote.id, why, advice, label, read: "read as text", edits }] : [];
}

/** A sound value that is refused because its action quotes it, or does not encode it. */
export function wrongConversion(
  symptom: Symptom,
  context: ChartContext,
  trials: Trials,
): Cause | undefined {
  const scalar = symptom.finding.severity === "error" ? context.scalarAt(symptom.from) : undefined;
  const run = scalar && runsIn(context.rendering, scalar).find(({ value }) => value?.at);
  if (!scalar || !run || scalar.isKey) return undefined;
  for (const at of actionsOf(run)) {
    const printing = context.printing(at, run);
    if (printing.from < scalar.from || printing.to > scalar.to) break;
    for (const { label, edits, read, ...cause } of candidatesFor(at, scalar, context)) {
      const suggestion = { label, file: at.file, edits };
      if (!trials.cure(suggestion, symptom, context.templateAt(run.from))) continue;
      const journey = [
        ...written(run.value, context),
        printed(scalar, context),
        read,
        ...fate(symptom),
      ];
      return {
        ...cause,
        at,
        journey,
        suggestions: [suggestion],
        value: run.value,
        rendered: scalar,
        explains: [symptom],
      };
    }
  }
  return undefined;
}
