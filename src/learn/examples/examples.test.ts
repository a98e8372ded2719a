import { expect, test } from "vitest";
import { createAnalyser } from "../../core/index.ts";
import { EXAMPLES } from "./index.ts";

test.each(EXAMPLES)("$title shows its rules and no others", ({ text, sample, rules }) => {
  const stream = createAnalyser().read(text);
  const found = stream.documents.flatMap((_, index) => stream.analysis(index).findings);
  expect(new Set(found.map(({ rule }) => rule))).toEqual(new Set(rules));
  expect(text).toContain(sample);
});
