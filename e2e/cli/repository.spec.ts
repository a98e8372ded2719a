import { groundTruthPath, readText } from "../../src/core/testing/fixtures.ts";
import { CLEAN, configMap, expect, type Folder, NORWAY, test } from "./testing/command.ts";

const SOPS = `${NORWAY}  password: ENC[AES256_GCM,data:YQ==,type:str]\nsops:\n  mac: ENC[AES256_GCM,data:YQ==,type:str]\n`;
const HEATER = readText(groundTruthPath("manifests/custom-resource-off.yaml"));
const HEATER_CRD = readText(groundTruthPath("manifests/heater-crd.yaml"));

const alarms = (folder: Folder, args: string) =>
  folder
    .findings(args)
    .filter(({ severity }) => severity !== "note")
    .map(({ file, line }) => `${file}:${line}`);

test("a SOPS file is named as passed over, and never rewritten", ({ folder }) => {
  folder.write({ "a.yaml": `${NORWAY}---\n${SOPS}` });
  for (const call of [
    "check .",
    "check --fix a.yaml",
    "fmt --write .",
    "fmt --write a.yaml",
    "fmt --check .",
    "fmt .",
  ]) {
    expect(folder.run(call), call).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("a.yaml: passed over: encrypted with SOPS"),
    });
  }
  expect(folder.text("a.yaml")).toBe(`${NORWAY}---\n${SOPS}`);
  // An editor would replace its text with the empty output of a success.
  expect(folder.run("fmt -", SOPS)).toMatchObject({ status: 1, stdout: "" });
});

test("a file that a generator embeds is not rewritten, even when it is named alone", ({
  folder,
}) => {
  const files = {
    "kustomization.yaml":
      "configMapGenerator:\n  - name: a\n    files: [files/values.yaml, b.yaml=files/a.yaml]\n",
    "files/values.yaml": "replicas: 1\n",
    "files/a.yaml": NORWAY,
  };
  folder.write(files);
  expect(folder.run("fmt --write files/a.yaml").stderr).toContain("passed over: embedded");
  for (const call of ["fmt --write files", "check --fix files/a.yaml", "fmt --write ."])
    folder.run(call);
  expect(folder.text("files/a.yaml")).toBe(NORWAY);
  expect(folder.text("files/values.yaml")).toBe(files["files/values.yaml"]);
});

test("a patch is read as one, by its target, in a folder and named alone", ({ folder }) => {
  folder.write({
    "app/kustomization.yaml":
      "patches:\n  - path: patches/json.yaml\n    target: { kind: Deployment }\n  - path: patches/merge.yaml\n",
    "app/patches/json.yaml": '- op: replace\n  path: /spec/replicas\n  value: "3"\n',
    "app/patches/merge.yaml":
      "apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: a }\nspec: { replicas: 2 }\n",
  });
  for (const args of [".", "app/patches", "app/patches/json.yaml app/patches/merge.yaml"]) {
    expect(alarms(folder, args), args).toEqual(["app/patches/json.yaml:3"]);
  }
  expect(alarms(folder, "--exclude kustomization.yaml .")).toEqual(["app/patches/json.yaml:3"]);
});

test("a file among patches is one, even if nothing lists it", ({ folder }) => {
  const pod =
    "apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec: { containers: [{ name: a }] }\n";
  folder.write({
    "patches/a.yaml": pod,
    "pods/a.yaml": pod,
    "kustomization.yaml": "patches: [{ path: prod/on.yaml }]\n",
    "prod/on.yaml": pod,
    "prod/off.yaml": pod,
  });
  expect(alarms(folder, ".")).toEqual(["pods/a.yaml:4"]);
});

test("the catalogue types a custom resource with no set-up", ({ folder }) => {
  const text =
    "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: { name: a }\nspec:\n  secretName: a\n  issuerRef: { name: a }\n  subject:\n    countries: [NO]\n";
  expect(folder.run("fmt -", text).stdout).toContain('"NO"');
  expect(folder.run("check -", text).stdout).not.toContain("no schema");
});

test("the summary counts and names what has no schema, which --schemas supplies", ({ folder }) => {
  const [, group, version] = /apiVersion: (.*)\/(.*)/.exec(HEATER)!;
  const spec = { type: "object", properties: { mode: { type: "string" } } };
  folder.write({
    "a.yaml": `${CLEAN}---\n${HEATER}`,
    "crds/heater.yaml": HEATER_CRD,
    [`json/${group}/heater_${version}.json`]: JSON.stringify({
      type: "object",
      properties: { spec },
    }),
  });
  expect(folder.run("check a.yaml").stdout).toMatch(/1 of 2 objects has no schema.*Heater/);
  for (const schemas of ["crds", "crds/heater.yaml", "json"]) {
    expect(folder.run(`check --schemas ${schemas} a.yaml`), schemas).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^a\.yaml:13:\d+: error(?![^]*no schema)/),
    });
  }
  for (const schemas of ["gone", "a.yaml"])
    expect(folder.run(`check --schemas ${schemas} a.yaml`).status).toBe(2);
});

test("decode reads as Kustomize and as YAML 1.2", ({ folder }) => {
  const data = (reader: string) =>
    JSON.parse(folder.run(`decode --as ${reader} -`, configMap("a: NO\nb: 2024-01-15")).stdout)
      .documents[0].value.data;
  expect(data("kustomize")).toEqual({ a: "NO", b: "2024-01-15T00:00:00Z" });
  expect(data("yaml-1.2")).toEqual({ a: "NO", b: "2024-01-15" });
});
