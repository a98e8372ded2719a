import { expect, test } from "vitest";
import { parseDocument, type ScalarNode } from "../parse/index.ts";
import { originOf } from "../text/source-map.ts";
import { applyEdits } from "../text/span.ts";
import { editsInBlock, scalarMap } from "./scalar-map.ts";

function valueIn(source: string): ScalarNode {
  const { root } = parseDocument(source, "yaml") as any;
  return root.entries[0].value;
}

test.each([
  ["a literal block", "k: |\n  a:\n    a: here\n\n  b: 1\n"],
  ["a block with CRLF", "k: |-\r\n  a:\r\n    a: here\r\n"],
  ["a folded block", "k: > # here not\n  a a\n  here\n"],
  ["escapes", String.raw`k: "a:\n  \"\u00e9\": here\n"`],
  ["single quotes", "k: 'it''s\n  here'"],
])("finds the origin of a word in %s", (_, source) => {
  const node = valueIn(source);
  const from = node.text.indexOf("here");
  const at = source.lastIndexOf("here");
  expect(originOf(scalarMap(node, source), { from, to: from + 4 })).toEqual({
    from: at,
    to: at + 4,
  });
});

test.each(["\n", "\r\n"])("an edit inside a block gives the edited text, with %j", (ending) => {
  const source = "k: |\n  a:\n    b: 1\n  c: 2\nl: 3\n".replaceAll("\n", ending);
  const node = valueIn(source);
  const edits = [
    { from: 3, to: 5, insert: "" },
    { from: 9, to: 11, insert: "\nd:\n  e" },
  ];
  const outer = editsInBlock(edits, node, scalarMap(node, source), source);
  expect(valueIn(applyEdits(source, outer!)).text).toBe(applyEdits(node.text, edits));
});

test("quoted text takes no edit", () => {
  const source = 'k: "a: NO"';
  const node = valueIn(source);
  const edit = { from: 3, to: 5, insert: '"NO"' };
  expect(editsInBlock([edit], node, scalarMap(node, source), source)).toBeUndefined();
});
