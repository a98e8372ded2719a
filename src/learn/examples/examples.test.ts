import { expect, test } from "vitest";
import { readAttempt } from "../attempt.ts";
import { EXAMPLES } from "./index.ts";

test.each(EXAMPLES)("$title shows its rules and no others", async (example) => {
  const { findings } = await readAttempt(example);
  expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set(example.rules));
  expect(example.text).toContain(example.sample);
});
