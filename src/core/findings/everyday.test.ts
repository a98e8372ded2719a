import { describe, expect, test } from "vitest";
import { applyEdits, createAnalyser } from "../index.ts";
import { groundTruthPath, readRows } from "../testing/fixtures.ts";
import { meaningOf } from "../testing/slips.ts";

const cases = readRows(groundTruthPath("everyday.jsonl")).filter(({ group }) => group === "edits");

const filledIn = (text: string) => text.replace(/\$\{\w+\}/g, "3");

describe.each(cases)("$name", ({ files, mended, convertsTo, untouched }) => {
  const [name, text] = Object.entries<string>(files)[0]!;
  const stream = createAnalyser().read(text, { name });
  const fixed = () => applyEdits(text, stream.fixAll({}));
  const converted = () =>
    stream.documents.map((_, index) =>
      stream.converted(index, { format: "kyaml", reader: "go", answers: {} }),
    );
  const kyaml = () =>
    converted()
      .map((part) => part.text)
      .join("");

  if (mended) {
    test("is mended by Fix all or, with no schema, by its first suggestion", () => {
      const [fix] = stream.analysis(0).findings.flatMap(({ fixes }) => fixes);
      expect(meaningOf(applyEdits(text, fix!.edits))).toBe(meaningOf(mended));
      expect(fixed()).toBe(fix!.sure ? applyEdits(text, fix!.edits) : text);
    });
    return;
  }

  test("is left alone by Fix all", () => expect(fixed()).toBe(text));

  if (untouched) test("is known to be encrypted", () => expect(stream.role(0)).toBe("encrypted"));
  else if (convertsTo) test("converts", () => expect(kyaml()).toMatch(new RegExp(convertsTo)));
  else {
    test("keeps its meaning in KYAML, or is not converted", () => {
      const isRefused = converted().some(
        ({ losses, questions }) => losses.length + questions.length > 0,
      );
      expect(meaningOf(filledIn(isRefused ? text : kyaml()))).toBe(meaningOf(filledIn(text)));
    });
  }
});
