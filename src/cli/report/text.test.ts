import { afterEach, expect, it, vi } from "vitest";
import { hasColour } from "../print.ts";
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

afterEach(() => vi.unstubAllEnvs());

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

it("colours a terminal, unless NO_COLOR is set", () => {
  vi.stubEnv("TERM", "xterm");
  vi.stubEnv("NO_COLOR", "");
  expect(asText(diagnostic(["", "a", ""]), hasColour({ isTTY: true }))).toContain(
    "\u001b[1;31merror",
  );
  expect(hasColour({ isTTY: false })).toBe(false);
  vi.stubEnv("NO_COLOR", "1");
  expect(hasColour({ isTTY: true })).toBe(false);
});
