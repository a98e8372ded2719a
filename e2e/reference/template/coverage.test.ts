import { expect, test } from "vitest";
import { readRecording } from "../recordings.ts";
import { MODELLED_NAMES } from "./function-cases.ts";
import { chartOf, functionsSuite, languageSuite, render, type TemplateRow } from "./suites.ts";

const rows = [languageSuite, functionsSuite].flatMap(readRecording) as TemplateRow[];
const printed = rows.filter((row) => "output" in row).map(({ template }) => template);
const rendered = printed.filter((template) => render(chartOf(new Map([[0, template]]))).complete);

test("nearly all that Helm renders is compared, and not just named as not modelled", () => {
  expect(rendered.length / printed.length).toBeGreaterThan(0.95);
});

test("each modelled function that can give a result has a recorded one", () => {
  const used = new Set(rendered.flatMap((template) => template.match(/\w+/g)));
  expect(MODELLED_NAMES.filter((name) => !used.has(name))).toEqual(["fail"]);
});
