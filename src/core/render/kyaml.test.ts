import { describe, expect, test } from "vitest";
import { layOut } from "./testing/convert.ts";

const kyaml = (text: string) => layOut(text, "kyaml");
/** The lines between the outer braces, without their indent. */
const inside = (text: string) =>
  kyaml(text)
    .split("\n")
    .slice(2, -2)
    .map((line) => line.slice(2));

describe("values", () => {
  test.each([
    ["yes", "true"],
    ["Off", "false"],
    ["~", "null"],
    ["", "null"],
    ["0x1F", "31"],
    ["010", "8"],
    ["86_400", "86400"],
    ["1e9", "1000000000"],
    ["1e-7", "1.0e-7"],
    ["1234e56", "1.234e+59"],
    [".5", "0.5"],
    ["1.0", "1.0"],
    ["1.50e+3", "1.50e+3"],
    ["-0.0", "-0.0"],
    ["18446744073709551615", "18446744073709551615"],
    ["-.Inf", "-.inf"],
    ["22:22", '"22:22"'],
    ["!!str 7", '"7"'],
    ["!!binary aGk=", '"hi"'],
  ])("%j is written %s", (written, printed) => {
    expect(inside(`a: ${written}\n`)).toEqual([`a: ${printed},`]);
  });

  test("a line that starts with a no-break space is not mangled", () => {
    expect(inside(String.raw`a: "\_x\n"`)).toEqual(['a: "\\', String.raw`   \_x\n` + "\\", '  ",']);
  });

  test("half a surrogate pair, which go-yaml cannot read, becomes U+FFFD", () => {
    expect(inside(String.raw`{"a": "\ud800"}`)).toEqual(['a: "\ufffd",']);
  });
});

describe("keys", () => {
  test.each(["NO", "010", "y", "1e999", "2024-13-45", "e3"])("%s is quoted as written", (key) => {
    expect(inside(`${key}: 1\n`)).toEqual([`"${key}": 1,`]);
  });

  test("keys that collide only once coerced are all printed", () => {
    expect(inside("y: 1\non: 2\ny: 3\nyes: 4\n")).toEqual(['"on": 2,', '"y": 3,', '"yes": 4,']);
  });

  test("of true duplicates the last is printed, and the comments of both", () => {
    expect(inside("a: 1 # one\na: 2 # two\n")).toEqual(["# one", "a: 2, # two"]);
  });
});

describe("aliases", () => {
  test("a copy is indented like any value and repeats no comment", () => {
    expect(inside("a: &x\n  k: 1 # once\nb: *x # alias\n")).toEqual(
      [
        ["a: {", "  k: 1, # once", "},"],
        ["b: {", "  k: 1,", "}, # alias"],
      ].flat(),
    );
  });

  test("<< is expanded where it stands, and overrides the key above it", () => {
    expect(inside("a: &x {k: 1}\nb:\n  k: 2\n  # merge\n  <<: *x\n  m: 3\n").slice(3)).toEqual(
      [["b: {", "  # merge", "  k: 1,", "  m: 3,", "},"]].flat(),
    );
  });
});

describe("comments that the official encoder loses", () => {
  test.each([
    ["after an opening bracket", "a: [ # c\n 1]", ["a: [", "  # c", "  1,", "],"]],
    ["inside an empty map", "a: {\n # c\n}", ["a: {", "  # c", "},"]],
    ["beside both key and value", "a: # k\n  1 # v", ["# k", "a: 1, # v"]],
    ["after an anchor", "a: &x # c\n  - 1", ["a: [", "  1,", "], # c"]],
  ])("%s", (_, text, lines) => {
    expect(inside(text)).toEqual(lines);
  });

  test("in a file with nothing else", () => {
    expect(kyaml("# a\n\n# b")).toBe("# a\n\n# b\n");
  });
});

test("a comment on a `---` line stays a comment, whatever it holds", () => {
  expect(kyaml("1\n--- # a\x85b\rc\n2\n")).toBe("---\n1\n---\n# a b c\n2\n");
});

test("a broken document gives no text, and its neighbours do", () => {
  expect(kyaml("a: [\n---\n1\n")).toBe("---\n1\n");
  expect(kyaml("")).toBe("");
});

describe("an editor's modeline stays above the root", () => {
  const MODELINE = "# yaml-language-server: $schema=./a.json";
  test.each([
    ["below ---", `---\n${MODELINE}\n# b\na: 1\n`],
    ["above ---", `${MODELINE}\n---\n# b\na: 1\n`],
    ["with no ---", `${MODELINE}\n# b\na: 1\n`],
    ["before a blank line", `---\n${MODELINE}\n\n# b\na: 1\n`],
  ])("%s", (_, text) => {
    const expected = `---\n${MODELINE}\n{\n  # b\n  a: 1,\n}\n`;
    expect([kyaml(text), kyaml(expected)]).toEqual([expected, expected]);
  });

  test("with the comments above it, in every document", () => {
    const converted = `---\n# c\n${MODELINE}\n[\n  1,\n]\n`;
    expect(kyaml(`---\n# c\n${MODELINE}\n- 1\n`.repeat(2))).toBe(converted.repeat(2));
  });
});
