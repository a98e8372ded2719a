import { spacedBraces } from "../../findings/template/index.ts";
import { spacedActions } from "../../findings/template/spaced-actions.ts";
import { shift } from "../../text/span.ts";
import type { Cause } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import type { Trials } from "./trials.ts";

/** Actions with spaced braces that have reached the output as they are. */
export function spacedOutActions(context: ChartContext, trials: Trials): Cause[] {
  const { map, text } = context.rendering;
  if (!/\{\s+\{/.test(text)) return [];
  return map.flatMap((run) =>
    (run.verbatim ? spacedActions(context.output(run)) : []).flatMap((own): Cause[] => {
      const [rendered, edit] = [shift(own, run.from), shift(own, run.origin.from)];
      const lines = context.linesAround(rendered);
      if (/(?:^|\s)#/.test(context.output({ from: lines.from, to: rendered.from }))) return [];
      const explains = context.symptomsIn(lines);
      const suggestion = { label: "Close up the braces", file: run.file, edits: [edit] };
      const isProved = trials.run([suggestion], context.templateAt(run.from)) !== undefined;
      const isText = context.scalarAt(rendered.from) !== undefined;
      return [
        {
          rule: spacedBraces.id,
          at: { file: run.file, from: edit.from, to: edit.to },
          severity: isText ? "warning" : "error",
          why: "Braces spaced out by a formatter",
          journey: [
            "no action to Helm",
            "printed as it is",
            ...(isText ? ["stored so"] : ["read as a map inside a map", "refused"]),
          ],
          advice: "An action opens with {{, with no space between the braces.",
          suggestions: isProved ? [suggestion] : [],
          rendered,
          explains,
        },
      ];
    }),
  );
}
