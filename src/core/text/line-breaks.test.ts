import { expect, test } from "vitest";
import {
  firstLine,
  lineBreaksIn,
  lineEndAt,
  lineEndingOf,
  lineStartAt,
  replaceLineBreaks,
  splitLines,
  withLineEnding,
} from "./line-breaks.ts";

const MIXED = "a\r\nbc\rd\n";

test("LF, CRLF and CR each end one line", () => {
  expect(splitLines(MIXED)).toEqual(["a", "bc", "d", ""]);
  expect(lineBreaksIn(MIXED)).toEqual(["\r\n", "\r", "\n"]);
  expect(replaceLineBreaks(MIXED, "$&")).toBe("a$&bc$&d$&");
  expect([lineStartAt(MIXED, 4), lineEndAt(MIXED, 4), firstLine(MIXED)]).toEqual([3, 5, "a"]);
});

test("a file's line ending is that of its first line", () => {
  expect(["a\r\nb\n", "a\nb\r\n", "a\rb", ""].map(lineEndingOf)).toEqual([
    "\r\n",
    "\n",
    "\n",
    "\n",
  ]);
  expect(withLineEnding("a\nb\r\n", "\r\n")).toBe("a\r\nb\r\n");
});
