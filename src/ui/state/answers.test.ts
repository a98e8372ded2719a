import { expect, test } from "vitest";
import type { Answers, Edit } from "../../core/index.ts";
import { Mirror } from "../../worker/testing/mirror.ts";
import { answersAfter } from "./answers.ts";
import { startsOf } from "./result.ts";
import { store } from "./store.ts";

const TEXT = "data: { a: ~, b: ~ }\n";
const [A, B] = [TEXT.indexOf("~"), TEXT.lastIndexOf("~")];
const BOTH: Answers = {
  at: new Map([
    [A, "text"],
    [B, "value"],
  ]),
};

function after(answers: Answers, ...edits: Edit[]) {
  const { last, documents, wanted } = new Mirror(TEXT);
  const starts = startsOf(documents);
  const result = {
    ...last,
    version: 1,
    text: TEXT,
    wanted: { ...wanted, answers },
    documents,
    schemas: store.get().schemas,
    starts,
  };
  return answersAfter({ ...store.get(), text: TEXT, version: 1, answers, result }, edits);
}

test("answers move with their values", () => {
  const { at } = after(
    BOTH,
    { from: 0, to: 0, insert: "# x\n" },
    { from: A + 3, to: A + 4, insert: "bee" },
  );
  expect([...at!]).toEqual([
    [A + 4, "text"],
    [B + 6, "value"],
  ]);
});

test.each([
  ["replaced", { from: A, to: A + 1, insert: "~" }, B],
  ["typed after", { from: A + 1, to: A + 1, insert: "x" }, B + 1],
  ["deleted with its key", { from: A - 3, to: A + 3, insert: "" }, B - 6],
])("an answer is dropped when its value is %s", (_how, edit, other) => {
  expect([...after(BOTH, edit).at!]).toEqual([[other, "value"]]);
});

test("an answer to all questions does not decide ones that come later", () => {
  const end = TEXT.length;
  expect(after({ all: "value" }, { from: end, to: end, insert: "---\ndata: { c: ~ }\n" })).toEqual({
    at: new Map([
      [A, "value"],
      [B, "value"],
    ]),
  });
});
