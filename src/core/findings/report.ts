import { READER_INFO, READERS, type Outcome, type Reader, type Reading } from "../readers/index.ts";
import { writtenPath } from "../schema/index.ts";
import { toFix } from "./fix.ts";
import { isAboutKey, type Observation, type Remedy } from "./observation.ts";
import type { RuleContext } from "./context.ts";
import type { Choice, Finding } from "./types.ts";
import { excerpt } from "./wording.ts";

const LONGEST_STORED = 160;

function outcomeUnder(reading: Reading, seen: Observation): Outcome | undefined {
  const { place, outcome } = seen;
  if (reading.notApplicable !== undefined) return undefined;
  if (!place) return seen.severity === "error" && reading.refusal ? { kind: "refused" } : outcome;
  if (outcome && isAboutKey(seen)) return outcome;
  const actual = reading.outcomes.get(place);
  if (actual && actual.kind !== "kept") return actual;
  if (place.node.kind !== "scalar") return outcome;
  return { kind: outcome?.kind ?? "kept", stored: reading.keptAs(place) };
}

function outcomesOf(seen: Observation, context: RuleContext): Finding["outcomes"] {
  const outcomes: Partial<Record<Reader, Outcome>> = {};
  for (const reader of READERS) {
    if (READER_INFO[reader].deferred) continue;
    const outcome = outcomeUnder(context.readings[reader], seen);
    if (!outcome) continue;
    const { stored = "" } = outcome;
    outcomes[reader] =
      stored.length > LONGEST_STORED
        ? { ...outcome, stored: excerpt(stored, LONGEST_STORED) }
        : outcome;
  }
  return outcomes;
}

/** Turns what a rule saw into plain data. */
export function report(seen: Observation, context: RuleContext): Finding {
  const { rule, from, to, place, why, message, dilemma } = seen;
  const line = context.lines.lineAt(from);
  const outcomes = outcomesOf(seen, context);
  const refused = place !== undefined && context.isRefused(place);
  // A key may be renamed, with no error, above a value that is refused.
  const aboutRefusal = refused && !(isAboutKey(seen) && seen.outcome && !place.unknownField);
  const choice = (remedy: Remedy): Choice => ({
    label: remedy.label,
    fix: toFix(remedy, from, context),
  });
  const corrections = seen.fixes ?? (seen.remedy ? [{ ...seen.remedy, sure: true }] : []);
  const fixes = corrections.flatMap((each) => toFix(each, from, context) ?? []);
  return {
    rule,
    severity: seen.severity ?? (aboutRefusal ? "error" : "warning"),
    from,
    to,
    line,
    column: from - context.lines.start(line),
    field: place ? excerpt(writtenPath(place), 200) : "",
    wrote: excerpt(context.source(seen)),
    why,
    message,
    silent: context.likelyReaders.some((reader) => {
      const kind = outcomes[reader]?.kind;
      return kind === "changed" || kind === "dropped";
    }),
    outcomes,
    fixes,
    fix: fixes[0],
    question: dilemma && {
      choices: { text: choice(dilemma.text), value: choice(dilemma.value) },
      preselected: dilemma.preselected,
      preselectedForHelm: dilemma.preselectedForHelm ?? dilemma.preselected,
      askedAlone: rule === "duplicate-key",
    },
  };
}
