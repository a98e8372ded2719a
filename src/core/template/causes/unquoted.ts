import { unquotedAction } from "../../findings/template/index.ts";
import { runsIn } from "../links.ts";
import type { Cause } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed, written } from "./journey.ts";
import { addQuote, isQuoted } from "./quotes.ts";
import type { Trials } from "./trials.ts";

/** Actions that print one of the values, bare, as the whole of a field that needs a string. */
export function unquotedActions(context: ChartContext, trials: Trials): Cause[] {
  const causes = new Map<string, Cause>();
  for (const run of context.rendering.map) {
    const { value, file, origin } = run;
    const key = `${origin.from} ${file}`;
    const isBare =
      !run.verbatim && value?.at && run.to > run.from && !isQuoted(context.output(run));
    if (!isBare || causes.has(key) || file.startsWith("charts/")) continue;
    const scalar = context.scalarAt(run.from);
    if (!scalar?.needsAnyString || scalar.from !== run.from || scalar.to !== run.to) continue;
    const action = { file, from: origin.from, to: origin.to };
    const printing = context.printing(action, run);
    const isAfterKey = /[:-] +$/.test(
      context.source({ file, from: Math.max(0, origin.from - 9), to: origin.from }),
    );
    if (
      typeof scalar.node.value !== "string" ||
      !isAfterKey ||
      printing.to - printing.from > run.to - run.from
    )
      continue;
    causes.set(key, {
      rule: unquotedAction.id,
      at: action,
      why: "Survives without quotes, for now",
      journey: [...written(value, context), printed(run, context), "read as text"],
      advice: `${scalar.field} needs a string, and a value such as NO or 1.10 would not stay one.`,
      suggestions: addQuote(action, context),
      value,
      rendered: run,
    });
  }
  return keepingMeaning([...causes.values()], trials);
}

/** Tries all the suggestions at once, and keeps those whose documents then store the same. */
function keepingMeaning(causes: Cause[], trials: Trials): Cause[] {
  const suggestions = causes.flatMap((cause) => cause.suggestions ?? []);
  const [before, after] = (causes.length > 0 && trials.run(suggestions)) || [];
  if (!before || !after) return [];
  const [was, is] = [before.stream(), after.stream()];
  const stored = (stream: typeof was, index: number): string =>
    index < stream.documents.length ? JSON.stringify(stream.decoded(index, "json")) : "";
  const spoilt = new Set(
    was.documents.flatMap((document, index) =>
      stored(was, index) === stored(is, index)
        ? []
        : runsIn(before.rendering, document).map(({ origin, file }) => `${origin.from} ${file}`),
    ),
  );
  return causes.map((cause) =>
    spoilt.has(`${cause.at.from} ${cause.at.file}`) ? { ...cause, suggestions: [] } : cause,
  );
}
