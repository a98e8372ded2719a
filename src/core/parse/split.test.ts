import { expect, test } from "vitest";
import { splitStream } from "./index.ts";
import { parseStream } from "./testing/read.ts";

const chunks = (text) =>
  splitStream(text).map(({ from, to, mode }) => [mode, text.slice(from, to)]);

test("an empty text has no chunk", () => expect(chunks("")).toEqual([]));

test("a separator belongs to the document that it opens", () => {
  expect(chunks("# c\n---\na: 1\n--- # d\n")).toEqual([
    ["yaml", "# c\n"],
    ["separated", "---\na: 1\n"],
    ["separated", "--- # d\n"],
  ]);
});

test("dashes that do not start a line separate nothing", () => {
  expect(chunks("a: ---\n ---\r---\n")).toHaveLength(1);
});

test("lines count from the separator only where kubectl drops it", () => {
  const messages = parseStream("---\na: b: c\n---\na: b: c\n").map((d) => d.problem.message);
  expect(messages).toEqual([
    "yaml: line 2: mapping values are not allowed in this context",
    "yaml: mapping values are not allowed in this context",
  ]);
});

test("each value of a JSON stream is a chunk", () => {
  expect(chunks('\ufeff{"a":1}\n{"b":2} [3]\n\n')).toEqual([
    ["json", '\ufeff{"a":1}\n'],
    ["json", '{"b":2}'],
    ["json", " [3]\n\n"],
  ]);
});

test("YAML may follow one JSON value, but not two", () => {
  expect(chunks("{}\n---\na: 1\n")).toEqual([
    ["json", "{}\n"],
    ["after-json", "---\na: 1\n"],
  ]);
  expect(parseStream("{}\n{}\n---\na: 1\n").at(-1).problem.code).toBe("bad-json");
});

test("text that is neither JSON nor YAML has kubectl's JSON error at the YAML fault", () => {
  expect(parseStream('{a: "b" c}\n')[0].problem).toMatchObject({
    code: "expected-comma",
    from: 8,
    message: "json: offset 2: invalid character 'a' looking for beginning of object key string",
    yamlMessage: "yaml: did not find expected ',' or '}'",
  });
});

test("a last line of 4,096 bytes is lost unless a line break ends it", () => {
  const text = `a: 1\n${"b: ".padEnd(4096, "x")}`;
  expect(parseStream(text)[0]).toMatchObject({ ignored: { from: 5 }, lostLastLine: true });
  expect(parseStream(`${text}\n`)[0].ignored).toBeUndefined();
});
