import { expect, it } from "vitest";
import { asText } from "./text.ts";

const diagnostic = (excerpt) => ({
  file: "a.yaml",
  line: 1,
  column: 1,
  rule: "tab",
  severity: "error",
  message: "Why.",
  excerpt,
  fixLines: [],
});

it.each([
  ["a tab", ["\ta: ", "NO", ""], "→a: NO", "    ^^"],
  ["wide letters", ["国: ", "NO", ""], "国: NO", "    ^^"],
  ["an unseen character", ["a:", "\u00a0", "b"], "a:\\u00a0b", "  ^^^^^^"],
  ["a missing value", ["a:", "", ""], "a:", "  ^"],
])("puts the caret under its text after %s", (_, excerpt, line, caret) => {
  expect(asText(diagnostic(excerpt), false)).toBe(
    `a.yaml:1:1: error: Why. [tab]\n  1 | ${line}\n    | ${caret}\n\n`,
  );
});

it("paints only when it is asked to", () => {
  expect(asText(diagnostic(["", "a", ""]), true)).toContain("\u001b[");
  expect(asText(diagnostic(["", "a", ""]), false)).not.toContain("\u001b[");
});
