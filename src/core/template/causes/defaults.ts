import { defaultSwallows } from "../../findings/template/index.ts";
import type { Span } from "../../text/span.ts";
import type { Fallback } from "../chart/renderer.ts";
import { pipelinesIn } from "../language/walk.ts";

import { print } from "../values/print.ts";
import { isTrue } from "../values/value.ts";
import type { Cause, Suggestion } from "./cause.ts";
import type { ChartContext } from "./context.ts";
import { written } from "./journey.ts";
import type { Trials } from "./trials.ts";

/** Rewrites `x | default d` or `default d x` so that only a missing `x` gives `d`. */
function onlyIfUnset({ action, command }: Fallback, context: ChartContext): Suggestion | undefined {
  const { file } = action;
  const node = context.node(action);
  const outer = node && "pipeline" in node && node.pipeline;
  const source = (span: Span): string => context.source({ ...span, file });
  for (const { commands } of outer ? pipelinesIn(outer) : []) {
    const index = commands.findIndex(({ from }) => from === command.from);
    const [fallback, argument] = commands[index]?.args ?? [];
    const [first, previous] = [commands[0], commands[index - 1]];
    if (!fallback || !first) continue;
    const piped = source({ from: first.from, to: previous?.to ?? first.to });
    const given = argument ? source(argument) : /\s/.test(piped) ? `(${piped})` : piped;
    const insert = `ternary ${source(fallback)} ${given} (kindIs "invalid" ${given})`;
    const edits = [{ from: argument ? command.from : first.from, to: command.to, insert }];
    return { label: "Fall back only when it is not set", file, edits };
  }
  return undefined;
}

/** A number in place of a 0, or `true` in place of a `false`, that the template itself supplies. */
function isOverruled({ given, fallback }: Fallback): boolean {
  const shown = fallback.kind === "list" || fallback.kind === "map" ? "" : print(fallback).value;
  const isAlike = given.kind === "bool" ? shown === "true" : Boolean(Number(shown));
  return isTrue(fallback) && !fallback.origin && isAlike;
}

export function swallowedByDefault(context: ChartContext, trials: Trials): Cause[] {
  const candidates = context.rendering.fallbacks.filter(({ fallback }) => "value" in fallback);
  return candidates.filter(isOverruled).flatMap((each): Cause[] => {
    const { action, given, fallback } = each;
    const suggestion = onlyIfUnset(each, context);
    const changesOutput =
      suggestion &&
      trials.improves(suggestion, undefined, (before, after) => before.text !== after.text);
    if (!changesOutput && !trials.isSpent) return [];
    const [rendered] = context.runsOf(action);
    const shown = print(given).value;
    return [
      {
        rule: defaultSwallows.id,
        at: action,
        why: `default takes ${shown} for not set`,
        journey: [
          ...written(given.origin, context),
          "taken for not set by default",
          `replaced with ${print(fallback).value}`,
        ],
        advice: `As the template stands, no values file can set ${given.origin?.path} to ${shown}.`,
        suggestions: changesOutput ? [suggestion] : [],
        value: given.origin,
        rendered,
      },
    ];
  });
}
