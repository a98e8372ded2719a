import { describe, expect, test } from "vitest";
import { renderDocument } from "./document.ts";
import { readBack } from "./read-back.ts";
import { layOut, typedDocuments } from "./testing/convert.ts";
import { FORMATS, type Format, type Meant } from "./types.ts";

const ALONE = { first: true, last: true };

/** Converts a map whose first value was meant otherwise. */
function convert(text: string, format: Format, meant?: Meant) {
  const typed = typedDocuments(text)[0]!;
  const place = typed.root!.children[0]!;
  const meaning = new Map(meant && [[place, meant]]);
  const rendered = renderDocument(typed, meaning, format, ALONE);
  const check = (output: string) => readBack(typed, meaning, format, output, ALONE);
  return { ...rendered, span: rendered.spanOf(place), check };
}

describe("a meaning", () => {
  test.each<[string, Meant, string]>([
    ["a: NO\n", { value: "NO" }, 'a: "NO"\n'],
    ["a: 0644\n", { value: 420n, comment: "# 0644" }, "a: 420 # 0644\n"],
    ["a: 0644 # mine\n", { value: 420n, comment: "# 0644" }, "# mine\na: 420 # 0644\n"],
    ["a: build #42\n", { value: "build #42", absorbsCommentAt: 9 }, 'a: "build #42"\n'],
    ["a: [x, y] # c\n", { value: "[x, y]" }, 'a: "[x, y]" # c\n'],
    ["- done: # c\n- b\n", { value: "done:" }, '- "done:" # c\n- b\n'],
  ])("replaces the value of %j", (text, meant, expected) => {
    expect(convert(text, "yaml", meant).text).toBe(expected);
    for (const format of FORMATS) {
      const { text: output, check } = convert(text, format, meant);
      expect(check(output).mismatches).toEqual([]);
    }
  });

  test.each(FORMATS)("has a span in %s", (format) => {
    const { text, span } = convert("a: ~\nb: 1\n", format, { value: "~" });
    expect(text.slice(span!.from, span!.to)).toBe('"~"');
  });
});

test("links lead from each key and scalar to its output, and from an alias to its copy", () => {
  const source = "NO: &x [010]\nb: *x\n";
  const { text, links } = convert(source, "kyaml");
  const pairs = Array.from({ length: links.length / 4 }, (_, at) => [
    source.slice(links[at * 4], links[at * 4 + 1]),
    text.slice(links[at * 4 + 2], links[at * 4 + 3]),
  ]);
  expect(pairs).toEqual([
    ["NO", '"NO"'],
    ["010", "8"],
    ["b", "b"],
    ["*x", "8"],
  ]);
});

test.each([1024, 1025, 5000])("a key of %i characters reads back in every format", (length) => {
  const text = `a: 1\n? ${"k".repeat(length)}\n: [1]\n`;
  for (const format of FORMATS) {
    const { text: output, check } = convert(text, format);
    expect(check(output)).toEqual({ values: 2, mismatches: [] });
    expect(layOut(output, format)).toBe(output);
  }
});

test.each([300_000, 2_000_000])("%i lines of text 190 levels down are past the limit", (lines) => {
  const source = `${"{a: ".repeat(190)}"${"\\n".repeat(lines)}"${"}".repeat(190)}\n`;
  const { text, check } = convert(source, "kyaml");
  expect(text).toBe("");
  expect(check(text).mismatches[0]!.reason).toContain("100,000,000 characters");
});

describe("the read-back", () => {
  const SOURCE = "country: NO # where\nlist: [1, 2]\nbig: 9007199254740993\n";
  const { text: output, check } = convert(SOURCE, "yaml", { value: "NO" });

  test("passes the real output and counts its values", () => {
    expect(check(output)).toEqual({ values: 4, mismatches: [] });
  });

  test.each([
    ["a quote dropped", '"NO"', "NO", "NO"],
    ["a number quoted", "- 1", '- "1"', "1"],
    ["an integer rounded", "993", "992", "9007199254740993"],
    ["a key renamed", "list:", "List:", "list"],
    ["an item lost", "- 2\n", "", "2"],
    ["an item added", "- 2\n", "- 2\n- 3\n", "[1, 2]"],
    ["a list flattened", "\n- 1\n- 2", " 1", "[1, 2]"],
    ["keys out of order", /(.*\n)([^]*)/, "$2$1", "country"],
    ["a comment lost", " # where", "", "# where"],
    ["a duplicate key", /$/, "big: 0\n", "big"],
    ["a second document", /$/, "---\na: 1\n", SOURCE],
    ["broken syntax", /$/, "[", SOURCE],
    ["nothing at all", /[^]*/, "", SOURCE],
  ])("catches %s", (_, from, to, blamed) => {
    const { mismatches } = check(output.replace(from, to));
    expect(mismatches.map((span) => SOURCE.slice(span.from, span.to).trim())).toEqual([
      blamed.trim(),
    ]);
  });

  test("says that JSON cannot hold infinity", () => {
    const { text, check: checkJson } = convert("a: .inf\n", "json");
    expect(checkJson(text).mismatches).toEqual([
      { from: 3, to: 7, reason: "JSON cannot hold infinity or NaN." },
    ]);
  });

  test("fails where two stored keys are written alike", () => {
    const { text, check: checkKeys } = convert('y: 1\n"y": 2\n', "kyaml");
    expect(checkKeys(text).mismatches).not.toEqual([]);
  });
});
