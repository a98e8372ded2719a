import fc from "fast-check";
import { expect, test } from "vitest";
import { originOf } from "../text/source-map.ts";
import { scalarSourceMap } from "./index.ts";
import { parseStream } from "./testing/read.ts";

const valueOf = (text) => (parseStream(text)[0]!.root as any)?.pairs?.[0].value;

test.each([
  ["a: x\n  y WORD\n", "WORD"],
  ["a: 'it''s\n\n  WORD'\n", "WORD"],
  ['a: "\\n \\U0001F600\\\n  \\ W\\x4fRD"\n', "W\\x4fRD"],
  ['{"a": "\\ud83d\\ude00\\/WORD"}', "WORD"],
  ["a: | # WORD\r\n\r\n  x:\r\n    WORD\r\n", "WORD"],
  ["a: >-\n  x\n  y\n\n  WORD", "WORD"],
])("in %j the word comes from %j", (text, written) => {
  const node = valueOf(text);
  const at = node.text.indexOf("WORD");
  const from = text.lastIndexOf(written);
  expect(originOf(scalarSourceMap(text, node), { from: at, to: at + 4 })).toEqual({
    from,
    to: from + written.length,
  });
});

test("the runs tile the text, and the verbatim ones are the document's own characters", () => {
  const piece = fc.constantFrom(
    "x",
    "y z",
    " ",
    "\t",
    "\n  ",
    "\n    ",
    "\r\n  ",
    "\n\n  ",
    "\u2028  ",
    "''",
    "\\n",
    "\\ ",
    "\\\n  ",
    "\\u00e9",
    "😀",
  );
  const style = fc.constantFrom(["w", ""], ["'", "'"], ['"', '"'], ["|\n  ", ""], [">+\n  ", "\n"]);
  const check = ([opening, closing], pieces) => {
    const text = `a: ${opening}${pieces.join("")}${closing}`;
    const node = valueOf(text);
    fc.pre(node !== undefined);
    const map = scalarSourceMap(text, node);
    expect([0, ...map.map(({ to }) => to)]).toEqual([
      ...map.map(({ from }) => from),
      node.text.length,
    ]);
    for (const { from, to, origin, verbatim } of map) {
      if (verbatim) expect(text.slice(origin.from, origin.to)).toBe(node.text.slice(from, to));
    }
  };
  fc.assert(fc.property(style, fc.array(piece), check), { seed: 1, numRuns: 3000 });
});
