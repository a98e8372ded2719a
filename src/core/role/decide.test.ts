import { expect, test } from "vitest";
import { createAnalyser, type FileContext, isPlaceholder, referencesOf } from "../index.ts";

const CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
const OPERATIONS = "- {op: add, path: /spec/replicas, value: 1}\n";

test.each<[string, string, string, FileContext?]>([
  ["manifest", "an object", CONFIG_MAP],
  ["manifest", "an object with no kind", "apiVersion: v1\nmetadata: {name: a}\n"],
  ["manifest", "what a stray --- cut off", `${CONFIG_MAP}---\ndata: {a: b}\n`],
  ["manifest", "an object in a file named as values", CONFIG_MAP, { name: "values.yaml" }],
  ["fragment", "a lone data", "data: {a: b}\n"],
  ["fragment", "containers", "containers:\n  - {name: a, image: b}\n"],
  ["string-map", "a flat map", "country: NO\n"],
  ["helm-values", "a lone data in values", "data: {a: b}\n", { name: "chart/values.yaml" }],
  ["helm-values", "a flat map in values", "a: ~\n", { name: "prod.values.yml" }],
  ["helm-values", "values that name a kind", "kind: DaemonSet\nimage: {tag: a}\n"],
  [
    "kustomization",
    "one with a kind",
    "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
  ],
  ["kustomization", "one with no kind", "resources: [a]\n", { name: "x/kustomization.yaml" }],
  [
    "manifest",
    "Flux's Kustomization, whatever its name",
    "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: a}\n",
    { name: "kustomization.yaml" },
  ],
  ["patch", "what is listed as one", CONFIG_MAP, { listedAs: "patch" }],
  ["patch", "an object with a directive", `${CONFIG_MAP}$patch: delete\n`],
  [
    "manifest",
    "an object that holds one as text",
    `${CONFIG_MAP}data:\n  a: |\n    $patch: delete\n`,
  ],
  ["json-patch", "operations", OPERATIONS],
  ["template", "an unquoted action", `${CONFIG_MAP}data:\n  a: {{ .Values.a }}\n`],
  ["encrypted", "a SOPS file", `${CONFIG_MAP}sops: {mac: "ENC[x]"}\n`],
  [
    "other-tool",
    "a built-in plug-in",
    "apiVersion: builtin\nkind: LabelTransformer\nmetadata: {name: a}\n",
  ],
  ["other-tool", "a kubeconfig", "apiVersion: v1\nkind: Config\n"],
  [
    "other-tool",
    "kind's cluster",
    "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nnodes: []\n",
  ],
  ["other-tool", "what a generator embeds", "a: NO\n", { listedAs: "embedded" }],
])("%s is the role of %s", (role, _, text, file) => {
  const stream = createAnalyser().read(text, file);
  expect(stream.role(stream.documents.length - 1)).toBe(role);
});

test("a document's role follows the rest of its stream", () => {
  const analyser = createAnalyser();
  expect(analyser.read("a: b\n---\nc: d\n").role(1)).toBe("string-map");
  expect(analyser.read(`${CONFIG_MAP}---\nc: d\n`).role(1)).toBe("manifest");
});

test.each([
  ["${A}", true],
  ["x-${A:=5Gi}", true],
  ["{{ .a }}", true],
  ["$A_B", true],
  ["ENC[AES256_GCM,data:x]", true],
  ["$5", false],
  ["costs $A", false],
  ["{a}", false],
])("%s is a placeholder: %s", (text, expected) => expect(isPlaceholder(text)).toBe(expected));

test("a kustomization's references say how each file is used", () => {
  const text = `resources: [a.yaml, ../base]
patches:
  - {path: p.yaml, target: {kind: Deployment, name: "a.*"}}
  - patch: "{}"
patchesStrategicMerge: [q.yaml, "kind: A\\nb: c"]
configMapGenerator:
  - {name: a, files: [key=c.yaml, d.yaml], envs: [e.env]}
helmCharts: [{valuesFile: v.yaml}]
`;
  expect(
    referencesOf(text).map(({ listedAs, path, target }) => [listedAs, path, target?.kind]),
  ).toEqual([
    ["resource", "a.yaml", undefined],
    ["resource", "../base", undefined],
    ["patch", "q.yaml", undefined],
    ["patch", "p.yaml", "Deployment"],
    ["embedded", "c.yaml", undefined],
    ["embedded", "d.yaml", undefined],
    ["embedded", "e.env", undefined],
    ["values", "v.yaml", undefined],
  ]);
});
