import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createAnalyser, FORMATS } from "../index.ts";
import { messyManifests } from "../testing/messy-manifests.ts";
import { runs } from "../testing/mutations.ts";
import { secondReading } from "./index.ts";

/** Output that our writers would never give, with one link from the source's 20 to 22. */
const output = (text: string, word: string) => {
  const at = text.indexOf(word);
  return { text, links: Int32Array.of(0, 1, 0, 1, 20, 22, at, at + word.length) };
};

test.each([
  ["a: NO\n", "NO", "A YAML 1.2 parser reads this value as another."],
  ["a:\n  010: 1\n", "010", "A YAML 1.2 parser reads this key as another."],
  ['a: "it\\\'s"\n', '"it\\\'s"', "A YAML 1.2 parser cannot read the output here."],
])("%j is read otherwise, which is reported at the source", async (text, word, reason) => {
  expect((await secondReading(output(text, word)))?.mismatches).toEqual([
    { from: 20, to: 22, reason },
  ]);
});

test("it agrees on every conversion, and counts the same values as the read-back", async () => {
  const check = async (text, format) => {
    const stream = createAnalyser().read(text);
    const options = { format, reader: "go", answers: { all: "text" } } as const;
    for (const index of stream.documents.keys()) {
      const { values } = stream.readBack(index, options);
      expect(await secondReading(stream.converted(index, options))).toEqual({
        values,
        mismatches: [],
      });
    }
  };
  await fc.assert(fc.asyncProperty(messyManifests, fc.constantFrom(...FORMATS), check), runs(100));
});

test("a pause can end a long reading", async () => {
  const pause = vi.fn<() => Promise<void>>().mockRejectedValue(new Error("newer text"));
  await expect(secondReading(output("- a\n".repeat(5000), "a"), pause)).rejects.toThrow(
    "newer text",
  );
});

test("output that is too large has no result", async () => {
  expect(await secondReading({ text: "[]", links: new Int32Array(2_000_000) })).toBeUndefined();
});
