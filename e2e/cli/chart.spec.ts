import { symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { configMap, expect, type Folder, needsPosix, test } from "./testing/command.ts";

const metadata = (name: string) => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`;

function writeChart(folder: Folder, template: string, values = "", more = {}) {
  folder.write({
    "shop/Chart.yaml": metadata("shop"),
    "shop/values.yaml": values,
    "shop/templates/a.yaml": template,
    ...more,
  });
}

test("check names the template's line, tells the journey and suggests the edit", ({ folder }) => {
  writeChart(folder, configMap("country: {{ .Values.country }}"), 'country: "NO"\n');
  const { status, stdout } = folder.run("check --chart shop");
  expect(status).toBe(1);
  expect(stdout).toContain(
    '"NO" in values.yaml → printed as NO → read as the boolean false → refused',
  );
  expect(stdout).toContain("country: {{ .Values.country | quote }}");
  expect(folder.findings("--chart shop")).toMatchObject([
    { file: expect.stringMatching(/^shop.templates.a\.yaml$/), line: 6, rule: "missing-quote" },
  ]);
  expect(folder.run("check --chart shop --ignore missing-quote").status).toBe(0);
});

test("later values files win, a null deletes, and a finding names its own file", ({ folder }) => {
  const template = configMap(
    'a: {{ quote .Values.a }}\nb: {{ .Values.b | default "gone" | quote }}',
  );
  writeChart(folder, template, "a: own\nb: own\n", {
    "first.yaml": "a: first\nb: null\n",
    "values.yaml": "a: 1.10\n",
  });
  const args = "--chart shop --values first.yaml --values values.yaml";
  expect(JSON.parse(folder.run(`decode ${args}`).stdout).documents[0].value.data).toEqual({
    a: "1.1",
    b: "gone",
  });
  expect(folder.findings(args)).toMatchObject([{ file: "./values.yaml", line: 1 }]);
});

test("fmt prints the chart as KYAML, with its packed subchart and a binary file", ({ folder }) => {
  const packed = createTar([
    { name: "cache/Chart.yaml", data: metadata("cache") },
    { name: "cache/templates/a.yaml", data: configMap("size: {{ quote .Values.size }}") },
  ]);
  writeChart(
    folder,
    configMap('logo: {{ .Files.Get "logo" | b64enc | quote }}'),
    "cache: {size: large}\n",
    {
      "shop/charts/cache-1.0.0.tgz": gzipSync(packed),
      "shop/logo": Buffer.from([0xff, 0]),
    },
  );
  const { status, stdout } = folder.run("fmt --chart shop");
  expect(status).toBe(0);
  expect(stdout).toContain('size: "large",');
  expect(stdout).toContain('logo: "/wA=",');
});

test("a chart that is not fully rendered exits with 1, and no part of it is printed", ({
  folder,
}) => {
  writeChart(folder, configMap("a: {{ toToml .Values | quote }}"));
  for (const command of ["check", "check --ignore not-rendered", "decode", "fmt"]) {
    const { status, stdout, all } = folder.run(`${command} --chart shop`);
    expect([command, status]).toEqual([command, 1]);
    expect(all).toContain("not fully rendered");
    if (!command.includes("ignore")) expect(all).toMatch(/a\.yaml:6:.*toToml/s);
    if (!command.startsWith("check")) expect(stdout).toBe("");
  }
});

test("lookup is named, and finds nothing as under helm template", ({ folder }) => {
  writeChart(folder, configMap('a: {{ lookup "v1" "Secret" "a" "b" | len | quote }}'));
  for (const command of ["check", "decode"]) {
    const { status, all } = folder.run(`${command} --chart shop`);
    expect([status, all]).toEqual([1, expect.stringMatching(/a\.yaml:6:.*lookup/s)]);
  }
  expect(folder.run("fmt --chart shop").stdout).toContain('a: "0"');
});

test("a random value passes check, but its placeholder does not pass for output to apply", ({
  folder,
}) => {
  writeChart(folder, configMap("a: {{ randAlphaNum 8 | quote }}"));
  expect(folder.run("check --chart shop").status).toBe(0);
  expect(folder.run("fmt --chart shop")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("${helm_randAlphaNum}"),
  });
});

test("a value that only the template makes a secret stays out of reports", ({ folder }) => {
  const secret =
    "apiVersion: v1\nkind: Secret\nmetadata:\n  name: app\nstringData:\n  a: {{ .Values.a }}\n  b: {{ quote .Values.b }}\n";
  writeChart(folder, secret, 'a: "918273"\nb: 0546372\n');
  for (const command of ["check", "check --format sarif", "check --format github"]) {
    const { status, all } = folder.run(`${command} --chart shop`);
    expect(status).toBe(1);
    expect(all).toContain("missing-quote");
    expect(all).not.toMatch(/918273|546372|183546/);
  }
});

test("no link leads a template out of its chart", ({ folder }) => {
  needsPosix();
  writeChart(
    folder,
    configMap('a: {{ .Files.Get "../outside" | quote }}\nb: {{ .Files.Get "link" | quote }}'),
    "",
    { outside: "private" },
  );
  symlinkSync(folder.at("outside"), folder.at("shop/link"));
  symlinkSync(folder.at("shop"), folder.at("shop/loop"));
  const { status, all } = folder.run("decode --chart shop");
  expect(status).toBe(1);
  expect(all).toContain("leads out of the chart");
  expect(all).not.toContain("private");
});

test("a UTF-16 template and a folder that is no chart are named", ({ folder }) => {
  writeChart(folder, "", "", { "shop/templates/a.yaml": Buffer.from("\ufeffa: 1\n", "utf16le") });
  expect(folder.run("check --chart shop")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("UTF-16"),
  });
  expect(folder.run("check --chart .")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no Chart.yaml"),
  });
});
