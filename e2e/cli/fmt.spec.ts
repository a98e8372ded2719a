import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { CLEAN, configMap, expect, needsPosix, NORWAY, test } from "./testing/command.ts";

const KYAML = `---
{
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: {
    name: "app",
  },
  data: {
    country: "NO",
  },
}
`;
const ANCHORED = configMap("a: &a one\nb: *a");
const COMMENTED = configMap("a: one # why");

test("prints KYAML, block YAML or JSON, and leaves the file alone", ({ folder }) => {
  folder.write({ "a.yaml": NORWAY });
  expect(folder.run("fmt a.yaml")).toMatchObject({ status: 0, stdout: KYAML, stderr: "" });
  expect(folder.run("fmt --to yaml -", KYAML).stdout).toContain('\ndata:\n  country: "NO"\n');
  expect(JSON.parse(folder.run("fmt --to json a.yaml").stdout).data).toEqual({ country: "NO" });
  expect(folder.text("a.yaml")).toBe(NORWAY);
  expect(folder.run("fmt -", "")).toMatchObject({ status: 0, all: "" });
});

test("several files print as one stream of as many documents", ({ folder }) => {
  folder.write({
    "a.yaml": `# one\n${NORWAY}`,
    "b.yaml": "",
    "c.yaml": `# two\n${CLEAN}`.trimEnd(),
  });
  for (const format of ["kyaml", "yaml", "json"]) {
    const { stdout } = folder.run(`fmt --to ${format} a.yaml b.yaml c.yaml`);
    const { documents } = JSON.parse(folder.run("decode -", stdout).stdout);
    expect(documents.map(({ value }) => value.data.country)).toEqual(["NO", "SE"]);
  }
});

test("an open question is refused until --ambiguous answers it", ({ folder }) => {
  const text = configMap("home: ~");
  expect(folder.run("fmt -", text)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^<stdin>:6:9: .*--ambiguous/),
  });
  expect(folder.run("fmt --ambiguous text -", text).stdout).toContain('home: "~",');
  expect(folder.run("fmt --ambiguous value -", text).stdout).toContain("home: null,");
});

test("standard output may lose anchors and comments, and says so", ({ folder }) => {
  expect(folder.run("fmt -", ANCHORED)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("anchors"),
  });
  expect(folder.run("fmt --to json -", COMMENTED)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("dropped 1 comment"),
  });
});

test("--check names what would change, and passes after --write", ({ folder }) => {
  folder.write({ "a.yaml": NORWAY, "b.yaml": KYAML });
  expect(folder.run("fmt --check .")).toMatchObject({
    status: 1,
    stdout: "a.yaml: would change\n",
  });
  expect(folder.text("a.yaml")).toBe(NORWAY);
  const untouched = statSync(folder.at("b.yaml")).ino;
  expect(folder.run("fmt --write .")).toMatchObject({ status: 0, stdout: "a.yaml: converted\n" });
  expect(statSync(folder.at("b.yaml")).ino).toBe(untouched);
  expect(folder.run("fmt --check .")).toMatchObject({ status: 0, stdout: "" });
});

test("--write leaves and names each file that it cannot convert, and does the rest", ({
  folder,
}) => {
  const bad = {
    "anchor.yaml": [ANCHORED, 6],
    "duplicate.yaml": [configMap("a: one\na: two"), "[67]"],
    "latin1.yaml": [Buffer.from(configMap("a: NO\nb: café"), "latin1"), 7],
    "question.yaml": [configMap("home: ~"), 6],
    "syntax.yaml": [`${NORWAY}---\n${configMap("a: [")}`, 13],
  } as const;
  for (const [name, [content]] of Object.entries(bad)) folder.write({ [name]: content });
  folder.write({ "z.yaml": NORWAY });
  const { status, stderr } = folder.run("fmt --write .");
  expect(status).toBe(1);
  for (const [name, [content, line]] of Object.entries(bad)) {
    expect(folder.bytes(name)).toEqual(Buffer.from(content));
    expect(stderr).toMatch(new RegExp(`^${name}:${line}:\\d+: \\w+: \\S`, "m"));
  }
  expect(folder.text("z.yaml")).toBe(KYAML);
  expect(folder.run("check --fix latin1.yaml").status).toBe(1);
  expect(folder.bytes("latin1.yaml")).toEqual(bad["latin1.yaml"][0]);
});

test("flags let --write lose anchors and comments", ({ folder }) => {
  folder.write({ "a.yaml": ANCHORED, "b.yaml": COMMENTED });
  expect(folder.run("fmt --write --expand-anchors a.yaml").status).toBe(0);
  expect(folder.text("a.yaml")).toContain('b: "one",');
  expect(folder.run("fmt --write --to json b.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^b\.yaml:6:10: .*--drop-comments/),
  });
  expect(folder.run("fmt --write --to json --drop-comments b.yaml").status).toBe(0);
  expect(JSON.parse(folder.text("b.yaml")).data).toEqual({ a: "one" });
});

test("--write never leaves a file that its reader cannot read", ({ folder }) => {
  const files = {
    "a.json": '{"apiVersion": "v1", "kind": "Namespace"}',
    "values.yaml": "a: b\n---\nc: d\n",
  };
  folder.write(files);
  expect(folder.run("fmt --write a.json").status).toBe(1);
  expect(folder.run("fmt --write --to json values.yaml").status).toBe(1);
  expect(folder.text("values.yaml")).toBe(files["values.yaml"]);
  expect(folder.run("fmt --write .").status).toBe(0);
  expect(folder.text("a.json")).toBe(files["a.json"]);
});

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const SAVED_AS = {
  CRLF: (text: string) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "a byte order mark": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE and CRLF": (text: string) => utf16(text.replaceAll("\n", "\r\n")),
  "UTF-16BE": (text: string) => utf16(text).swap16(),
};

for (const [name, save] of Object.entries(SAVED_AS)) {
  test(`a file with ${name} reads the same and is written back with it`, ({ folder }) => {
    folder.write({ "a.yaml": save(NORWAY), "b.yaml": save(NORWAY) });
    expect(folder.findings(".")).toMatchObject([
      { line: 6, column: 12 },
      { line: 6, column: 12 },
    ]);
    expect(folder.run("fmt -", save(NORWAY)).stdout).toBe(KYAML);
    folder.run("fmt --write a.yaml");
    expect(folder.bytes("a.yaml")).toEqual(save(KYAML));
    expect(folder.run("fmt --check a.yaml").status).toBe(0);
    folder.run("check --fix b.yaml");
    expect(folder.bytes("b.yaml")).toEqual(save(configMap('country: "NO"')));
  });
}

for (const call of ["fmt --write", "check --fix"]) {
  test(`${call} keeps the mode and a symlink, and leaves no other file`, ({ folder }) => {
    needsPosix();
    folder.write({ "real/a.yaml": NORWAY });
    chmodSync(folder.at("real/a.yaml"), 0o664);
    symlinkSync("real/a.yaml", folder.at("link.yaml"));
    expect(folder.run(`${call} link.yaml`).status).toBe(0);
    expect(lstatSync(folder.at("link.yaml")).isSymbolicLink()).toBe(true);
    expect(folder.text("real/a.yaml")).toContain('country: "NO"');
    expect(statSync(folder.at("real/a.yaml")).mode & 0o777).toBe(0o664);
    expect(readdirSync(folder.at("real"))).toEqual(["a.yaml"]);
  });
}

test("past 50,000 findings, fmt says that it has not checked its output", ({ folder }) => {
  folder.write({
    "a.yaml": configMap(Array.from({ length: 50_001 }, (_, n) => `k${n}: NO`).join("\n")),
  });
  expect(folder.run("fmt --write a.yaml")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("a.yaml: the output was not checked"),
  });
});
