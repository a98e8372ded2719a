import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, composeEdits } from "./span.ts";

const steps = fc.array(fc.tuple(fc.nat(4), fc.nat(3), fc.string({ maxLength: 3 })));

function editsOf(text: string, each: [number, number, string][]) {
  let at = 0;
  const advance = (by: number) => (at = Math.min(text.length, at + by));
  return each.map(([gap, length, insert]) => ({ from: advance(gap), to: advance(length), insert }));
}

test("composed edits do what the two steps do", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 20 }), steps, steps, (text, one, two) => {
      const first = editsOf(text, one);
      const between = applyEdits(text, first);
      const second = editsOf(between, two);
      const result = applyEdits(between, second);
      expect(applyEdits(text, composeEdits(first, second, result))).toBe(result);
    }),
    { seed: 1, numRuns: 500 },
  );
});
