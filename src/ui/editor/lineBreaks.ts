import {
  Annotation,
  type ChangeSpec,
  type EditorState,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { type Edit, firstIndex } from "../../core/index.ts";
import { LINE_BREAK } from "../../core/text/index.ts";

// CodeMirror counts every line break as one character and forgets how it was written. The kinds
// are kept beside it, one letter for each break, so that the page works on the user's exact text.

const BREAKS: Readonly<Record<string, string>> = { n: "\n", c: "\r\n", r: "\r" };

function kindsIn(text: string, count: number): string {
  if (!text.includes("\r")) return "n".repeat(count);
  const breaks = text.match(new RegExp(LINE_BREAK, "g")) ?? [];
  return breaks.map((each) => (each === "\n" ? "n" : each === "\r" ? "r" : "c")).join("");
}

class LineBreaks {
  readonly kinds: string;
  readonly onlyLineFeeds: boolean;
  #extra?: Int32Array;

  constructor(kinds: string) {
    this.kinds = kinds;
    this.onlyLineFeeds = !kinds.includes("c") && !kinds.includes("r");
  }

  /** How many more characters than the editor the exact text has before a line, from 1. */
  extraBefore(line: number): number {
    if (!this.#extra) {
      this.#extra = new Int32Array(this.kinds.length + 1);
      for (let index = 0, sum = 0; index < this.kinds.length; index++) {
        this.#extra[index + 1] = sum += Number(this.kinds[index] === "c");
      }
    }
    return this.#extra[line - 1] ?? 0;
  }
}

/** The text of a transaction's only insertion, with its line breaks as they were given. */
export const exactInsertion = Annotation.define<string>();
const restoreKinds = StateEffect.define<string>();

function kindsAfter(transaction: Transaction, before: string): string {
  const { doc } = transaction.startState;
  const exact = transaction.annotation(exactInsertion);
  const usual = before[0] ?? "n";
  let kinds = "";
  let copied = 0;
  let changed = false;
  transaction.changes.iterChanges((from, to, _fromAfter, _toAfter, inserted) => {
    const first = doc.lineAt(from).number - 1;
    const last = doc.lineAt(to).number - 1;
    const added = inserted.lines - 1;
    if (first === last && added === 0) return;
    // A few lines pasted into a file take on its line breaks; a whole text brings its own.
    const own = exact !== undefined && (exact.includes("\r") || last - first === before.length);
    kinds += before.slice(copied, first) + (own ? kindsIn(exact, added) : usual.repeat(added));
    copied = last;
    changed = true;
  });
  return changed ? kinds + before.slice(copied) : before;
}

export const lineBreaks = StateField.define<LineBreaks>({
  create: (state) => new LineBreaks("n".repeat(state.doc.lines - 1)),
  update(breaks, transaction) {
    const restored = transaction.effects.findLast((effect) => effect.is(restoreKinds));
    const kinds = (restored?.value as string | undefined) ?? kindsAfter(transaction, breaks.kinds);
    return kinds === breaks.kinds ? breaks : new LineBreaks(kinds);
  },
});

/** What the undoing of a transaction needs, to give back the line breaks as they were. */
export function restoringLineBreaks({ startState, state }: Transaction): StateEffect<string>[] {
  const before = startState.field(lineBreaks);
  const after = state.field(lineBreaks);
  if (before === after || (before.onlyLineFeeds && after.onlyLineFeeds)) return [];
  return [restoreKinds.of(before.kinds)];
}

/** From a position in the editor to an offset in the exact text. */
export function toOffset(state: EditorState, position: number): number {
  const breaks = state.field(lineBreaks);
  if (breaks.onlyLineFeeds) return position;
  return position + breaks.extraBefore(state.doc.lineAt(position).number);
}

/** From an offset in the exact text to a position in the editor. */
export function toPosition(state: EditorState, offset: number): number {
  const { doc } = state;
  const breaks = state.field(lineBreaks);
  if (breaks.onlyLineFeeds) return Math.min(offset, doc.length);
  const start = (line: number): number => doc.line(line).from + breaks.extraBefore(line);
  const line = doc.line(firstIndex(doc.lines, (index) => start(index + 1) > offset));
  return Math.min(line.from + offset - start(line.number), line.to);
}

function exactSlice(state: EditorState, from: number, to: number): string {
  const text = state.doc.sliceString(from, to);
  const { kinds, onlyLineFeeds } = state.field(lineBreaks);
  if (onlyLineFeeds) return text;
  let index = state.doc.lineAt(from).number - 1;
  return text.replaceAll("\n", () => BREAKS[kinds[index++] ?? "n"] ?? "\n");
}

/** A transaction's changes, as edits of the exact text. */
export function exactEdits(transaction: Transaction): Edit[] {
  const { changes, startState, state } = transaction;
  const exact = transaction.annotation(exactInsertion);
  const edits: Edit[] = [];
  changes.iterChangedRanges((from, to, fromAfter, toAfter) =>
    edits.push({
      from: toOffset(startState, from),
      to: toOffset(startState, to),
      insert:
        exact !== undefined && to - from === startState.doc.length
          ? exact
          : exactSlice(state, fromAfter, toAfter),
    }),
  );
  return edits;
}

export function changesFor(state: EditorState, edits: readonly Edit[]): ChangeSpec {
  return edits.map(({ from, to, insert }) => ({
    from: toPosition(state, from),
    to: toPosition(state, to),
    insert,
  }));
}
