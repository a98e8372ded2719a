import { missingQuote } from "../../findings/template/index.ts";
import { excerpt } from "../../findings/wording.ts";
import type { Edit, Span } from "../../text/span.ts";
import { functionOf } from "../language/walk.ts";
import { actionsOf, runsIn, sourceOf } from "../links.ts";
import { UNRENDERED } from "../placeholder.ts";
import type { Location, TemplateMapping } from "../types.ts";
import { type Cause, insertAt, type Suggestion, type Symptom, touches } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { INDENTS } from "./indents.ts";
import { printed, readAgain, written } from "./journey.ts";
import type { Trials } from "./trials.ts";

const BEFORE_VALUE = /^\s*(?:- +)*(?:(?:"[^"]*"|'[^']*'|[^\s"'{[].*?):(?: +|$))?/;

const UNQUOTED = {
  rule: missingQuote.id,
  why: "Printed with no quotes",
  advice: "What a template prints is read as YAML again, so the quotes have to be in the template.",
} as const;

export const isQuoted = (text: string): boolean => /^(?:"[^]*"|'[^]*')$/.test(text);

/** What the template means for one value: all after the key or the dash, but for its own comment. */
function valueOnLine(offset: number, context: ChartContext): Span {
  const line = context.linesAround({ from: offset, to: offset });
  const runs = runsIn(context.rendering, line);
  // Only the template's own text is syntax, so what an action printed is blanked out.
  const shape = runs
    .map((run) => {
      const part = context.output({
        from: Math.max(run.from, line.from),
        to: Math.min(run.to, line.to),
      });
      return run.value ? "x".repeat(part.length) : part;
    })
    .join("");
  const from = BEFORE_VALUE.exec(shape)?.[0].length ?? 0;
  const end = shape.includes(" #", from) ? shape.indexOf(" #", from) : shape.length;
  return {
    from: line.from + from,
    to: line.from + Math.max(from, shape.slice(0, end).trimEnd().length),
  };
}

export const isInQuotes = ({ file, from, to }: Location, context: ChartContext): boolean =>
  isQuoted(context.source({ file, from: from - 1, to: to + 1 }));

export function addQuote(action: Location, context: ChartContext): Suggestion[] {
  const pipeline = context.action(action)?.pipeline;
  const last = functionOf(pipeline?.commands.at(-1)?.head) ?? "";
  if (!pipeline || [...INDENTS, "toYaml"].includes(last)) return [];
  const { file, from, to } = action;
  const edit = insertAt(pipeline.to, " | quote");
  if (!isInQuotes(action, context)) return [{ label: "Add | quote", file, edits: [edit] }];
  const edits = [
    { from: from - 1, to: from, insert: "" },
    edit,
    { from: to, to: to + 1, insert: "" },
  ];
  return [{ label: "Use | quote, which escapes", file, edits }];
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
export function missingQuotes(
  symptom: Symptom,
  context: ChartContext,
  trials: Trials,
): Cause | undefined {
  const line = context.linesAround({ from: symptom.from, to: symptom.from });
  const value = valueOnLine(symptom.from, context);
  const near =
    touches(symptom, value) || symptom.from === symptom.to || value.from === value.to
      ? value
      : symptom;
  const runs = runsIn(context.rendering, line).filter(
    (run) => actionsOf(run).length > 0 && (!run.verbatim || run.via) && touches(run, near),
  );
  const suspects = [...runs.filter((run) => touches(run, symptom)), ...runs];
  const tried = new Set<string>();
  for (const run of suspects.filter((each) => !each.value || each.value.at)) {
    for (const action of actionsOf(run).reverse()) {
      const printing = context.printing(action, run);
      const text = context.output(printing);
      const opensLine =
        context.output({ from: context.linesAround(printing).from, to: printing.from }).trim() ===
        "";
      if (isQuoted(text) || text === UNRENDERED || (opensLine && text.includes("\n"))) continue;
      const isPart = near === value && (printing.from > value.from || printing.to < value.to);
      const scalar = context.scalarAt(printing.from);
      const standsAlone =
        !isPart ||
        isInQuotes(action, context) ||
        (scalar?.from === printing.from && scalar.to === printing.to);
      const [suggestion] = standsAlone ? addQuote(action, context) : wrapInQuotes(value, context);
      const key = JSON.stringify(suggestion);
      if (!suggestion || tried.has(key)) continue;
      tried.add(key);
      if (trials.cure(suggestion, symptom, context.templateAt(run.from)) === undefined) continue;
      const [span, origin] = [
        standsAlone ? printing : value,
        printing.runs.find((each) => each.value)?.value,
      ];
      return {
        ...UNQUOTED,
        at: action,
        journey: [
          ...written(origin, context),
          printed(span, context),
          ...readAgain(symptom, span, context),
        ],

        suggestions: [suggestion],
        value: origin,
        rendered: span,
        explains: [symptom, ...context.symptomsIn(line).filter((each) => touches(each, span))],
      };
    }
  }
  return undefined;
}

/** Values whose ` #` starts a comment in the output, where it looks like any other. */
export function cutByComments(context: ChartContext, trials: Trials): Cause[] {
  return context.rendering.map.flatMap((run): Cause[] => {
    const text = run.verbatim || !run.value?.at ? "" : context.output(run);
    const scalar = /^[^\n]* #[^\n]*$/.test(text) ? context.scalarAt(run.from) : undefined;
    if (scalar?.node.style !== "plain" || scalar.to >= run.to) return [];
    const at = sourceOf(run);
    const suggestions = (scalar.from === run.from ? addQuote(at, context) : []).filter((each) =>
      trials.improves(
        each,
        context.templateAt(run.from),
        (before, after) => before.text !== after.text,
      ),
    );
    const journey = [
      ...written(run.value, context),
      printed(run, context),
      "cut at the #",
      `stored as ${excerpt(scalar.node.text)}`,
    ];
    const explains = context.symptomsIn(run);
    return [{ ...UNQUOTED, at, journey, suggestions, value: run.value, rendered: run, explains }];
  });
}
