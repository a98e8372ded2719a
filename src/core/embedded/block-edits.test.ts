import { expect, test } from "vitest";
import { parseDocument, scalarSourceMap, type ScalarNode } from "../parse/index.ts";
import { applyEdits } from "../text/span.ts";
import { editsInBlock } from "./block-edits.ts";

function valueIn(source: string): ScalarNode {
  const { root } = parseDocument(source, "yaml") as any;
  return root.entries[0].value;
}

test.each(["\n", "\r\n"])("an edit inside a block gives the edited text, with %j", (ending) => {
  const source = "k: |\n  a:\n    b: 1\n  c: 2\nl: 3\n".replaceAll("\n", ending);
  const node = valueIn(source);
  const edits = [
    { from: 3, to: 5, insert: "" },
    { from: 9, to: 11, insert: "\nd:\n  e" },
  ];
  const outer = editsInBlock(edits, node, scalarSourceMap(source, node), source);
  expect(valueIn(applyEdits(source, outer!)).text).toBe(applyEdits(node.text, edits));
});

test("quoted text takes no edit", () => {
  const source = 'k: "a: NO"';
  const node = valueIn(source);
  const edit = { from: 3, to: 5, insert: '"NO"' };
  expect(editsInBlock([edit], node, scalarSourceMap(source, node), source)).toBeUndefined();
});
