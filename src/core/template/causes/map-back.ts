import { unsetValue } from "../../findings/template/index.ts";
import type { Fix } from "../../findings/types.ts";
import { editInParent, mappingAt } from "../../text/source-map.ts";
import { shift } from "../../text/span.ts";
import { actionsOf, runsIn, sourceOf } from "../links.ts";
import type { Location, TemplateMapping } from "../types.ts";
import { type Cause, fixesOf, isGrave, type Suggestion, type Symptom } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { fate, printed, written } from "./journey.ts";
import type { Trials } from "./trials.ts";

/** A symptom on a line where an action has printed a path with no value. */
export function unsetValueBehind(symptom: Symptom, context: ChartContext): Cause | undefined {
  const line = context.linesAround({ from: symptom.from, to: symptom.from });
  const run = runsIn(context.rendering, line).find(
    (each) => each.value && !each.value.at && each.from === each.to && actionsOf(each)[0],
  );
  if (!run) return undefined;
  return {
    rule: unsetValue.id,
    at: sourceOf(run),
    why: "No value",
    journey: [...written(run.value, context), "printed as nothing", ...fate(symptom)],
    advice: symptom.finding.message,
    value: run.value,
    rendered: symptom,
    explains: [symptom],
  };
}

/** A fix of the rendered text as an edit of the template, or of a value that was printed as written. */
function inFile(fix: Fix, symptom: Symptom, file: string, context: ChartContext): Suggestion[] {
  const { map } = context.rendering;
  const edits = fix.edits.flatMap((own) => {
    const edit = shift(own, symptom.document.from);
    const runs = [mappingAt(map, edit.from - 1), mappingAt(map, edit.from)].flatMap((run) => {
      if (run?.verbatim) return run.file === file ? run : [];
      const at = run?.value?.at;
      if (!run || at?.file !== file) return [];
      if (edit.from === run.from && edit.to === run.to) return { ...run, origin: at };
      const inside = context.source(at).indexOf(context.output(run));
      return inside < 0 ? [] : { ...run, verbatim: true, origin: shift(at, inside) };
    });
    const whole = runs.find((run) => !run.verbatim)?.origin;
    if (!whole) return editInParent(runs, edit) ?? [];
    // Quotes go around the value as it was written, which Helm may have printed otherwise.
    const isQuoting = edit.insert === JSON.stringify(context.output(edit));
    const insert = isQuoting ? JSON.stringify(context.source({ ...whole, file })) : edit.insert;
    return { from: whole.from, to: whole.to, insert };
  });
  return edits.length === fix.edits.length ? [{ label: fix.label, file, edits }] : [];
}

export function placeOf(symptom: Symptom, run: TemplateMapping): Location {
  if (!run.verbatim) return run.value?.at ?? sourceOf(run);
  const by = run.origin.from - run.from;
  return {
    file: run.file,
    from: Math.max(symptom.from, run.from) + by,
    to: Math.min(symptom.to, run.to) + by,
  };
}

/** A symptom that no action explains, at the text or the value that it is about. */
export function mappedBack(
  symptom: Symptom,
  context: ChartContext,
  trials: Trials,
): Cause | undefined {
  const { finding, from } = symptom;
  const first = mappingAt(context.rendering.map, from);
  if (!first) return undefined;
  const isOneValue = !context.output(symptom).includes("\n");
  const run =
    (isOneValue && runsIn(context.rendering, symptom).find(({ value }) => value?.at)) || first;
  const at = placeOf(symptom, run);

  const suggestions = (isGrave(symptom) ? fixesOf(finding) : [])
    .flatMap((fix) => inFile(fix, symptom, at.file, context))
    .filter((each) => trials.cure(each, symptom, context.templateAt(from)) !== undefined);
  const action = run.value?.at && actionsOf(run)[0];
  const where = action && `${action.file}:${context.linesOf(action.file).lineAt(action.from) + 1}`;
  const scalar = where ? context.scalarAt(run.from) : undefined;
  const isMistyped =
    scalar?.needsAnyString && scalar.node.value !== null && typeof scalar.node.value !== "string";
  return {
    rule: finding.rule,
    at,
    why: finding.why,
    journey: where
      ? [...written(run.value, context), `${printed(run, context)} by ${where}`, ...fate(symptom)]
      : [],
    advice: isMistyped
      ? `${finding.field} needs a string, so the value needs quotes.`
      : finding.message,
    suggestions,
    value: run.value,
    rendered: symptom,
    explains: [symptom],
  };
}
