import type { Verdict } from "../analysis.ts";
import { READER_INFO } from "../readers/index.ts";
import { NO_READING } from "../readers/outcomes.ts";
import type { Outcome, Reader, Reading } from "../readers/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { Lines } from "../text/lines.ts";

function offsetOf({ node, entry, alias, unknownField }: Place): number {
  return (alias ?? (entry && (unknownField || node.kind !== "scalar") ? entry.key : node)).from;
}

const isNull = ({ node }: Place): boolean => node.kind === "scalar" && node.value === null;

function tally({ outcomes, keys, swallowed }: Reading, refusedAt: number[]): Counts {
  const counts = { kept: 0, refused: 0, changed: 0, emptied: 0, dropped: 0 };
  for (const [place, { kind }] of outcomes) {
    if (kind === "refused") refusedAt.push(offsetOf(place));
    // A document that is refused as a whole has no value at fault.
    if (kind === "refused" && !place.parent) continue;
    counts[kind === "changed" && isNull(place) ? "emptied" : kind]++;
  }
  for (const [{ entry }, { kind }] of keys) {
    // Overriding what a merge brought in is what merges are for.
    if (kind !== "dropped" || !entry?.mergedBy) counts[kind]++;
    if (kind === "refused" && entry) refusedAt.push(entry.key.from);
  }
  for (const place of swallowed.keys()) if (!outcomes.has(place)) counts.changed++;
  return counts;
}

type Counts = Record<Outcome["kind"] | "emptied", number>;

function linesOf(offsets: readonly number[], text: string): number[] {
  if (offsets.length === 0) return [];
  const lines = new Lines(text);
  return [...new Set(offsets.map((offset) => lines.lineAt(offset)))].sort((a, b) => a - b);
}

/** One reader's answer for one document, at a glance. */
export function verdictOf(
  { parsed, role }: TypedDocument,
  reader: Reader,
  reading: Reading,
): Verdict {
  const { refusal, notApplicable, unchecked, notes } = reading;
  const hasAnswer = notApplicable === undefined;
  const refusedAt = parsed.problem && refusal !== undefined ? [parsed.problem.from] : [];
  const { refused, changed, emptied, ...counts } = tally(
    hasAnswer ? reading : NO_READING,
    refusedAt,
  );
  const dropped = counts.dropped + Number(hasAnswer && parsed.ignored !== undefined);
  const isChecked = hasAnswer && unchecked.length === 0;
  const state =
    refusal !== undefined
      ? "refused"
      : changed + emptied + dropped > 0
        ? "changed"
        : isChecked
          ? "fine"
          : "unchecked";
  return {
    state,
    applies: READER_INFO[reader].roles.includes(role),
    unchecked,
    invalid: reading.invalid ?? false,
    refused,
    changed,
    emptied,
    dropped,
    refusal,
    notApplicable,
    notes,
    refusedLines: linesOf(refusedAt, parsed.text),
  };
}
