import type { Answers, DocumentSpan } from "../analysis.ts";
import type { Inspection } from "../findings/index.ts";
import { applyEdits, composeEdits, shift, type Edit } from "../text/span.ts";

/** One fix can uncover the next, so it takes rounds; these bound the work. */
const MOST_ROUNDS = 500;
const MOST_CHARACTERS_REREAD = 30_000_000;

export interface Inspected {
  readonly text: string;
  readonly documents: readonly DocumentSpan[];
  inspection(document: number): Inspection;
}

/** The fixes that do not touch one another; the rest get their turn in the next round. */
function oneRound(stream: Inspected, answers: Answers): { edits: Edit[]; toReread: number } {
  const edits: Edit[] = [];
  let toReread = 0;
  for (const [index, { from, to }] of stream.documents.entries()) {
    let taken: Uint8Array | undefined;
    const inspection = stream.inspection(index);
    for (const fix of inspection.automaticEdits((at) => answers.at?.get(from + at), answers.all)) {
      const marks = (taken ??= new Uint8Array(to - from + 1));
      if (fix.some((edit) => marks.subarray(edit.from, edit.to + 1).includes(1))) continue;
      for (const edit of fix) {
        marks.fill(1, edit.from, edit.to + 1);
        edits.push(shift(edit, from));
      }
    }
    if (taken) toReread += to - from;
  }
  return { edits: edits.sort((a, b) => a.from - b.from || a.to - b.to), toReread };
}

/** Makes every sure fix and every answered question, until none is left. */
export function fixAll(
  start: Inspected,
  answers: Answers,
  reread: (text: string) => Inspected,
): Edit[] {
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
