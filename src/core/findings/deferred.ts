import type { Place } from "../schema/types.ts";
import type { RuleContext } from "./context.ts";
import type { PlaceVisitor, Report } from "./rule.ts";

/** A report with the way to make it again. */
interface Deferred extends Report {
  readonly visited: Place;
  readonly visitor: PlaceVisitor;
  readonly context: RuleContext;
}

function madeAgain(field: keyof Report): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Deferred) {
      return this.visitor.check(this.visited, this.context)?.[field];
    },
  };
}

const ON_DEMAND = {
  why: madeAgain("why"),
  message: madeAgain("message"),
  fixes: madeAgain("fixes"),
  question: madeAgain("question"),
};

/**
 * The same report, without the memory that its words and fixes take: its check runs again when they
 * are asked for. Half a million whole reports would take most of a gigabyte.
 */
export function deferred(
  report: Report,
  visited: Place,
  visitor: PlaceVisitor,
  context: RuleContext,
): Report {
  const { from, to, place, severity, outcome, failsValidation, loss, lossOnly, masks } = report;
  const brief = {
    from,
    to,
    place,
    severity,
    outcome,
    failsValidation,
    loss,
    lossOnly,
    masks,
    visited,
    visitor,
    context,
  };
  Object.defineProperty(brief, "why", ON_DEMAND.why);
  Object.defineProperty(brief, "message", ON_DEMAND.message);
  if (report.fixes) Object.defineProperty(brief, "fixes", ON_DEMAND.fixes);
  if (report.question) Object.defineProperty(brief, "question", ON_DEMAND.question);
  return brief as Deferred;
}
