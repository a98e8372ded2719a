import { type Answer, type Answers, type Edit, firstIndex } from "../../core/index.ts";
import { isLineBreak, lineEndAt } from "../../core/text/index.ts";
import { FINDING, QUESTION } from "../../worker/protocol.ts";
import { documentAt, type Result } from "./result.ts";
import { currentResult, type PageState, store } from "./store.ts";

export function answerOne(offset: number, answer: Answer): void {
  const { answers } = store.get();
  store.set({ answers: { ...answers, at: new Map(answers.at).set(offset, answer) } });
}

/** Takes the answers that an output showed as the user's own, where they gave none. */
export function recordAnswers(shown: ReadonlyMap<number, Answer>): void {
  const { all, at = [] } = store.get().answers;
  if (!all && shown.size > 0) store.set({ answers: { at: new Map([...shown, ...at]) } });
}

export function answerAll(answer: Answer | undefined): void {
  store.set({ answers: { all: answer } });
}

/** Where the value that starts at an offset ends. Without a result, the end of its line. */
function endOfValue(text: string, result: Result | undefined, offset: number): number {
  const place = result && documentAt(result, "source", offset);
  if (place) {
    const { findings } = place.document;
    const field = (index: number, at: number): number | undefined =>
      findings[index * FINDING.size + at];
    const from = offset - place.source;
    const count = findings.length / FINDING.size;
    const index = firstIndex(count, (each) => (field(each, FINDING.from) ?? 0) >= from);
    if (field(index, FINDING.from) === from) return place.source + (field(index, FINDING.to) ?? 0);
  }
  return lineEndAt(text, offset);
}

/** "All" meant the questions that stood there then, not ones that are typed or pasted later. */
function oneByOne({ all, at }: Answers, result: Result | undefined): ReadonlyMap<number, Answer> {
  if (!all || !result) return at ?? new Map();
  const each = new Map<number, Answer>();
  result.documents.forEach(({ converted: { marks } }, index) => {
    for (let record = 0; record < marks.length; record += QUESTION.size) {
      const offset = (result.starts.source[index] ?? 0) + (marks[record + QUESTION.source] ?? 0);
      each.set(offset, at?.get(offset) ?? all);
    }
  });
  return each;
}

/**
 * The answers after some edits: moved with their values, or dropped if those were touched.
 * Undoing an edit also brings back the `earlier` ones.
 */
export function answersAfter(page: PageState, edits: readonly Edit[], earlier?: Answers): Answers {
  if (!page.answers.all && !page.answers.at?.size) return earlier ?? page.answers;
  // They are places in the rendered text, where no edit can be followed.
  if (page.result?.template) return {};
  const result = currentResult(page);
  const grownBefore = [0];
  for (const { from, to, insert } of edits) {
    grownBefore.push((grownBefore.at(-1) ?? 0) + insert.length - (to - from));
  }
  const at = new Map(earlier?.at);
  for (const [offset, answer] of oneByOne(page.answers, result)) {
    const next = firstIndex(edits.length, (index) => (edits[index]?.to ?? 0) >= offset);
    const edit = edits[next];
    if (edit && touches(edit, endOfValue(page.text, result, offset))) continue;
    at.set(offset + (grownBefore[next] ?? 0), answer);
  }
  return earlier?.all ? { all: earlier.all, at } : { at };
}

/** A new line after a value leaves the value as it was. */
const touches = ({ from, insert }: Edit, end: number): boolean =>
  from < end || (from === end && !isLineBreak(insert[0]));
