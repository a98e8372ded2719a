import { expect, test } from "vitest";
import { commonPrefixLength, commonSuffixLength, editBetween } from "./common-ends.ts";

test("the common ends of texts and of lists", () => {
  expect(commonPrefixLength("replicas", "replace")).toBe(4);
  expect(commonSuffixLength([1, 2, 3], [2, 3])).toBe(2);
});

test("the prefix and the suffix of an edit do not overlap", () => {
  expect(editBetween("aa", "aaa")).toEqual({ from: 2, to: 2, insert: "a" });
  expect(editBetween("a: NO\n", 'a: "N"\n')).toEqual({ from: 3, to: 5, insert: '"N"' });
});
