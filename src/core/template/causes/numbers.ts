import { missingInt64 } from "../../findings/template/index.ts";
import { formatGoFloat, resolvePlain } from "../../parse/index.ts";
import type { Rendering } from "../chart/render.ts";
import { operandsOf, pipelinesIn } from "../language/walk.ts";
import { keyOf, sourceOf } from "../links.ts";
import type { Location, TemplateMapping } from "../types.ts";
import { type Cause, insertAt, type Suggestion } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed, written } from "./journey.ts";
import type { Trials } from "./trials.ts";

/** How Go prints the run's value, if that is a whole number written out in digits. */
function exponentIn(run: TemplateMapping, context: ChartContext): string | undefined {
  if (run.verbatim || !run.value?.at || !context.output(run).includes("e+")) return undefined;
  const number = resolvePlain(context.source(run.value.at));
  const exponent = typeof number === "bigint" ? formatGoFloat(Number(number), 64) : "";
  return exponent.includes("e") && context.output(run).includes(exponent) ? exponent : undefined;
}

/** `int64` for each path or variable of the action in turn. */
function candidates(at: Location, alsoQuote: boolean, context: ChartContext): Suggestion[] {
  const pipeline = context.action(at)?.pipeline;
  const quote = pipeline && alsoQuote ? [insertAt(pipeline.to, " | quote")] : [];
  return (pipeline ? pipelinesIn(pipeline) : []).flatMap((inner) =>
    operandsOf(inner).flatMap((operand) => {
      if (operand.kind !== "dot" && operand.kind !== "variable") return [];
      const edits =
        operand === inner.commands[0]?.head
          ? [insertAt(operand.to, " | int64")]
          : [insertAt(operand.from, "(int64 "), insertAt(operand.to, ")")];
      const label = alsoQuote ? "Add int64 and quote" : "Add int64";
      return { label, file: at.file, edits: [...edits, ...quote] };
    }),
  );
}

/** Large whole numbers that land in text. Standing alone, `1e+06` is read back as the number. */
export function missingInt64s(context: ChartContext, trials: Trials): Cause[] {
  const causes = new Map<string, Cause>();
  for (const run of context.rendering.map) {
    const exponent = exponentIn(run, context);
    const at = exponent && sourceOf(run);
    if (!at || causes.has(keyOf(at))) continue;
    const scalar = context.scalarAt(run.from);
    const isText = typeof scalar?.node.value === "string";
    if (!scalar || (!isText && !scalar.needsAnyString)) continue;
    const digits = String(resolvePlain(run.value?.at ? context.source(run.value.at) : ""));
    const countIn = ({ text }: Rendering, part: string): number => text.split(part).length;
    const suggestion = candidates(at, !isText, context).find((each) =>
      trials.improves(
        each,
        context.templateAt(run.from),
        (before, after) =>
          countIn(after, exponent) < countIn(before, exponent) &&
          countIn(after, digits) > countIn(before, digits),
      ),
    );
    causes.set(keyOf(at), {
      rule: missingInt64.id,
      at,
      why: "Printed in exponent form",
      journey: [
        ...written(run.value, context),
        "held as a float",
        printed(run, context),
        isText ? "stored so" : "read as a number",
      ],
      advice:
        "Helm holds every number as a float, and prints one of a million or more with an exponent.",
      suggestions: suggestion ? [suggestion] : [],
      value: run.value,
      rendered: run,
      explains: context.symptomsIn({ from: scalar.from, to: run.to }),
    });
  }
  return [...causes.values()];
}
