import { CLEAN, configMap, expect, NORWAY, test } from "./testing/command.ts";

test("prints a line for each file and leaves out empty documents", ({ folder }) => {
  folder.write({ "a.yaml": `---\n# none\n---\n${NORWAY}---\n`, "b.yaml": "" });
  const { status, stdout } = folder.run("decode a.yaml b.yaml");
  const value = {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "app" },
    data: { country: "false" },
  };
  expect(status).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { file: "a.yaml", documents: [{ value }] },
    { file: "b.yaml", documents: [] },
  ]);
});

test("a refusal stands in for its own document only", ({ folder }) => {
  const { status, stdout } = folder.run("decode --as apply -", `${NORWAY}---\n${CLEAN}`);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).documents).toMatchObject([
    { error: expect.stringContaining("cannot unmarshal bool into Go struct field ConfigMap.data") },
    { value: { data: { country: "SE" } } },
  ]);
});

test("json keeps 64-bit integers, and helm gives the text that it prints", ({ folder }) => {
  expect(folder.run("decode --as json -", "a: 9223372036854775807").stdout).toContain(
    '{"a":9223372036854775807}',
  );
  expect(folder.run("decode --as helm -", "a: 1000000").stdout).toContain('{"a":"1e+06"}');
});

test("escaping for logs does not change a value", ({ folder }) => {
  const { stdout } = folder.run("decode -", configMap('a: "##[error]\\e\\u2028\\\\"'));
  expect(JSON.parse(stdout).documents[0].value.data.a).toBe("##[error]\u001b\u2028\\");
});

test("text that the reader ignores is named on standard error", ({ folder }) => {
  folder.write({ "a.yaml": "a: b\r---\rc: d\r" });
  expect(folder.run("decode a.yaml").stderr).toContain("line 3: These lines end in a lone CR");
});
