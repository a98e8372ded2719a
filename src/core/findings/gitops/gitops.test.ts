import { describe, expect, test } from "vitest";
import { applyEdits, createAnalyser, type FileContext, type Reader } from "../../index.ts";

const LISTED = { listedAs: "resource" } as const;
const object = (apiVersion: string, kind: string) => (rest: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: a\n${rest}\n`;
const configMap = object("v1", "ConfigMap");
const release = object("helm.toolkit.fluxcd.io/v2", "HelmRelease");
const kustomization = (rest: string) =>
  `apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n${rest}\n`;
const inlinePatch = (patch: string) =>
  kustomization(
    `patches:\n  - target: {kind: Deployment}\n    patch: |\n${patch.replace(/^/gm, "      ")}`,
  );

function findings(text: string, file?: FileContext, chosen?: Reader) {
  const stream = createAnalyser().read(text, file, chosen);
  return stream.documents.flatMap((_, index) => stream.analysis(index).findings);
}

const brief = (...given: Parameters<typeof findings>) =>
  findings(...given).map(({ severity, rule, wrote }) => `${severity} ${rule} ${wrote}`);

describe("what only Kustomize gets wrong", () => {
  test.each([
    ["data:\n  a: 2024-01-15", "warning", "2024-01-15"],
    ["data:\n  8080: a", "error", "8080"],
    ["immutable: yes", "error", "yes"],
  ])("%j is a note, unless the file is listed or that reader is chosen", (rest, grave, wrote) => {
    const text = configMap(rest);
    expect(brief(text)).toEqual([`note kustomize ${wrote}`]);
    expect(brief(text, LISTED)).toEqual([`${grave} kustomize ${wrote}`]);
    expect(brief(text, undefined, "kustomize")).toEqual([`${grave} kustomize ${wrote}`]);
    const fixed = applyEdits(text, createAnalyser().read(text, LISTED).fixAll({}));
    expect(brief(fixed, LISTED)).toEqual([]);
  });

  test("a change of reader is taken up by an analyser that has seen the text", () => {
    const analyser = createAnalyser();
    const text = configMap("immutable: yes");
    const severity = (reader: Reader) =>
      analyser.read(text, undefined, reader).analysis(0).findings[0]?.severity;
    expect([severity("go"), severity("kustomize"), severity("go")]).toEqual([
      "note",
      "error",
      "note",
    ]);
  });
});

describe("a file that a kustomization lists", () => {
  test.each(["data:\n  a: NO", "data:\n  NO: a", "  annotations:\n    a: 1.10"])(
    "works with %j, and converts to what it means",
    (rest) => {
      const text = configMap(rest);
      expect(findings(text, LISTED).map(({ severity }) => severity)).toEqual(["note"]);
      const stream = createAnalyser().read(text, LISTED);
      const kyaml = stream.converted(0, { format: "kyaml", reader: "go", answers: {} }).text;
      const built = createAnalyser().read(kyaml, LISTED).decoded(0, "kustomize");
      expect(built).toEqual(stream.decoded(0, "kustomize"));
    },
  );

  test("is still refused with a number for a string", () => {
    expect(brief(configMap("data:\n  a: 010"), LISTED)).toEqual(["error number-as-string 010"]);
  });

  test("gets a note on a quoted variable", () => {
    const text = configMap('data:\n  a: "${A}"\n  b: "x-${A}"');
    expect([brief(text), brief(text, LISTED)]).toEqual([[], ['note lost-quotes "${A}"']]);
  });
});

test.each([
  ["a: {b: 1}\n---\nc: {d: 1}\n", 1],
  ["---\n# only a comment\n---\nc: {d: 1}\n", 1],
  ["# above the first document\n---\nc: {d: 1}\n", 0],
])("Helm 3 loses something of %j: %i", (text, count) => {
  expect(findings(text, { name: "values.yaml" })).toHaveLength(count);
});

describe("text within text", () => {
  test("an inline patch is typed by its target, and mended in the outer text by a suggestion", () => {
    const text = inlinePatch('- op: replace\n  path: /spec/replicas\n  value: "3"');
    const [finding, ...others] = findings(text);
    expect([finding, others]).toMatchObject([
      { rule: "quoted-value", severity: "error", line: 7 },
      [],
    ]);
    expect(finding.fixes[0].sure).toBe(false);
    expect(applyEdits(text, finding.fixes[0].edits)).toBe(text.replace('"3"', "3"));
  });

  test.each([
    ["/metadata/labels/a.example/b", "/metadata/labels/a.example~1b"],
    ["/spec/Replicas", "/spec/replicas"],
  ])("the path %s is mended", (path, mended) => {
    const text = inlinePatch(`- op: remove\n  path: ${path}`);
    expect(applyEdits(text, findings(text)[0].fixes[0].edits)).toBe(text.replace(path, mended));
  });

  test.each([
    ["a null in a merge patch", inlinePatch("kind: Any\nmetadata:\n  labels: {a: null}")],
    ["a directive", inlinePatch("$patch: delete\nkind: Deployment\nmetadata: {name: a}")],
    ["a template", configMap("data:\n  a.yaml: |\n    a: {{ .b }}\n     c: d")],
    ["a key that does not say YAML", configMap("data:\n  a.conf: |\n    a: b: c")],
    [
      "JSON with comments",
      configMap('data:\n  a.json: |\n    {\n      // why\n      "a": 1\n    }'),
    ],
    ["a large number in some program's YAML", configMap("data:\n  a.yaml: |\n    a: {b: 5000000}")],
    ["a null that removes a chart's default", release("spec:\n  values:\n    a: null")],
    [
      "an ignore comment inside",
      configMap("data:\n  a.yaml: |\n    a: NO # kyaml-ignore boolean-as-string"),
    ],
  ])("%s raises no alarm", (_, text) => expect(brief(text)).toEqual([]));

  test.each([
    [release("spec:\n  values:\n    a: 5000000"), "warning helm-number 5000000"],
    [configMap("data:\n  a.yaml: |\n    a: NO"), "note boolean-as-string NO"],
    [configMap('data:\n  a.yaml: "x: 1\\na: NO"'), "note boolean-as-string NO"],
    [configMap("data:\n  a.json: '[1,]'"), "warning syntax ,"],
  ])("in %j", (text, expected) => expect(brief(text)).toEqual([expected]));

  test("a syntax error in a ConfigMap's YAML is a warning, on its own line", () => {
    const text = configMap("data:\n  a.yaml: |\n    a: 1\n      b: 2\n");
    expect(findings(text)).toMatchObject([{ severity: "warning", line: 7, field: "data.a.yaml" }]);
    expect(createAnalyser().read(text).fixAll({ all: "text" })).toEqual([]);
  });
});
