import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { groundTruthPath, readRows } from "../testing/fixtures.ts";
import { runs } from "../testing/mutations.ts";
import { splitStream } from "./index.ts";
import { parseStream } from "./testing/read.ts";

const parse = (text) => parseStream(text).at(-1)!;
const nested = (levels, inner = "") => "[".repeat(levels) + inner + "]".repeat(levels);
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

test.each([
  ["brackets", nested],
  ["dashes", (levels) => "- ".repeat(levels)],
  ["keys", (levels) => lines(levels, (index) => `${" ".repeat(index)}a:`)],
  ["JSON", (levels) => `{"a": ${nested(levels - 1)}}`],
  ["pairs in brackets", (levels) => nested(levels - 1, "a: b")],
  ["an alias", (levels) => `a: &a ${nested(100)}\nb: ${nested(levels - 101, "*a")}`],
])("nesting by %s is read up to the limit and no further", (_, text) => {
  expect(parse(text(LIMITS.nesting)).problem).toBeUndefined();
  expect(parse(text(LIMITS.nesting + 1)).problem).toMatchObject({ code: "too-deep" });
});

test.each(["[", "- ", "? ", '{"a":', "{}{}["])(
  "10 MB of %j does not overflow the stack",
  (start) => {
    const unit = start.replace("{}{}", "");
    expect(parse(start + unit.repeat(1e7 / unit.length)).problem?.code).toBe("too-deep");
  },
);

test.each([
  ["YAML", (items) => `a: [${"~,".repeat(items - 1)}~]`],
  ["JSON", (items) => `{"a": [${'"",'.repeat(items - 1)}""]}`],
])("%s is read up to two million keys and values", { timeout: 60_000 }, (_, text) => {
  expect(parse(text(2_000_000 - 2)).problem).toBeUndefined();
  expect(parse(text(2_000_000 - 1)).problem).toMatchObject({
    code: "too-many-values",
    paraphrased: true,
  });
});

test("expansion counts what aliases add, through other aliases too", () => {
  expect(parse("a: &a [xy, z]\nb: &b [*a]\nc: *b").expansion).toEqual({ values: 8, characters: 6 });
});

test("go-yaml's own refusal of excessive aliasing comes first", () => {
  const bomb = `a: &0 {k: v}\n${lines(60, (n) => `a${n}: &${n + 1} {<<: [*${n}, *${n}]}`)}`;
  expect(parse(bomb).problem?.message).toBe("yaml: document contains excessive aliasing");
});

test.each([
  ["values", `a: &a [${"1,".repeat(30_000)}]\nb: [${"*a,".repeat(17)}]`],
  ["characters", `a: &a ${"x".repeat(1_000_000)}\nb: [${"*a,".repeat(11)}]`],
])("aliases that add too many %s are refused in our own words", (unit, text) => {
  const { problem } = parse(text);
  expect(problem).toMatchObject({ code: "too-many-aliases", paraphrased: true });
  expect(problem?.message).toContain(unit);
});

function expectWithin(node, outer) {
  expect(outer.from <= node.from && node.from <= node.to && node.to <= outer.to).toBe(true);
  const children = node.items ?? node.pairs?.flatMap(({ key, value }) => [key, value]) ?? [];
  let from = node.from;
  for (const child of children) {
    expectWithin(child, { from, to: node.to });
    from = child.to;
  }
}

test("mutated text never throws, and every span lies in order within it", () => {
  const texts = readRows(groundTruthPath("syntax.jsonl")).map(({ yaml }) => yaml);
  const mark = fc.constantFrom(
    ..."\n\r\t :-?,[]{}#&*!|>'\"%\\\0\x02\x18\x1f\x85\u2028\ufeff\ud83d".split(""),
  );
  const slips = fc.array(
    fc.tuple(fc.nat(99), fc.nat(2), fc.oneof(mark, fc.constantFrom(...texts))),
    { maxLength: 4 },
  );
  const check = (start, changes) => {
    let text = start;
    for (const [at, cut, added] of changes) text = text.slice(0, at) + added + text.slice(at + cut);
    expect(
      splitStream(text)
        .map(({ from, to }) => text.slice(from, to))
        .join(""),
    ).toBe(text);
    for (const { text: own, root, problem, ignored, comments } of parseStream(text)) {
      for (const span of [root, problem, ignored])
        if (span) expectWithin(span, { from: 0, to: own.length });
      for (const { from, to } of comments) expect(own.slice(from, to)).toMatch(/^#[^\n]*$/);
    }
  };
  fc.assert(fc.property(fc.constantFrom(...texts), slips, check), runs(3000));
});
