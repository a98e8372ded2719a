import { expect, test } from "vitest";
import { commonPrefixLength, commonSuffixLength, editBetween } from "./common-ends.ts";

test("the common ends of texts and of lists", () => {
  expect(commonPrefixLength("replicas", "replace")).toBe(4);
  expect(commonSuffixLength([1, 2, 3], [2, 3])).toBe(2);
});

test.each([0, 1, 63, 64, 4095, 4096, 4161, 9999])("an edit at %i of a long text", (at) => {
  const text = "a".repeat(10_000);
  const changed = `${text.slice(0, at)}bc${text.slice(at + 1)}`;
  expect(editBetween(text, changed)).toEqual({ from: at, to: at + 1, insert: "bc" });
});

test("the prefix and the suffix of an edit do not overlap", () => {
  expect(editBetween("aa", "aaa")).toEqual({ from: 2, to: 2, insert: "a" });
  expect(editBetween("a: NO\n", 'a: "N"\n')).toEqual({ from: 3, to: 5, insert: '"N"' });
});
