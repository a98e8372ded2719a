import { isolateHistory, redo, undo } from "@codemirror/commands";
import { EditorState, type Transaction, type TransactionSpec } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "../../core/index.ts";
import { undoHistory } from "./history.ts";
import {
  changesFor,
  exactEdits,
  exactInsertion,
  lineBreaks,
  toOffset,
  toPosition,
} from "./lineBreaks.ts";

/** An editor, and beside it the text as only its reported edits build it up. */
function editorWith(text: string) {
  const editor = {
    state: EditorState.create({ extensions: [undoHistory, lineBreaks] }),
    exact: "",
    dispatch: (transaction: Transaction) => {
      editor.exact = applyEdits(editor.exact, exactEdits(transaction));
      editor.state = transaction.state;
    },
    change(changes: TransactionSpec["changes"], pasted?: string) {
      const exact = pasted === undefined ? [] : [exactInsertion.of(pasted)];
      const annotations = [isolateHistory.of("full"), ...exact];
      editor.dispatch(editor.state.update({ changes, annotations }));
    },
  };
  editor.change({ from: 0, insert: text }, text);
  return editor;
}

const texts = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r\n", "\rc"), maxLength: 12 });

test("a new line in a CRLF file ends in CRLF", () => {
  const editor = editorWith("a\r\nb\r\n");
  editor.change({ from: 3, insert: "\nc" });
  expect(editor.exact).toBe("a\r\nb\r\nc\r\n");
});

test("a whole text pasted over a CRLF file brings its own line breaks", () => {
  const editor = editorWith("a\r\nb\r\n");
  editor.change({ from: 0, to: 4, insert: "c\nd\n" }, "c\nd\n");
  expect(editor.exact).toBe("c\nd\n");
});

test("an edit of the exact text lands on the same characters", () => {
  const editor = editorWith("a: 1\r\nb: 2\nc: NO\r\n");
  const edits = [{ from: 14, to: 16, insert: '"NO"' }];
  editor.change(changesFor(editor.state, edits));
  expect(editor.exact).toBe('a: 1\r\nb: 2\nc: "NO"\r\n');
});

test("positions and offsets name the same character", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const { state, exact } = editorWith(text);
      expect(exact).toBe(text);
      for (let position = 0; position <= state.doc.length; position++) {
        const offset = toOffset(state, position);
        expect(text.slice(0, offset).replace(/\r\n?/g, "\n")).toBe(state.sliceDoc(0, position));
        expect(toPosition(state, offset)).toBe(position);
      }
    }),
    { seed: 1 },
  );
});

test("undo and redo give back the exact bytes after any edits", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), texts, fc.boolean()), { maxLength: 6 });
  fc.assert(
    fc.property(texts, edits, (text, steps) => {
      const editor = editorWith(text);
      const seen = [text];
      for (const [at, length, insert, pasted] of steps) {
        const from = at % (editor.state.doc.length + 1);
        const to = Math.min(from + length, editor.state.doc.length);
        if (from === to && insert === "") continue;
        editor.change({ from, to, insert }, pasted ? insert : undefined);
        seen.push(editor.exact);
      }
      for (const earlier of seen.toReversed().slice(1)) {
        undo(editor);
        expect(editor.exact).toBe(earlier);
      }
      for (const later of seen.slice(1)) {
        redo(editor);
        expect(editor.exact).toBe(later);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
