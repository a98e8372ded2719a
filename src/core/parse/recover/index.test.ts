import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damage, fixtureTexts, runs } from "../../testing/mutations.ts";
import { parseStream, plainValue } from "../testing/read.ts";

const parse = (text) => parseStream(text).at(-1)!;
const lineOf = (text, { from }) => text.slice(0, from).split("\n").length;
const later = (text) =>
  parse(text).laterProblems!.map((each) => `${lineOf(text, each)} ${each.code}`);

describe("the recovered tree", () => {
  test.each([
    ["a value that starts no token", "a: @x # c\nb: 1", { a: "@x", b: 1 }],
    ["a second colon", "a: x: y\nb: 1", { a: "x: y", b: 1 }],
    ["an open quote", 'a: "x\nb: "y"', { a: '"x', b: "y" }],
    ["an open bracket", "a: [x, y\nb: [1]", { a: "[x, y", b: [1] }],
    ["a template", "a: {{ .x }}-y\nb: 1", { a: "{{ .x }}-y", b: 1 }],
    ["an unknown alias", "a: *x\nb: 1", { a: "*x", b: 1 }],
    ["a key that starts no token", "a:\n  *.x: 1\n  b: 2", { a: { "*.x": 1, b: 2 } }],
    ["a lost colon", "a: 1\nb\n  c: 2", { a: 1, b: { c: 2 } }],
    ["a lost colon on a first key", "- a x\n  b: 1", [{ "a x": null, b: 1 }]],
    ["a prompt", "$ cat a.yaml\na: 1", { "$ cat a.yaml": null, a: 1 }],
    ["a line too deep", "a:\n  b: 1\n    c: 2\n  d: 3", { a: { b: 1, c: 2, d: 3 } }],
    ["a first line too deep", "a:\n   b: 1\n  c: 2\nd: 3", { a: { b: 1, c: 2 }, d: 3 }],
    ["tabs", "a:\n\tb:\n\t\t- 1\n\tc: 2", { a: { b: [1], c: 2 } }],
    ["a dash among keys", "a: 1\n- b\nc: 2", { a: 1, "": ["b"], c: 2 }],
    ["a lost comma", '---\n{\n  a: 1\n  b: ["x"],\n}', { a: 1, b: ["x"] }],
    ["a lost bracket", "a: [\n  x,\n  z,\nb: 1", { a: ["x", "z"], b: 1 }],
    ["an anchor above the fault", "a: &x 1\nb: @\nc: *x", { a: 1, b: "@", c: 1 }],
    ["text after ---", "a: 1\n--- b: 2", { b: 2 }],
    ["broken JSON", '{}{}{"a": b}', { a: "b" }],
  ])("goes on past %s", (_, text, value) => {
    const { root, recovered } = parse(text);
    expect([root, plainValue(recovered!)]).toEqual([undefined, value]);
  });

  test("has the text's own offsets and comments, and says where it is a guess", () => {
    const text = "a: 1\r\nb: @x\r\nc: NO # d\r\n";
    const { recovered, guessed, comments }: any = parse(text);
    const written = [recovered.pairs[2].value, ...guessed, ...comments].map(({ from, to }) =>
      text.slice(from, to),
    );
    expect(written).toEqual(["NO", "b: @x", "# d"]);
  });
});

describe("later problems", () => {
  test("each mistake shows at once", () => {
    const text = [
      "a: @x",
      "b: c: d",
      'e: "\\d"',
      "f:",
      "  g: 1",
      "   h: 2",
      "i: *j",
      "i2: 1",
      "k 1",
      "l: - m",
      "n:",
      "\to: 1",
      "p: 'q",
    ].join("\n");
    expect(later(text)).toEqual([
      "2 mapping-value-not-allowed",
      "3 bad-escape",
      "6 mapping-value-not-allowed",
      "7 unknown-anchor",
      "9 expected-colon",
      "10 list-item-not-allowed",
      "12 tab",
      "13 unclosed-quote",
    ]);
  });

  test("so does each lost comma", () => {
    expect(later('---\n{\n  a: "x"\n  b: "y"\n  c: 1,\n}')).toEqual(["5 expected-comma"]);
  });

  test("one that go-yaml would meet only when it decodes may lie above the first", () => {
    expect(later("a: !!int x\nb: @")).toEqual(["1 value-does-not-fit-tag"]);
  });

  test.each([
    ["a quote that closes on a later value", 'a: "x\nb: "y"\nc: "z"'],
    ["a key that lost its indent", "a:\n  b:\n    c: 1\nd: 2\n    e: 3\n  f: 4"],
    ["an item that slipped", "a:\n   - b: 1\n    c: 2\n  - b: 3\n    c: 4"],
    ["block text that is not indented", "a: |\nx y\nz: w: v\nu"],
    ["prose", "a: 1\nthis is\nnot\nYAML\nb: 2"],
    ["a file of tabs", "a:\n\tb: 1\n\tc:\n\t\td: 2"],
    ["one anchor that is missing twice", "a: *x\nb: *x"],
    ["an anchor in broken text", "a: [&x 1\nb: *x"],
    ["a lost opening brace", '  a: "x",\n  b: "y",\n}'],
    ["text that go-yaml never reads", "a: @\n...\nb: @"],
    ["brackets that go on at any indent", "a: @\nb: {\nc: 1\n}"],
  ])("%s has no echo", (_, text) => {
    expect(later(text)).toEqual([]);
  });

  test("there are at most a hundred", () => {
    expect(later("a: @\n".repeat(500)).length).toBeLessThanOrEqual(100);
  });
});

test("damaged text gives a tree, with spans in order and within the text", () => {
  const check = (start, slips) => {
    for (const { text, problem, recovered, guessed = [], laterProblems = [] } of parseStream(
      slips.reduce((all, slip) => slip(all), start),
    )) {
      if (problem && /^\w+:/m.test(text)) expect(recovered, JSON.stringify(text)).toBeDefined();
      const ends = [0, ...guessed.flatMap(({ from, to }) => [from, to]), text.length];
      expect(ends).toEqual(ends.toSorted((a, b) => a - b));
      for (const { from, to } of laterProblems) expect(from <= to && to <= text.length).toBe(true);
    }
  };
  fc.assert(fc.property(fixtureTexts, fc.array(damage, { maxLength: 5 }), check), runs(3000));
});
