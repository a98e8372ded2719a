import { actionIndent } from "../../findings/template/index.ts";
import { counted } from "../../text/counted.ts";
import type { Edit } from "../../text/span.ts";
import type { Action } from "../language/tree.ts";
import { functionOf } from "../language/walk.ts";
import { actionsOf, keyOf, runsIn } from "../links.ts";
import { type Cause, insertAt, type Suggestion, type Symptom } from "./cause.ts";
import type { ChartContext, Printing } from "./context.ts";
import { fate } from "./journey.ts";
import type { Trials } from "./trials.ts";

export const INDENTS = ["indent", "nindent"];

/** Edits that make an action `{{- … | nindent depth }}`. */
export function withNindent(action: Action, depth: number, text: string): Edit[] {
  const { commands, to } = action.pipeline;
  const last = commands.at(-1);
  const call = `nindent ${depth}`;
  const width = last && INDENTS.includes(functionOf(last.head) ?? "") ? last.args[0] : undefined;
  const trims = /^\{\{-\s/.test(text.slice(action.from, action.from + 4));
  const opening = /\s/.test(text.charAt(action.from + 2)) ? "-" : "- ";
  return [
    ...(trims ? [] : [insertAt(action.from + 2, opening)]),
    last && width ? { from: last.from, to: width.to, insert: call } : insertAt(to, ` | ${call}`),
  ];
}

/** The depths at which lines may follow the text before a printing, the likeliest first. */
export function depthsBefore(printing: Printing, context: ChartContext): number[] {
  const { lines } = context;
  const before = context.rendering.text.slice(0, printing.from).trimEnd();
  const above = before.slice(lines.start(lines.lineAt(before.length)));
  const key = /^[ -]*/.exec(above)?.[0].length ?? 0;
  const source = context.linesOf(printing.action.file);
  const own = source.text(source.lineAt(printing.action.from));
  const column = /^ *\{\{/.test(own) ? [own.indexOf("{")] : [];
  const inside = /:\s*(?:[|>][-+]?)?$/.test(above) ? [key + 2] : [];
  const outwards = Array.from(
    { length: Math.min(6, Math.floor(key / 2) + 1) },
    (_, step) => key - 2 * step,
  );
  return [...new Set([...inside, ...column, ...outwards])];
}

/** The printings of several lines, or through `indent`, that lie on a symptom's lines or next to them. */
function suspectsOf(symptom: Symptom, context: ChartContext): Printing[] {
  const { lines } = context;
  const line = lines.lineAt(symptom.from);
  const reach = (by: number): number => {
    let at = line + by;
    while (at > 0 && at < lines.count && lines.text(at).trim() === "") at += by;
    return Math.max(0, at);
  };
  const suspects = new Map<string, Printing>();
  for (const near of [line, reach(-1), reach(1)]) {
    for (const run of runsIn(context.rendering, lines.span(near))) {
      for (const action of actionsOf(run).reverse()) {
        const key = keyOf(action);
        if (suspects.has(key)) continue;
        const printing = context.printing(action, run);
        const last = functionOf(context.action(action)?.pipeline.commands.at(-1)?.head) ?? "";
        const isBlock =
          [...INDENTS, "toYaml"].includes(last) || context.output(printing).trim().includes("\n");
        if (isBlock && context.output(printing).trim() !== "") suspects.set(key, printing);
      }
    }
  }
  return [...suspects.values()];
}

function landing(printing: Printing, context: ChartContext): string {
  const { lines } = context;
  const start = printing.from + context.output(printing).search(/\S/);
  const next = lines.lineAt(start) + 1;
  const first = lines.columnAt(start);
  const second = lines.start(next) < printing.to ? lines.text(next).search(/\S/) : first;
  const rest = second >= 0 && second < first ? `, and its next line ${second}` : "";
  return `printed ${counted(first, "column")} in${rest}`;
}

/** A symptom that ends when the lines of an action near it are printed at another depth. */
export function wrongDepth(
  symptom: Symptom,
  context: ChartContext,
  trials: Trials,
): Cause | undefined {
  for (const printing of suspectsOf(symptom, context)) {
    const { file } = printing.action;
    const action = context.action(printing.action);
    if (!action) continue;
    const tried = depthsBefore(printing, context).flatMap((depth) => {
      const edits = withNindent(action, depth, context.textOf(file));
      const suggestion: Suggestion = { label: `Use nindent ${depth}`, file, edits };
      const cure = trials.cure(suggestion, symptom, context.templateAt(printing.from));
      return cure ? { suggestion, ...cure } : [];
    });

    const fewest = Math.min(...tried.map(({ faultsLeft }) => faultsLeft));
    const best = tried.filter(({ faultsLeft }) => faultsLeft === fewest);
    if (best.length === 0) continue;
    const value = printing.runs.find((run) => run.value)?.value;
    const source = context.source({
      file,
      from: action.pipeline.from,
      to: action.pipeline.commands[0]?.to ?? action.to,
    });
    return {
      rule: actionIndent.id,
      at: printing.action,
      why: "Printed at the wrong depth",
      journey: [
        source,
        landing(printing, context),
        symptom.isBroken ? "no longer YAML" : "read as part of another block",
        ...fate(symptom),
      ],
      advice: symptom.isBroken
        ? "Helm does not render a template whose output is not YAML."
        : symptom.finding.message,
      suggestions: best.map(({ suggestion }) => suggestion),
      value,
      rendered: printing,
      explains: context.symptoms.filter(
        (each) => each === symptom || (each.document === symptom.document && best[0]?.ends(each)),
      ),
    };
  }
  return undefined;
}
