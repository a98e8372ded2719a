import { expect, test } from "vitest";
import { layOut } from "./testing/convert.ts";

const yaml = (text: string) => layOut(text, "yaml");
const spelled = (value: string) => yaml(`k: ${JSON.stringify(value)}`).slice(3, -1);

const MANIFEST = `# Licence

apiVersion: v1
kind: Pod
metadata: # who
  labels: {}
spec:
  containers:
  # the only one
  - name: main # beside
    args:
    - --port=80
    - - nested
      - []
    - | # script
      one
        two
    # closing
---
b: 1
`;

test("writes as kubectl does, and leaves such a text as it is", () => {
  expect(yaml(MANIFEST)).toBe(MANIFEST);
});

test("brings KYAML back with its comments", () => {
  expect(yaml(layOut(MANIFEST, "kyaml"))).toBe(MANIFEST.replace("\n\n", "\n"));
});

test("keeps the blank lines around comments, and a header above the first marker", () => {
  const text = "# header\n---\na: 1\n\n# about b\n\nb: 2\n";
  expect(yaml(text)).toBe(text);
});

test.each(["nginx:1.27", "a#b", "-x", "1.2.3", "two words", "a, [b]", "é✓"])(
  "%j is bare",
  (text) => {
    expect(spelled(text)).toBe(text);
  },
);

test.each(
  [
    ["", "NO", "y", "~", "010", "1e3", "22:22", "2024-01-01", "0o17", "=", "<<"],
    ["a: b", "a #b", "a:", " a", "- a", "-", "*", "@a", "---", "a {{ b }}"],
  ].flat(),
)("%j is quoted", (text) => {
  expect(spelled(text)).toBe(JSON.stringify(text));
});

test.each([
  ["a\nb\n", "|\n  a\n  b"],
  ["a\n\n---\nb", "|-\n  a\n\n  ---\n  b"],
  ["a\n\n", "|+\n  a\n"],
  [" a\nb\n", "|2\n   a\n  b"],
  ["\ta\n", "|2\n  \ta"],
  ["a\r\nb", String.raw`"a\r\nb"`],
  ["a\n\u2028\x85\ufeff", String.raw`"a\n\L\N\ufeff"`],
  ["a\n ", String.raw`"a\n "`],
  ["\n", String.raw`"\n"`],
])("the text %j is a literal block only if that is safe", (text, expected) => {
  const source = JSON.stringify(text).replace(
    /[^ -~]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  expect(yaml(`k: ${source}`)).toBe(`k: ${expected}\n`);
});

test("text stays quoted before a comment that could be taken for its end", () => {
  expect(yaml('a: "build" #42\nb: "build" # 42\n')).toBe('a: "build" #42\nb: build # 42\n');
});

test("no blank line is added to a block that keeps its own", () => {
  expect(yaml('a: "x\\n\\n"\n\n# c\nb: 1\n')).toBe("a: |+\n  x\n\n# c\nb: 1\n");
});

test("a stream never starts with a brace, which kubectl would take for JSON", () => {
  expect(yaml("---\n{}\n---\na: 1\n")).toBe("---\n{}\n---\na: 1\n");
});
