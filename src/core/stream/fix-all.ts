import type { Answers, Stream } from "../analysis.ts";
import type { Finding, Fix } from "../findings/types.ts";
import { applyEdits, composeEdits, shift, type Edit } from "../text/span.ts";

/** A document shows one syntax error at a time, so each takes a round; these bound the work. */
const MOST_ROUNDS = 500;
const MOST_CHARACTERS_REREAD = 30_000_000;

function fixFor(
  { fix, question, rule, from }: Finding,
  start: number,
  answers: Answers,
): Fix | undefined {
  if (!question) return fix;
  // Which duplicate to keep is not a matter of text or value, so no blanket answer covers it.
  const answer =
    answers.at?.get(start + from) ?? (rule === "duplicate-key" ? undefined : answers.all);
  return answer && question.choices[answer].fix;
}

/** The fixes that do not touch one another; the rest get their turn in the next round. */
function oneRound(stream: Stream, answers: Answers): { edits: Edit[]; toReread: number } {
  const edits: Edit[] = [];
  let toReread = 0;
  for (const [index, { from, to }] of stream.documents.entries()) {
    let taken: Uint8Array | undefined;
    for (const finding of stream.analysis(index).findings) {
      const fix = fixFor(finding, from, answers);
      if (!fix) continue;
      const marks = (taken ??= new Uint8Array(to - from + 1));
      if (fix.edits.some((edit) => marks.subarray(edit.from, edit.to + 1).includes(1))) continue;
      for (const edit of fix.edits) {
        marks.fill(1, edit.from, edit.to + 1);
        edits.push(shift(edit, from));
      }
    }
    if (taken) toReread += to - from;
  }
  return { edits: edits.sort((a, b) => a.from - b.from || a.to - b.to), toReread };
}

/** Applies fixes until none is left, since one can uncover the next. */
export function fixAll(start: Stream, answers: Answers, reread: (text: string) => Stream): Edit[] {
  let all: Edit[] = [];
  let stream = start;
  for (let round = 0, work = 0; round < MOST_ROUNDS && work < MOST_CHARACTERS_REREAD; round++) {
    const { edits, toReread } = oneRound(stream, round === 0 ? answers : { all: answers.all });
    const text = applyEdits(stream.text, edits);
    if (text === stream.text) break;
    all = composeEdits(all, edits, text);
    stream = reread(text);
    work += toReread;
  }
  return all;
}
