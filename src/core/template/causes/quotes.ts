import { missingQuote, unquotedAction } from "../../findings/template/index.ts";
import type { Edit, Span } from "../../text/span.ts";
import { actionsOf, runsIn } from "../links.ts";
import { UNRENDERED } from "../placeholder.ts";
import type { Location, TemplateMapping } from "../types.ts";
import { type Cause, insertAt, type Suggestion, type Symptom, touches } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { printed, readAgain, written } from "./journey.ts";
import type { Trials } from "./trials.ts";

const BEFORE_VALUE = /^\s*(?:- +)*(?:(?:"[^"]*"|'[^']*'|[^\s"'{[].*?): +)?/;

const isQuoted = (text: string): boolean => /^(?:"[^]*"|'[^]*')$/.test(text);

/** What the template means for one value: all after the key or the dash, but for its own comment. */
function valueOnLine(offset: number, context: ChartContext): Span {
  const line = context.linesAround({ from: offset, to: offset });
  const runs = runsIn(context.rendering, line);
  // Only the template's own text is syntax, so what an action printed is blanked out.
  const shape = runs
    .map((run) => {
      const part = context.output({ from: Math.max(run.from, line.from), to: Math.min(run.to, line.to) });
      return run.value ? "x".repeat(part.length) : part;
    })
    .join("");
  const from = BEFORE_VALUE.exec(shape)?.[0].length ?? 0;
  const end = shape.includes(" #", from) ? shape.indexOf(" #", from) : shape.length;
  return { from: line.from + from, to: line.from + Math.max(from, shape.slice(0, end).trimEnd().length) };
}

function addQuote(action: Location, context: ChartContext): Suggestion[] {
  const pipeline = context.action(action)?.pipeline;
  if (!pipeline) return [];
  return [{ label: "Add | quote", file: action.file, edits: [insertAt(pipeline.to, " | quote")] }];
}

/** For a value that several actions and the template's own text make up on one line. */
function wrapInQuotes(value: Span, context: ChartContext): Suggestion[] {
  const runs = runsIn(context.rendering, value);
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || /["\\]/.test(context.output(value))) return [];
  const edge = (run: TemplateMapping, side: "from" | "to"): Location => {
    const at = run.origin.from + value[side] - run.from;
    return actionsOf(run).at(-1) ?? { file: run.file, from: at, to: at };
  };
  const [start, end] = [edge(first, "from"), edge(last, "to")];
  const lines = context.linesOf(start.file);
  if (start.file !== end.file || lines.lineAt(start.from) !== lines.lineAt(end.to)) return [];
  const edits: Edit[] = [insertAt(start.from, '"'), insertAt(end.to, '"')];
  return start.from < end.to ? [{ label: "Put quotes around it", file: start.file, edits }] : [];
}

/** A symptom in a value that an action printed bare, and that quotes would end. */
export function missingQuotes(symptom: Symptom, context: ChartContext, trials: Trials): Cause | undefined {
  const line = context.linesAround({ from: symptom.from, to: symptom.from });
  const value = valueOnLine(symptom.from, context);
  const near = touches(symptom, value) ? value : symptom;
  const runs = runsIn(context.rendering, line).filter(
    (run) => actionsOf(run).length > 0 && (!run.verbatim || run.via) && touches(run, near),
  );
  const suspects = [...runs.filter((run) => touches(run, symptom)), ...runs];
  const tried = new Set<string>();
  for (const run of suspects.filter((each) => !each.value || each.value.at)) {
    for (const action of actionsOf(run).reverse()) {
      const printing = context.printing(action, run);
      const text = context.output(printing);
      if (isQuoted(text) || /^\s*\n/.test(text) || text === UNRENDERED) continue;
      const isPart = near === value && (printing.from > value.from || printing.to < value.to);
      const scalar = context.scalarAt(printing.from);
      const standsAlone = !isPart || (scalar?.from === printing.from && scalar.to === printing.to);
      const [suggestion] = standsAlone ? addQuote(action, context) : wrapInQuotes(value, context);
      const key = JSON.stringify(suggestion);
      if (!suggestion || tried.has(key)) continue;
      tried.add(key);
      if (trials.faultsLeft(suggestion, symptom, context.templateAt(run.from)) === undefined) continue;
      const [span, origin] = [standsAlone ? printing : value, printing.runs.find((each) => each.value)?.value];
      return {
        rule: missingQuote.id,
        at: action,
        why: "Printed with no quotes",
        journey: [...written(origin, context), printed(span, context), ...readAgain(symptom, span, context)],
        advice: "What a template prints is read as YAML again, so the quotes have to be in the template.",
        suggestions: [suggestion],
        value: origin,
        rendered: span,
        explains: context.symptoms.filter((each) => each === symptom || (touches(each, span) && each.from >= line.from)),
      };
    }
  }
  return undefined;
}

/** Actions that print one of the values, bare, as the whole of a field that needs a string. */
export function unquotedActions(context: ChartContext, trials: Trials): Cause[] {
  const causes = new Map<string, Cause>();
  for (const run of context.rendering.map) {
    const { value, file, origin } = run;
    const key = `${origin.from} ${file}`;
    const isBare = !run.verbatim && value?.at && run.to > run.from && !isQuoted(context.output(run));
    if (!isBare || causes.has(key) || file.startsWith("charts/")) continue;
    const scalar = context.scalarAt(run.from);
    if (!scalar?.needsAnyString || scalar.from !== run.from || scalar.to !== run.to) continue;
    const action = { file, from: origin.from, to: origin.to };
    const printing = context.printing(action, run);
    const isAfterKey = /[:-] +$/.test(context.source({ file, from: Math.max(0, origin.from - 9), to: origin.from }));
    if (typeof scalar.node.value !== "string" || !isAfterKey || printing.to - printing.from > run.to - run.from) continue;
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
  return causes.map((cause) => (spoilt.has(`${cause.at.from} ${cause.at.file}`) ? { ...cause, suggestions: [] } : cause));
}
