import { spawn } from "node:child_process";
import { once } from "node:events";
import { groundTruthPath, readText } from "../../src/core/testing/fixtures.ts";
import { BIN, CLEAN, configMap, expect, needsPosix, NORWAY, test } from "./testing/command.ts";

test("text shows the place, the line, a caret, the reason and the fix", ({ folder }) => {
  folder.write({ "app.yaml": NORWAY });
  const { status, stdout } = folder.run("check app.yaml");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^app\.yaml:6:12: error: .*NO.*false.* \[boolean-as-string\]\n/);
  expect(stdout).toContain('  6 |   country: NO\n    |            ^^\n    fix: country: "NO"\n');
  expect(stdout).toContain("Checked 1 file: 1 error.");
});

test("a clean file, an empty file and notes alone all pass", ({ folder }) => {
  folder.write({ "clean.yaml": CLEAN, "empty.yaml": "", "note.yaml": configMap("at: 22:22") });
  expect(folder.run("check clean.yaml empty.yaml note.yaml").status).toBe(0);
  expect(folder.findings("note.yaml")).toMatchObject([{ severity: "note" }]);
  expect(folder.findings("clean.yaml")).toEqual([]);
});

test("JSON counts lines and columns from 1 through a stream on standard input", ({ folder }) => {
  expect(folder.findings("-", `${CLEAN}---\n${NORWAY}`)).toEqual([
    {
      file: "-",
      line: 13,
      column: 12,
      rule: "boolean-as-string",
      severity: "error",
      message: expect.stringContaining("NO"),
    },
  ]);
});

test("GitHub annotations and SARIF carry the place, with the file's name escaped", ({ folder }) => {
  folder.write({ "a,b 100%.yaml": NORWAY });
  expect(folder.run("check --format github .").stdout).toMatch(
    /^::error file=a%2Cb 100%25\.yaml,line=6,col=12,endColumn=14,title=boolean-as-string::.*%0Afix: country: "NO"\n$/,
  );
  const [run] = JSON.parse(folder.run("check --format sarif .").stdout).runs;
  expect(run.tool.driver.rules).toContainEqual(
    expect.objectContaining({
      id: run.results[0].ruleId,
      fullDescription: { text: expect.stringMatching(/\w/) },
      help: { text: expect.stringContaining("kyaml-ignore") },
    }),
  );
  expect(run.results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "a%2Cb%20100%25.yaml" },
    region: { startLine: 6, startColumn: 12, endLine: 6, endColumn: 14 },
  });
});

test("control characters and workflow commands in text and names stay text", ({ folder }) => {
  needsPosix();
  folder.write({
    "::error::x\n::stop-commands::y.yaml": configMap('"\\n::error::z\\e[31m ##[error]": NO'),
    "raw.yaml": configMap("a: \u001b[31mred\u0007"),
  });
  for (const call of [
    "check",
    "check --format json",
    "check --format sarif",
    "fmt --check",
    "check --fix",
  ]) {
    expect(folder.run(`${call} .`).all).not.toMatch(/^\s*::|##\[|[\u001b\u0007]/m);
  }
  const annotations = folder.run("check --format github .").stdout.trimEnd().split("\n");
  expect(annotations).toHaveLength(folder.findings(".").length);
});

test("a very long line is excerpted", ({ folder }) => {
  const filler = "x".repeat(100_000);
  folder.write({ "a.yaml": configMap(`{ a: ${filler}, b: NO, c: ${filler} }`) });
  const { stdout } = folder.run("check a.yaml");
  expect(stdout).toMatch(/\| …x+, b: NO, c: x+…\n/);
  expect(stdout.length).toBeLessThan(1500);
});

test("a missing path is named and does not stop the rest", ({ folder }) => {
  folder.write({ "app.yaml": NORWAY });
  expect(folder.run("check gone.yaml app.yaml")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("app.yaml:6:12"),
    stderr: "kyaml-playground: cannot read gone.yaml: no such file or directory\n",
  });
});

test("a CRD in one file types the resources in another", ({ folder }) => {
  const fixture = (name: string) => readText(groundTruthPath(`manifests/${name}.yaml`));
  folder.write({ "a.yaml": fixture("custom-resource-off"), "z/crd.yaml": fixture("heater-crd") });
  const errors = (paths: string) =>
    folder.findings(paths).filter(({ severity }) => severity === "error");
  expect(errors("a.yaml")).toEqual([]);
  expect(errors(".")).toMatchObject([{ file: "a.yaml", rule: "boolean-as-string" }]);
});

test("a comment silences one rule on one line", ({ folder }) => {
  const text = configMap(
    "a: NO # kyaml-ignore boolean-as-string\nb: NO\nc: 010 # kyaml-ignore tab",
  );
  expect(folder.findings("-", text)).toMatchObject([{ line: 7 }, { line: 8 }]);
});

test("--fix mends what it can, keeps the layout and leaves questions", ({ folder }) => {
  folder.write({ "a.yaml": configMap("a:   NO # Norway"), "b.yaml": configMap("a: 010\nhome: ~") });
  expect(folder.run("check --fix a.yaml").status).toBe(0);
  expect(folder.text("a.yaml")).toBe(configMap('a:   "NO" # Norway'));
  expect(folder.run("check --fix b.yaml")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^b\.yaml:7:/),
  });
  expect(folder.text("b.yaml")).toBe(configMap('a: "010"\nhome: ~'));
});

test("a suggestion is shown and never made, and --fix counts what remains", ({ folder }) => {
  const pod = (memory: string, value: string) =>
    `apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n  containers:\n    - name: a\n      image: a\n      args: [${value}]\n      resources:\n        limits:\n          memory: ${memory}\n`;
  folder.write({ "a.yaml": pod("512MB", "NO") });
  const { status, stdout } = folder.run("check --fix a.yaml");
  expect(folder.text("a.yaml")).toBe(pod("512MB", '"NO"'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/suggestion: memory: 512Mi?\b/);
  expect(stdout).toContain("Fixed 1 file; 1 finding remains.");
  expect(folder.run("fmt a.yaml")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"512MB"'),
    stderr: expect.stringMatching(/^a\.yaml: still in the output, line \d+: error: .*\n$/),
  });
});

test("--ignore neither reports nor fixes by a rule", ({ folder }) => {
  folder.write({ "a.yaml": configMap("a: NO\nb: 010") });
  expect(folder.run("check --fix --ignore boolean-as-string a.yaml").status).toBe(0);
  expect(folder.text("a.yaml")).toBe(configMap('a: NO\nb: "010"'));
});

test("text that is not plain YAML is explained and never rewritten", ({ folder }) => {
  const files = {
    "template.yaml": [configMap("a: {{ .Values.a }}"), "--chart"],
    "fence.yaml": ["```yaml\n" + NORWAY + "```\n", "Markdown"],
    "session.yaml": [`$ cat app.yaml\n${NORWAY}`, "terminal session"],
    "error.yaml": [
      "error: error parsing a: yaml: line 3: did not find expected key\n",
      "an error message",
    ],
  };
  for (const [name, [text, help]] of Object.entries(files)) {
    folder.write({ [name]: text });
    for (const call of ["check --fix", "fmt --write"]) {
      expect(folder.run(`${call} ${name}`)).toMatchObject({
        status: 1,
        all: expect.stringContaining(help),
      });
    }
    expect(folder.text(name)).toBe(text);
  }
});

test("a report lists 1,000 findings of a file, the gravest first, and counts the rest", ({
  folder,
}) => {
  const notes = Array.from({ length: 1200 }, (_, index) => `at${index}: 22:22\n`).join("");
  folder.write({ "a.yaml": configMap(`${notes}country: NO`) });
  const { stdout, stderr } = folder.run("check --format json a.yaml");
  expect(JSON.parse(stdout)).toHaveLength(1000);
  expect(JSON.parse(stdout).at(-1)).toMatchObject({ severity: "error", line: 1206 });
  expect(stderr).toContain("1 error, 1200 notes. 201 findings not listed");
});

test("a pasted error is explained in one finding, and is not reported as broken YAML", ({
  folder,
}) => {
  expect(
    folder.findings("-", 'The Pod "a" is invalid: spec.containers: Required value\n'),
  ).toMatchObject([
    { message: expect.stringMatching(/^This is an error message.* spec.containers is missing/) },
  ]);
});

test("a closed pipe leaves the exit status true and prints no error", async ({ folder }) => {
  folder.write({ "a.yaml": `---\n${configMap("at: 22:22")}`.repeat(2000), "z.yaml": NORWAY });
  for (const [call, expected] of [
    ["check a.yaml", 0],
    ["check .", 1],
    ["fmt .", 0],
    ["decode --as apply .", 1],
  ] as const) {
    const child = spawn(process.execPath, [BIN, ...call.split(" ")], { cwd: folder.path });
    child.stdout.destroy();
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    const [status] = await once(child, "close");
    expect({ call, status, stderr }).toEqual({ call, status: expected, stderr: "" });
  }
});

test("text past a limit is refused by name", ({ folder }) => {
  const laughs = Array.from(
    { length: 9 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`,
  );
  const files = {
    "large.yaml": [`a: ${"x".repeat(30e6)}`, "10 MB"],
    "deep.yaml": ["[".repeat(201) + "]".repeat(201), "200"],
    "laughs.yaml": [`a0: &a0 x\n${laughs.join("")}`, "lias"],
  };
  for (const [name, [text, limit]] of Object.entries(files)) {
    folder.write({ [name]: text });
    for (const command of ["check", "fmt", "decode"]) {
      expect(folder.run([command, name])).toMatchObject({
        status: 1,
        all: expect.stringContaining(limit),
      });
    }
  }
});
