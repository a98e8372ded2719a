import { missingToYaml } from "../../findings/template/index.ts";

import { type Cause, insertAt, isGrave, type Suggestion } from "./cause.ts";
import type { ChartContext, Printing } from "./context.ts";
import { depthsBefore, withNindent } from "./indents.ts";
import { printed, readAgain, written } from "./journey.ts";
import type { Trials } from "./trials.ts";

function candidates(printing: Printing, context: ChartContext): Suggestion[] {
  const { file } = printing.action;
  const action = context.action(printing.action);
  if (!action) return [];
  const [depth = 0] = depthsBefore(printing, context);
  const { to } = action.pipeline;
  const opening = withNindent(action, depth, context.textOf(file)).slice(0, -1);
  const asYaml = [...opening, insertAt(to, ` | toYaml | nindent ${depth}`)];
  const before = context.output({ from: context.linesAround(printing).from, to: printing.from });
  return [
    ...(/(?:^|:)\s*$/.test(before) ? [{ label: "Add toYaml", file, edits: asYaml }] : []),
    { label: "Add toJson", file, edits: [insertAt(to, " | toJson")] },
  ];
}

/** Lists and maps that are printed as Go writes them. One of a single item is YAML by luck. */
export function missingToYamls(context: ChartContext, trials: Trials): Cause[] {
  return context.rendering.printedCollections.flatMap(({ action, value }): Cause[] => {
    const run = context.runsOf(action).find((each) => each.value === value.origin);
    if (!run) return [];
    const printing = context.printing(action, run);
    const line = context.linesAround(printing);
    if (/(?:^|\s)#/.test(context.output({ from: line.from, to: printing.from }))) return [];
    const explains = context.symptomsIn(line).filter(isGrave);
    const [symptom] = explains;
    const isSingle =
      value.kind === "list" && value.items.length < 2 && value.items[0]?.kind !== "map";
    if (!symptom && isSingle) return [];
    // Inside a script, a list may well be meant for the shell to split.
    if (
      !symptom &&
      value.kind === "list" &&
      (context.scalarAt(run.from)?.from ?? run.from) < run.from
    )
      return [];
    const template = context.templateAt(run.from);
    const suggestion = candidates(printing, context).find((each) =>
      symptom
        ? trials.cure(each, symptom, template) !== undefined
        : trials.improves(each, template, (before, after) => before.text !== after.text),
    );
    return [
      {
        rule: missingToYaml.id,
        at: action,
        why: `A ${value.kind} in Go's notation`,
        journey: [
          ...written(value.origin, context),
          printed(printing, context),
          ...(symptom ? readAgain(symptom, printing, context) : ["read as one piece of text"]),
        ],
        advice: `Without toYaml, a ${value.kind} is printed as Go writes it.`,
        suggestions: suggestion ? [suggestion] : [],
        value: value.origin,
        rendered: printing,
        explains,
      },
    ];
  });
}
