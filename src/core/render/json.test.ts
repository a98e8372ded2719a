import fc from "fast-check";
import { expect, test } from "vitest";
import { minifyJson } from "./json.ts";
import { layOut } from "./testing/convert.ts";

const json = (text: string) => layOut(text, "json");

test("indents and escapes as kubectl does, with integers exact", () => {
  expect(json("a: <&>\nb: [9007199254740993, 1.0, {}]\nNO: ~ # gone\n")).toBe(String.raw`{
    "a": "\u003c\u0026\u003e",
    "b": [
        9007199254740993,
        1,
        {}
    ],
    "NO": null
}
`);
});

test("escapes what a YAML reader would refuse or fold", () => {
  expect(json(String.raw`"\x7f\N\ufeff"`)).toBe(String.raw`"\u007f\u0085\ufeff"` + "\n");
});

test("several documents are a stream, without the empty ones", () => {
  const stream = json("a: 1\n---\n# empty\n---\nb: [2]\n");
  expect(minifyJson(stream)).toBe('{"a":1}\n{"b":[2]}');
});

test("minifying takes out every space but those in strings", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(minifyJson(JSON.stringify(value, null, 4) + "\n")).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 300, examples: [[{ 'a": ': ['": ', "\\"] }]] },
  );
});
