import type { Place } from "../schema/types.ts";
import { type Diagnostic, isAboutKeyAlone, type Report, type Rule } from "./rule.ts";
import type { Severity } from "./types.ts";

const declaredSeverity = ({ rule, report }: Diagnostic): Severity =>
  report.severity ?? rule.severity;

const supersedes = (rule: Rule, other: Rule): boolean =>
  rule.supersedes?.some((each) => each === other || supersedes(each, other)) ?? false;

/** Whether a report leaves the fallback rules nothing to say of its place's value. */
export const explains = (diagnostic: Diagnostic): boolean =>
  !diagnostic.rule.fallback &&
  !diagnostic.report.lossOnly &&
  !isAboutKeyAlone(diagnostic.report) &&
  declaredSeverity(diagnostic) !== "note";

function silences(cause: Diagnostic, effect: Diagnostic): boolean {
  if (cause.rule === effect.rule || cause.report.lossOnly) return false;
  if (isAboutKeyAlone(cause.report) !== isAboutKeyAlone(effect.report)) return false;
  const givesWay = effect.rule.fallback === true && !cause.rule.fallback;
  return (givesWay && declaredSeverity(cause) !== "note") || supersedes(cause.rule, effect.rule);
}

const widthOf = ({ masks }: Report): number =>
  typeof masks === "object" ? masks.to - masks.from : 0;

/** Of two reports that mask each other, the one that explains more stays. */
function withoutMasked(found: Diagnostic[], length: number): Diagnostic[] {
  const byRule = new Map<Rule, { marks: Uint8Array; widest: number }>();
  for (const { rule, report } of found) {
    if (typeof report.masks !== "object") continue;
    const { marks = new Uint8Array(length), widest = 0 } = byRule.get(rule) ?? {};
    marks.fill(1, report.masks.from, report.masks.to);
    byRule.set(rule, { marks, widest: Math.max(widest, widthOf(report)) });
  }
  if (byRule.size === 0) return found;
  const masks = [...byRule];
  return found.filter(
    ({ rule, report }) =>
      !masks.some(
        ([by, { marks, widest }]) =>
          by !== rule && marks[report.from] === 1 && widest > widthOf(report),
      ),
  );
}

/** Leaves out what is only an effect of something else that was found in a text of some length. */
export function causesAmong(found: Diagnostic[], length: number): Diagnostic[] {
  if (found.length < 2) return found;
  const kept = withoutMasked(found, length);
  const first = new Map<Place, Diagnostic>();
  const shared = new Map<Place, Diagnostic[]>();
  for (const diagnostic of kept) {
    const { place } = diagnostic.report;
    const earlier = place && first.get(place);
    if (place && !earlier) first.set(place, diagnostic);
    else if (earlier && !shared.get(place)?.push(diagnostic))
      shared.set(place, [earlier, diagnostic]);
  }
  if (shared.size === 0) return kept;
  return kept.flatMap((own) => {
    const others = own.report.place && shared.get(own.report.place);
    if (!others) return own;
    if (others.some((cause) => silences(cause, own))) return [];
    // The cause of a refusal is an error, also where it would be a warning by itself.
    const isRefused =
      declaredSeverity(own) === "warning" &&
      others.some(
        (effect) =>
          effect.rule.fallback && declaredSeverity(effect) === "error" && silences(own, effect),
      );
    return isRefused ? { ...own, report: { ...own.report, severity: "error" } } : own;
  });
}
