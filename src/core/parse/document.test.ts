import { describe, expect, test } from "vitest";
import { parseStream } from "./testing/read.ts";

const parse = (text): any => parseStream(text).at(-1);
const at = (text, span) => span && text.slice(span.from, span.to);

describe.each([
  ["LF", (text) => text],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text) => `\ufeff${text}`],
])("spans with %s", (_, saved) => {
  test.each([
    ["a: &x !t 'b' # c\n", "'b'"],
    ["a: b\n  c\n\nd: 1\n", "b\n  c"],
    ["a: |- # c\n  b\n\nd: 1\n", "|- # c\n  b"],
    ["a: |+\n  b\n\nd: 1\n", "|+\n  b\n"],
    ["a: >\nd: 1\n", ">"],
    ["a: [b,\nc ] # c\n", "[b,\nc ]"],
    ["a: !t\n  &x b: 1\n  c:\n# c\n", "&x b: 1\n  c:"],
    ["a:\n- b\n-   c\nd: 1", "- b\n-   c"],
    ['{"a": [1,\n2] }', "[1,\n2]"],
  ])("the first value of %j is %j", (written, value) => {
    const text = saved(written);
    expect(at(text, parse(text).root.pairs[0].value).replaceAll("\r", "")).toBe(value);
  });

  test("comments are found wherever they stand, and nowhere else", () => {
    const text = saved("--- #1\n#2\na: | #3\n  # text\n #4\nb: [ #5\n c#d, '#']#6\n...\n#7");
    const comments = parse(text).comments.map((span) => at(text, span));
    expect(comments).toEqual(["#1", "#2", "#3", "#4", "#5", "#6", "#7"]);
  });
});

test("a missing value lies just after its indicator or properties", () => {
  const spans = parse("a:  \nb: &x \nc: {d}").root.pairs.map(
    ({ value }) => value.pairs?.[0].value ?? value,
  );
  expect(spans.map(({ from, to }) => [from, to])).toEqual([
    [2, 2],
    [10, 10],
    [17, 17],
  ]);
});

test("the first anchor is noted, and an ampersand in text is none", () => {
  const text = "a: b & c\n&d e: &f g";
  expect([at(text, parse(text).firstAnchor), parse("a: b &c").firstAnchor]).toEqual([
    "&d",
    undefined,
  ]);
});

test("a document of comments has no root, and one of null has", () => {
  expect(parse("---\n# c\n").root).toBeUndefined();
  expect(parse("~").root).toMatchObject({ kind: "scalar", value: null });
});

test.each([
  ["  a: 1\nb: 2 # c\n\n", "b: 2 # c"],
  ["a: 1\n... # c\nb: 2\n", "b: 2"],
  ["a: 1\n...\n# c\n", undefined],
])("of %j go-yaml ignores %j", (text, ignored) => {
  expect(at(text, parse(text).ignored)).toBe(ignored);
});

// The fault is between « and ».
test.each([
  ["a: 1\n--- «b: 2»\n", "separator-content"],
  ["a:\r\n«\t»b: 1", "tab"],
  ["a: 1\n  «\x1b»[0m", "control-character"],
  ["a: «@»b", "reserved-character"],
  ["a: «*».example.com", "bad-anchor-name"],
  ["a: &b«😀» 1", "bad-anchor-name"],
  ["a: «*b»", "unknown-anchor"],
  ["a: &b [«*b»]", "anchor-contains-itself"],
  ["a: «!b!c» d", "bad-tag"],
  ["a: «!!int b»", "value-does-not-fit-tag"],
  ['a: "C:«\\d»ata"', "bad-escape"],
  ['a: «"»b\nc: 1\n', "unclosed-quote"],
  ["a: >«=»1.0", "bad-block-header"],
  ["«%YAML 1.2»\n", "bad-directive"],
  ["a: 1\n  b«:» 2", "mapping-value-not-allowed"],
  ["a: «-» b", "list-item-not-allowed"],
  ["a: 1\n«b=2»\n\nc: 3", "expected-colon"],
  ["a:\n    b: 1\n  «c»: 2", "expected-key"],
  ["- a\n«b»: 1", "expected-list-item"],
  ["a: «[»b,\n c", "expected-comma"],
  ["a: [b,«,» c]", "expected-value"],
  ["a: {«{ .Values.b }»}", "collection-as-key"],
  ["a: 1\n«null»: 2", "unsupported-key"],
  ["<<: [{}, «b»]", "bad-merge"],
  ['{}{}{"a": «b»}', "bad-json"],
])("%j is refused as %s", (marked, code) => {
  const stream = marked.replace(/[«»]/g, "");
  const { text, problem, root } = parse(stream);
  const from = marked.indexOf("«") - (stream.length - text.length);
  expect(problem).toMatchObject({ code, from, to: from + /«(.*)»/.exec(marked)[1].length });
  expect(root).toBeUndefined();
});

describe("entries", () => {
  const listed = (map) =>
    map.entries.map(({ keyText, value, mergedBy, overriddenBy }) =>
      [
        mergedBy && "<<",
        `${keyText}=${value.text}`,
        overriddenBy && `->${overriddenBy.value.text}`,
      ].join(""),
    );

  test("keys collide by the name that they are stored under, and the last wins", () => {
    const { root } = parse("y: 1\non: 2\nb: 3\nYES: 4");
    expect(listed(root)).toEqual(["y=1->4", "on=2->4", "b=3", "YES=4"]);
    expect(root.entries[0].name).toBe("true");
  });

  test("a merge overrides the keys above it, and its first map wins", () => {
    const { root } = parse("a: 1\n<<: [{a: 2, b: 3}, {a: 4}]\nb: 5");
    expect(listed(root)).toEqual(["a=1->2", "<<a=2", "<<b=3->5", "<<a=4->2", "b=5"]);
    expect(root.pairs).toHaveLength(3);
  });

  test("overriding a merged key leaves the anchored map as it was", () => {
    const [base, user] = parse("- &m {a: 1}\n- {<<: *m, a: 2}").root.items;
    expect([listed(base), listed(user)]).toEqual([["a=1"], ["<<a=1->2", "a=2"]]);
  });
});
