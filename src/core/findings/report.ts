import { READERS, type Outcome, type Reader, type Reading } from "../readers/types.ts";
import { writtenPath } from "../schema/index.ts";
import { applyEdits, shift, type Edit } from "../text/span.ts";
import { isAboutKey, type Observation, type Remedy } from "./observation.ts";
import type { Subject } from "./subject.ts";
import type { Choice, Finding, Fix } from "./types.ts";
import { excerpt } from "./wording.ts";

/** How much of a long line a preview shows on each side of the edit. */
const PREVIEW_REACH = 80;
const LONGEST_STORED = 160;

/** The line of the finding, or failing that the first line that gains text, as it will read. */
function preview(edits: readonly Edit[], at: number, subject: Subject): string {
  const { lines } = subject;
  const own = lines.span(lines.lineAt(at));
  const main =
    edits.find(({ from, to }) => from >= own.from && to <= own.to) ??
    edits.find(({ insert }) => insert !== "") ??
    edits[0];
  if (!main) return "";
  const from = Math.max(lines.start(lines.lineAt(main.from)), main.from - PREVIEW_REACH);
  const to = Math.min(lines.span(lines.lineAt(main.to)).to, main.to + PREVIEW_REACH);
  const within = edits.filter((edit) => edit.from >= from && edit.to <= to);
  const text = applyEdits(
    subject.text.slice(from, to),
    within.map((edit) => shift(edit, -from)),
  );
  const movesLine = main.from === from && main.insert.trim() === "";
  const [line = ""] = (movesLine ? text : text.trim()).split(/[\r\n]/, 1);
  return excerpt(line, 3 * PREVIEW_REACH);
}

function fixOf(remedy: Remedy | undefined, at: number, subject: Subject): Fix | undefined {
  if (!remedy?.edits?.length) return undefined;
  return { label: remedy.label, edits: remedy.edits, preview: preview(remedy.edits, at, subject) };
}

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

function outcomesOf(seen: Observation, subject: Subject): Finding["outcomes"] {
  const outcomes: Partial<Record<Reader, Outcome>> = {};
  for (const reader of READERS) {
    const outcome = outcomeUnder(subject.readings[reader], seen);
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
export function report(seen: Observation, subject: Subject): Finding {
  const { rule, from, to, place, why, message, dilemma } = seen;
  const line = subject.lines.lineAt(from);
  const outcomes = outcomesOf(seen, subject);
  const refused = place !== undefined && subject.isRefused(place);
  // A key may be renamed, with no error, above a value that is refused.
  const aboutRefusal = refused && !(isAboutKey(seen) && seen.outcome && !place.unknownField);
  const choice = (remedy: Remedy): Choice => ({
    label: remedy.label,
    fix: fixOf(remedy, from, subject),
  });
  return {
    rule,
    severity: seen.severity ?? (aboutRefusal ? "error" : "warning"),
    from,
    to,
    line,
    column: from - subject.lines.start(line),
    field: place ? excerpt(writtenPath(place), 200) : "",
    wrote: excerpt(subject.source(seen)),
    why,
    message,
    silent: subject.likelyReaders.some((reader) => {
      const kind = outcomes[reader]?.kind;
      return kind === "changed" || kind === "dropped";
    }),
    outcomes,
    fix: fixOf(seen.remedy, from, subject),
    question: dilemma && {
      choices: { text: choice(dilemma.text), value: choice(dilemma.value) },
      preselected: dilemma.preselected,
      preselectedForHelm: dilemma.preselectedForHelm ?? dilemma.preselected,
    },
  };
}
