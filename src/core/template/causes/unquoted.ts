import { unquotedAction } from "../../findings/template/index.ts";
import { goQuote, resolvePlain } from "../../parse/index.ts";
import { lineEndAt, lineStartAt, splitLines } from "../../text/index.ts";
import type { Rendering } from "../chart/render.ts";
import { keyOf, sourceOf } from "../links.ts";
import type { TemplateMapping } from "../types.ts";
import type { Cause } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed, written } from "./journey.ts";
import { addQuote, isQuoted } from "./quotes.ts";
import type { Trials } from "./trials.ts";

/** The field, if the run is a value that was printed bare as the whole of a string there. */
function fieldSurvivedIn(run: TemplateMapping, context: ChartContext): string | undefined {
  if (run.to === run.from || isQuoted(context.output(run))) return undefined;
  const before = context.source({
    file: run.file,
    from: Math.max(0, run.origin.from - 9),
    to: run.origin.from,
  });
  const scalar = /[:-] +$/.test(before) ? context.scalarAt(run.from) : undefined;
  const isWhole = scalar?.from === run.from && scalar.to === run.to;
  return isWhole && scalar.needsAnyString && typeof scalar.node.value === "string"
    ? scalar.field
    : undefined;
}

/** The actions whose output does not become the same text in quotes, each time that they print. */
function spoiltBy(
  before: Rendering,
  after: Rendering,
  causes: readonly Cause[],
): (cause: Cause) => boolean {
  const lines = new Set(splitLines(after.text));
  const edited = new Set(causes.map(({ at }) => keyOf(at)));
  const spoilt = before.map.filter((run) => {
    if (run.verbatim || !edited.has(keyOf(sourceOf(run)))) return false;
    const { text } = before;
    const line =
      text.slice(lineStartAt(text, run.from), run.from) +
      goQuote(text.slice(run.from, run.to)) +
      text.slice(run.to, lineEndAt(text, run.to));
    return (
      !lines.has(line) ||
      resolvePlain(text.slice(run.from, run.to)) !== text.slice(run.from, run.to)
    );
  });
  const keys = new Set(spoilt.map(sourceOf).map(keyOf));
  return ({ at }) => keys.has(keyOf(at));
}

/** Actions that print one of the values, bare, in a field that needs a string. */
export function unquotedActions(context: ChartContext, trials: Trials): Cause[] {
  const found = new Map<string, Cause>();
  for (const run of context.rendering.map) {
    // A subchart's style is not the user's to mend.
    if (
      run.verbatim ||
      !run.value?.at ||
      run.file.startsWith("charts/") ||
      found.has(keyOf(sourceOf(run)))
    )
      continue;
    const field = fieldSurvivedIn(run, context);
    const at = sourceOf(run);
    const suggestions = field === undefined ? [] : addQuote(at, context);
    if (suggestions.length === 0) continue;
    found.set(keyOf(sourceOf(run)), {
      rule: unquotedAction.id,
      at,
      why: "Survives without quotes, for now",
      journey: [...written(run.value, context), printed(run, context), "read as text"],
      advice: `${field} needs a string, and a value such as NO or 1.10 would not stay one.`,
      suggestions,
      value: run.value,
      rendered: run,
    });
  }
  // There may be hundreds, so one rendering tries them all.
  const causes = [...found.values()];
  const all = causes.flatMap(({ suggestions = [] }) => suggestions);
  const [before, after] = (all.length > 0 && trials.run(all)) || [];
  const isSpoilt =
    before && after ? spoiltBy(before.rendering, after.rendering, causes) : () => true;
  return causes.map((cause) => (isSpoilt(cause) ? { ...cause, suggestions: [] } : cause));
}
