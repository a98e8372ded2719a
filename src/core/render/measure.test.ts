import { expect, test } from "vitest";
import { measure } from "./measure.ts";

test.each([
  ["", 0],
  ["a", 1],
  ["a\n", 1],
  ["a\r\n\r\nb\rc", 4],
])("%j has %i lines", (text, lines) => {
  expect(measure(text).lines).toBe(lines);
});

test("counts UTF-8 bytes, also where a character straddles the buffer", () => {
  const text = "aé✓😀\ud800".repeat(30_000);
  expect(measure(text).bytes).toBe(Buffer.byteLength(text));
});
