import { describe, expect, test } from "vitest";
import { applyEdits, createAnalyser, MOST_FINDINGS } from "../index.ts";
import {
  bare,
  configMap,
  container,
  faultsIn,
  findingsIn,
  fixed,
  manifest,
  read,
  rulesIn,
  secret,
  values,
  writtenFaultsIn,
} from "../testing/findings.ts";

const memory = (amount: string) => container(`resources: {limits: {memory: ${amount}}}`);
const deployment = (body: string) => manifest("Deployment", body, "apps/v1");

test.each([
  [memory, "512MB", ["512Mi", "512M"]],
  [memory, "2GiB", ["2Gi"]],
  [memory, "512mi", ["512Mi"]],
  [memory, '"1 kb"', ['"1Ki"', '"1k"']],
  [deployment, "spec:\n  replicas 3", ["spec:\n  replicas: 3"]],
  [deployment, "spec:\n  replicas 3\n  paused: true", ["spec:\n  replicas: 3\n  paused: true"]],
  [deployment, "replicas: 3\nspec:\n  paused: true", ["spec:\n  paused: true\n  replicas: 3"]],
  [container, "env:\n  A: 1", ['env:\n  - name: A\n    value: "1"']],
  [container, "env: {A: b}", ['env: [{"name": "A", "value": "b"}]']],
  [container, "env:\n- A=b=c", ['env:\n- name: A\n  value: "b=c"']],
  [container, "image: nginx: 1.25", ["image: nginx:1.25"]],
  [configMap, "db: host: 5432", ["db: host:5432", 'db: "host: 5432"']],
  [configMap, "a: [x9", ["a: [x9]", 'a: "[x9"']],
  [bare, "a: { { - .Values.x | quote } }", ["a: {{- .Values.x | quote }}"]],
  [bare, "a:\n  {\n    { .Values.x },\n  }", ["a:\n  {{ .Values.x }}"]],
])("suggestion %#", (wrap, before, offered) => {
  const text = wrap(before);
  const fixes = writtenFaultsIn(text).flatMap((finding) => finding.fixes);
  expect(fixes.map(({ edits }) => applyEdits(text, edits))).toEqual(offered.map(wrap));
});

test.each([
  ["a file that ends in a line break", secret("ca.crt: bWFkZS11cAo=")],
  ["continued lines that are indented further", configMap("a: >\n  serve \\\n    --port=80")],
  ["a list with no space after any comma", container("args: [get,--namespace=prod,pods]")],
  ["typography", configMap("a: שלום!\u200f\nb: Donau\u00addampf\nc: “To be or not to be”")],
  ["a chart's map of flags", values("extraArgs:\n  - --log-level: debug")],
  ["placeholders", secret("a: ${PASSWORD}\nb: $TOKEN\nc: ENC[AES256_GCM,data:eA==]")],
])("%s raises no alarm", (_, text) => expect(writtenFaultsIn(text)).toEqual([]));

describe("a bare placeholder", () => {
  const losses = (text: string) =>
    (["kyaml", "json", "yaml"] as const).filter(
      (format) => read(text).converted(0, { format, reader: "go", answers: {} }).losses.length > 0,
    );

  test.each([values("replicas: ${N}"), bare("enabled: ${ON}"), container("tty: $TTY")])(
    "is a loss in KYAML and JSON, and no finding: %j",
    (text) => {
      expect(losses(text)).toEqual(["kyaml", "json"]);
      expect(writtenFaultsIn(text)).toEqual([]);
    },
  );

  test.each([configMap("a: ${X}"), values('a: "${X}"'), values("a: ${HOST}.example")])(
    "is none where it is text anyway: %j",
    (text) => expect(losses(text)).toEqual([]),
  );
});

test("an encrypted file gets no finding, and another tool's only notes, and neither a fix", () => {
  const encrypted = `${configMap("on: NO")}sops:\n  mac: ENC[AES256_GCM,data:eA==]\n`;
  const foreign = "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\non: NO\n";
  expect(rulesIn(encrypted)).toEqual([]);
  expect(findingsIn(foreign).map(({ severity }) => severity)).toEqual(["note", "note"]);
  for (const text of [encrypted, foreign]) expect(fixed(text, { all: "text" })).toBe(text);
});

describe("either answer settles its question", () => {
  test.each([
    configMap("a: ~\nb: x"),
    configMap("a: ~ # why"),
    manifest("ConfigMap", "data: {a: ~, b: x}"),
    manifest("ConfigMap", "data: {b: x, a: }"),
    '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"b": "x", "a": null}}',
    configMap("a: build #42"),
    configMap("a: one\na: two"),
    container("image: x\nargs: [~, a]"),
    values("size: 5000000 # bytes"),
    values("NO: 5000000 # kyaml-ignore renamed-key"),
    values("labels:\n  a: true"),
  ])("%j", (text) => {
    const [{ question }] = findingsIn(text) as [ReturnType<typeof findingsIn>[number]];
    for (const { fix } of Object.values(question!.choices))
      expect(findingsIn(applyEdits(text, fix!.edits))).toEqual([]);
  });

  test('"delete the key" deletes it', () => {
    expect(fixed(configMap("a: ~\nb: x"), { all: "value" })).toBe(configMap("b: x"));
  });
});

test("the mistakes behind a syntax error show at once, and nothing that only follows from it", () => {
  const text = container(
    'image: a: b\nargs: [3]\nworkingDir: @x\ntyy: true\nstdn: true\ntty: "true"',
  );
  expect(writtenFaultsIn(text).map(({ rule }) => rule)).toEqual([
    "colon-in-text",
    "number-as-string",
    "special-character",
    "unknown-field",
    "unknown-field",
    "quoted-value",
  ]);
  const slipped = manifest(
    "Service",
    "spec:\n  ports:\n  - port: 80\nselector:\n    a: b\n  type: NodePort",
  );
  expect(rulesIn(slipped)).toEqual(["indentation"]);
});

test("past the cap the gravest findings are listed and the rest counted, and Fix all makes them all", () => {
  const entries = Array.from({ length: 6 * MOST_FINDINGS }, (_, at) => `d${at}: 2024-01-01`);
  const text = configMap(`${entries.join("\n")}\nlast: NO`);
  const { findings, unlisted } = read(text).analysis(0);
  expect(findings).toHaveLength(MOST_FINDINGS);
  expect(findings.at(-1)).toMatchObject({ severity: "error", fixes: [{ preview: 'last: "NO"' }] });
  expect(unlisted).toEqual({ error: 0, warning: 0, note: 5 * MOST_FINDINGS + 1 });
  expect(faultsIn(fixed(text))).toEqual([]);
  expect(rulesIn(fixed(text))).toEqual([]);
});

test("a rule that is ignored for the whole run makes no fix", () => {
  const stream = createAnalyser({ ignoredRules: ["renamed-key"] }).read(configMap("NO: off"));
  expect(applyEdits(stream.text, stream.fixAll({}))).toBe(configMap('NO: "off"'));
});
