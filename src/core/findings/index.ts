import type { Readings } from "../readers/types.ts";
import type { TypedDocument } from "../schema/types.ts";
import type { Observation } from "./observation.ts";
import { observe } from "./observe.ts";
import { report } from "./report.ts";
import { silencer } from "./silence.ts";
import { RuleContext } from "./context.ts";
import type { Context } from "./syntax/index.ts";
import type { Finding } from "./types.ts";

export type { Context };
export { toFix } from "./fix.ts";
export { ignoreComment, ignoreDirectiveIn } from "./ignore-comment.ts";
export type { Rule } from "./rule.ts";
export { ALL_RULES, ruleById, type RuleId } from "./rules.ts";

export interface Inspection {
  readonly subject: RuleContext;
  /** In the order of the text. */
  readonly findings: readonly Finding[];
  /** Each observation with the index of its finding, which a silenced one lacks. */
  readonly observations: readonly { readonly seen: Observation; readonly finding?: number }[];
  readonly losses: readonly Finding[];
}

/** Runs every rule on one document. */
export function inspect(typed: TypedDocument, readings: Readings, context: Context): Inspection {
  const subject = new RuleContext(typed, readings);
  const sorted = observe(subject, context).toSorted(
    (a, b) => a.from - b.from || Number(a.rule > b.rule) - Number(a.rule < b.rule),
  );
  const findings: Finding[] = [];
  const losses: Finding[] = [];
  if (sorted.length === 0) return { subject, findings, observations: [], losses };

  const isSilenced = silencer(subject);
  const observations = sorted.map((seen, index) => {
    // A value behind an anchor is seen once for each place where it lands.
    const previous = sorted[index - 1];
    const repeated = previous?.from === seen.from && previous.rule === seen.rule;
    const silenced = isSilenced(seen);
    if (!repeated && (seen.loss || !silenced)) {
      const finding = report(seen, subject);
      if (!silenced) findings.push(finding);
      if (seen.loss) losses.push(finding);
    }
    return silenced ? { seen } : { seen, finding: findings.length - 1 };
  });
  return { subject, findings, observations, losses };
}
