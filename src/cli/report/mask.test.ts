import fc from "fast-check";
import { expect, it } from "vitest";
import { Mask } from "./mask.ts";

const maskOf = (text) =>
  new Mask(
    text,
    [...text.matchAll(/[A-Z]+/g)].map(({ 0: word, index }) => ({
      from: index,
      to: index + word.length,
    })),
  );

it("masks a secret once, however the line is cut into pieces", () => {
  const pieces = fc.array(fc.stringMatching(/^[abXY]{0,4}$/), { minLength: 1, maxLength: 5 });
  const property = fc.property(pieces, (parts) => {
    const mask = maskOf(parts.join(""));
    let at = 0;
    const shown = parts.map((part) => mask.slice({ from: at, to: (at += part.length) }, 0));
    expect(shown.join("")).toBe(parts.join("").replace(/[A-Z]+/g, "********"));
  });
  fc.assert(property, { seed: 1 });
});

it("masks the part of a secret that starts before an excerpt", () => {
  expect(maskOf("a SECRET b").slice({ from: 4, to: 10 })).toBe("******** b");
});

it("finds a secret's words in a sentence about the same document only", () => {
  const mask = maskOf("a SECRET b other");
  expect(mask.isQuotedIn("it was SECRET.", { from: 0, to: 10 })).toBe(true);
  expect(mask.isQuotedIn("it was other.", { from: 0, to: 10 })).toBe(false);
  expect(mask.isQuotedIn("it was SECRET.", { from: 10, to: 16 })).toBe(false);
});

it("takes no word for a secret's that the document also shows", () => {
  const text = "charts/key charts";
  const sentence = "missing in charts/";
  const whole = { from: 0, to: text.length };
  expect(new Mask(text, [{ from: 0, to: 10 }]).isQuotedIn(sentence, whole)).toBe(false);
  expect(new Mask(text, [whole]).isQuotedIn(sentence, whole)).toBe(true);
});
