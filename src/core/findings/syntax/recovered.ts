import type { Place } from "../../schema/types.ts";
import { firstIndex } from "../../text/first-index.ts";
import { lineStartAt } from "../../text/line-breaks.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import type { Correction, Diagnostic } from "../rule.ts";
import { isMisfit } from "./reindent.ts";

function touches(spans: readonly Span[], { from, to }: Span): boolean {
  const next = spans[firstIndex(spans.length, (at) => (spans[at]?.to ?? from) >= from)];
  return next !== undefined && next.from <= to;
}

/** Whether a place's own text, and each key that gives it its type, is as the author wrote it. */
function isCertain(place: Place, guessed: readonly Span[]): boolean {
  if (place.node.kind === "scalar" && touches(guessed, place.node)) return false;
  for (let step: Place | undefined = place; step; step = step.parent) {
    const start = step.entry?.key ?? { from: step.node.from, to: step.node.from };
    if (step.parent && touches(guessed, start)) return false;
  }
  return true;
}

const suggested = ({ label, edits }: Correction): Correction => ({ label, edits });

/**
 * The mistakes that lie behind a document's syntax errors, from its recovered tree. No tool reads
 * that tree, so nothing here is asked as a question or fixed unasked.
 */
export function behindProblems(
  explained: readonly Diagnostic[],
  context: RuleContext,
  visit: (root: Place, within: RuleContext) => Diagnostic[],
): Diagnostic[] {
  const { parsed } = context.typed;
  const { recovered, guessed = [] } = parsed;
  const masksAll = explained.some(({ report }) => typeof report.masks === "object");
  if (!recovered || masksAll) return [];
  const within = context.of(
    context.environment.type({ ...parsed, root: recovered, problem: undefined, guessed }),
  );
  const { root } = within.typed;
  // Next to a line that is out of place, its neighbours may well be the ones that seem to be.
  const outOfPlace = explained
    .map(({ report }) => report)
    .filter(({ from }) =>
      /^[\s-]*$/.test(
        context.text.slice(Math.max(lineStartAt(context.text, from), from - 500), from),
      ),
    );
  const isAmongGuesses = ({ parent }: Place): boolean =>
    parent !== undefined &&
    outOfPlace.some(({ from }) => from >= parent.node.from && from <= parent.node.to + 1);
  return (root ? visit(root, within) : []).flatMap(({ rule, report }) => {
    const { place, question, fixes = [] } = report;
    if (!place || report.lossOnly || !isCertain(place, guessed) || touches(guessed, report))
      return [];
    const isStructural =
      isMisfit(place) ||
      place.entry?.overriddenBy ||
      place.node.kind !== "scalar" ||
      place.node.value === null;
    if (isStructural && isAmongGuesses(place) && !fixes.some(({ sure }) => sure)) return [];
    const offered = question ? [question.text] : fixes;
    return {
      rule,
      context: within,
      report: { ...report, fixes: offered.map(suggested), question: undefined, loss: false },
    };
  });
}
