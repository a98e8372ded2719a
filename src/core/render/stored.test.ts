import { describe, expect, test } from "vitest";
import { overriddenByLater, readAll } from "../readers/index.ts";
import type { Reader } from "../readers/types.ts";
import { renderStored } from "./stored.ts";
import { typedDocuments } from "./testing/convert.ts";
import { MARK_KINDS } from "./types.ts";

/** The first document's view, with each mark written as ‹kind text›. */
function stored(text: string, reader: Reader = "go") {
  const documents = typedDocuments(text);
  const later = reader === "helm" ? overriddenByLater(documents)[0] : undefined;
  const view = renderStored(documents[0]!, readAll(documents[0]!)[reader], {
    printed: reader === "helm",
    overriddenLater: later,
  });
  let shown = view.text;
  for (let at = view.marks.length - 5; at >= 0; at -= 5) {
    const [kind, from, to] = view.marks.subarray(at);
    shown = `${shown.slice(0, from)}‹${MARK_KINDS[kind!]} ${shown.slice(from, to)}›${shown.slice(to)}`;
  }
  return shown;
}

const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
const inConfigMap = (text: string, reader?: Reader) =>
  stored(HEAD + text, reader)
    .split("\n")
    .slice(3)
    .join("\n");

describe("each reader", () => {
  const DATA = "data:\n  # where\n  country: NO # Norway\n  home:\n  010: hello\n";
  test.each<[Reader, string, string, string]>([
    ["go", 'country: ‹changed "false"›', 'home: ‹changed ""›', '‹changed "8"›: "hello"'],
    ["apply", "country: ‹refused false›", "‹dropped home: null›", '‹changed "8"›: "hello"'],
    ["helm", "country: ‹changed false›", "home: ‹changed ›", '‹changed "8"›: hello'],
  ])("%s", (reader, ...lines) => {
    expect(inConfigMap(DATA, reader)).toBe(`data:\n\n  ${lines.join("\n  ")}\n`);
  });
});

test.each([
  ["brackets", "a: {b: [x, 31], c}\n", 'a: {b: ["x", 31], c: null}\n'],
  ["JSON", '{\n "a": ["\\u0041"]\n}', '{\n "a": ["A"]\n}'],
  ["tags and anchors", "&k a: [!!str &x 1, &y !!int 2]\n", 'a: ["1", 2]\n'],
  ["CRLF and a byte order mark", "\ufeffa:\r\n- x # c\r\n", 'a:\n- "x"\n'],
  [
    "a literal block",
    "a: | # c\n  x\n\n    y\n\nb: []\n",
    'a: \n  "x\\n\n   \\n\n     y\\n"\n\nb: []\n',
  ],
  ["folded text", "a: one two\n  three\nb: []\n", 'a: "one two \n  three"\nb: []\n'],
  ["a KYAML string", 'a: ["\\\n   x\\n\\\n   y\\\n  "]', 'a: ["\n   x\\n\n   y\n   "]'],
  ["a broken document", "a: [\n\nb", "\n\n"],
  ["ignored text", " a: []\nb: 1", " a: []\n‹ignored b: 1›"],
  ["a duplicate", "a:\n  b: 1\na: []\n", "‹overridden a:\n  b: 1›\na: []\n"],
  ["colliding keys", "y: []\non: 2\n", '‹overridden "true": []›\n‹changed "true"›: "2"\n'],
])("shows %s line for line", (_, text, expected) => {
  expect(stored(text)).toBe(expected);
});

test("marks the key of a collection or a field that is refused", () => {
  expect(inConfigMap("data:\n  a:\n  - x\nextra: 1\n", "create")).toBe(
    'data:\n  ‹refused a›:\n  - "x"\n‹refused extra›: 1\n',
  );
});

test("a refused item is marked as a whole, unless that would hide a mark inside it", () => {
  const items = "data: {}\nmetadata:\n  finalizers:\n  - a: b\n  - NO: b\n";
  expect(inConfigMap(items, "create")).toContain('- ‹refused a: "b"›\n  - ‹changed "false"›: "b"');
});

test("an alias shows what it brings, typed where it lands", () => {
  expect(stored("a: &x {k: 1.10, m: b}\nlabels: *x\nc:\n  <<: *x\n  k: 2\n").split("\n")).toEqual([
    expect.any(String),
    'labels: ‹changed {k: "1.1", m: "b"}›',
    "c:",
    '  <<: {m: "b"}',
    "  k: 2",
    "",
  ]);
});

test("what an alias brings is cut short", () => {
  const line = stored(`a: &x [${"word, ".repeat(500)}]\nb: *x\n`).split("\n")[1]!;
  expect(line).toMatch(/^b: \["word", .{60,70}…$/);
});

test("helm marks what a later document overrides", () => {
  expect(stored("a: {b: x, c: z}\n---\na: {b: 2}\n", "helm")).toBe(
    "a: {‹overridden b: x›, c: z}\n",
  );
});

test("a value that syntax has cut is marked, with all that was written as its source", () => {
  const typed = typedDocuments("a: build #42\n")[0]!;
  const { text, marks } = renderStored(typed, readAll(typed).go);
  expect(text).toBe('a: "build"\n');
  expect([...marks]).toEqual([MARK_KINDS.indexOf("changed"), 3, 10, 3, 12]);
});

test("a reader with no answer shows blank lines", () => {
  expect(stored("a: 1\nb: 2\n", "apply")).toBe("\n\n");
});
