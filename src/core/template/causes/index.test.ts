import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TEMPLATE_RULES } from "../../findings/template/index.ts";
import { groundTruthPath, readRows } from "../../testing/fixtures.ts";
import { analyse, analyseChart, configMap, mended, pod, secret } from "../testing/charts.ts";

const rulesIn = (...texts: Parameters<typeof analyse>) =>
  analyse(...texts)
    .findings()
    .map(({ rule }) => rule);

test.each(readRows(groundTruthPath("everyday.jsonl")).filter(({ group }) => group === "helm"))(
  "everyday: $name",
  ({ files, findingAt, clean }) => {
    const grave = analyseChart(files)
      .findings()
      .filter(({ severity }) => severity !== "note");
    expect(grave).toHaveLength(clean ? 0 : 1);
    for (const { file, line, fixes } of grave) {
      expect(findingAt).toContain(`${file}:${line + 1}`);
      expect(fixes.map(({ sure }) => sure)).toEqual([false]);
    }
  },
);

test("a finding tells the journey", () => {
  const [finding] = analyse(
    configMap("country: {{ .Values.country }}"),
    'country: "NO"',
  ).findings();
  expect(finding).toMatchObject({
    severity: "error",
    field: "data.country",
    wrote: "{{ .Values.country }}",
  });
  expect(finding.journey).toEqual([
    '"NO" in values.yaml',
    "printed as NO",
    "read as the boolean false",
    "refused",
  ]);
});

const LIMITS = "a: {limits: {cpu: 1}, requests: {cpu: 1}}";

describe.each([
  [
    "a quoted number",
    "needless-quote",
    pod("ports:\n  - containerPort: {{ quote .Values.a }}"),
    "a: 80",
    "Port: {{ .Values.a }}",
  ],
  [
    "a boolean between quotes",
    "needless-quote",
    pod('tty: "{{ .Values.a }}"'),
    "a: true",
    "tty: {{ .Values.a }}",
  ],
  [
    "a number in a Secret",
    "missing-b64enc",
    secret("a: {{ .Values.a }}"),
    "a: 1234",
    "a | toString | b64enc }}",
  ],
  [
    "text with a colon",
    "missing-quote",
    configMap("a: {{ .Values.a }}"),
    'a: "x: y"',
    "{{ .Values.a | quote }}",
  ],
  [
    "a cron line",
    "missing-quote",
    configMap("a: {{ .Values.a }}"),
    'a: "*/5 * * * *"',
    "a | quote }}",
  ],
  ["text with a #", "missing-quote", configMap("a: {{ .Values.a }}"), 'a: "x # y"', "a | quote }}"],
  ["an empty string", "missing-quote", configMap("a: {{ .Values.a }}"), 'a: ""', "a | quote }}"],
  ["two lines", "missing-quote", configMap("a: {{ .Values.a }}"), 'a: "x\\nz"', "a | quote }}"],
  [
    "quotes inside quotes",
    "missing-quote",
    configMap('a: "{{ .Values.a }}"'),
    'a: say "hi" x',
    "a: {{ .Values.a | quote }}\n",
  ],
  [
    "two actions in one value",
    "missing-quote",
    configMap("a: {{ .Values.a }}.{{ .Values.b }}"),
    "a: 1\nb: 10",
    '"{{ .Values.a }}.{{ .Values.b }}"',
  ],
  [
    "a key",
    "missing-quote",
    configMap('{{- range $k, $v := .Values.a }}\n{{ $k }}: "x"\n{{- end }}'),
    'a: {"NO": 1}',
    "{{ $k | quote }}",
  ],
  [
    "an item in brackets",
    "missing-quote",
    pod("args: [{{ .Values.a }}, b]"),
    'a: "8"',
    "[{{ .Values.a | quote }}, b]",
  ],
  [
    "a bare million in a string field",
    "missing-int64",
    configMap("a: {{ .Values.a }}"),
    "a: 5000000",
    "a | int64 | quote }}",
  ],
  [
    "a million in a config file",
    "missing-int64",
    configMap("a: |\n  size={{ .Values.a }}"),
    "a: 10485760",
    "a | int64 }}",
  ],
  [
    "a million in printf",
    "missing-int64",
    configMap('a: {{ printf "%v-x" .Values.a }}'),
    "a: 10485760",
    "(int64 .Values.a)",
  ],
  ["a map", "missing-to-yaml", pod("resources: {{ .Values.a }}"), LIMITS, "| toYaml | nindent 8"],
  [
    "too shallow",
    "action-indent",
    pod("resources:\n  {{- toYaml .Values.a | nindent 6 }}"),
    LIMITS,
    "nindent 8",
  ],
  [
    "no indent",
    "action-indent",
    pod("resources:\n  {{ toYaml .Values.a }}"),
    LIMITS,
    "{{- toYaml .Values.a | nindent 8",
  ],
  [
    "a block after a key",
    "action-indent",
    pod("resources: {{ toYaml .Values.a }}"),
    LIMITS,
    "nindent 8",
  ],
  [
    "lines in a block",
    "action-indent",
    configMap("a: |\n  {{ .Values.a }}"),
    'a: "x=1\\nz=2"',
    "nindent 4",
  ],
  [
    "false under default",
    "default-swallows",
    pod("tty: {{ default true .Values.a }}"),
    "a: false",
    "kindIs",
  ],
  [
    "default in a condition",
    "default-swallows",
    pod("{{- if .Values.a | default true }}\ntty: true\n{{- end }}"),
    "a: false",
    "kindIs",
  ],
  [
    "a version in the values",
    "number-as-string",
    configMap("a: {{ quote .Values.a }}"),
    "a: 1.10",
    'a: "1.10"',
  ],
  [
    "a version through toYaml",
    "number-as-string",
    configMap("{{- toYaml .Values.a | nindent 2 }}"),
    "a:\n  b: 1.10",
    'b: "1.10"',
  ],
  [
    "a misspelt key through toYaml",
    "unknown-field",
    pod("resources:\n  {{- toYaml .Values.a | nindent 8 }}"),
    "a:\n  limts: {}",
    "limits:",
  ],
  ["the template's own text", "quoted-value", pod('tty: "true"'), "", "tty: true"],
])("%s", (_, rule, template, values, expected) => {
  test.each(["\n", "\r\n"])("is mended at its cause, with lines that end in %j", (ending) => {
    const texts = {
      template: template.replaceAll("\n", ending),
      values: values.replaceAll("\n", ending),
      helpers: "",
    };
    expect(rulesIn(texts.template, texts.values)).toEqual([rule]);
    const after = mended(texts);
    expect((after.template + after.values).replaceAll("\r", "")).toContain(expected);
    expect(rulesIn(after.template, after.values)).toEqual([]);
  });
});

test.each([
  [
    "a million in an integer field",
    pod("securityContext: {runAsUser: {{ .Values.a }} }"),
    "a: 1000650000",
  ],
  ["a file mode", pod("securityContext: {runAsUser: {{ .Values.a }} }"), "a: 0644"],
  ["default for an empty string", configMap('a: {{ .Values.a | default "x" | quote }}'), 'a: ""'],
  ["default that changes nothing", pod("tty: {{ .Values.a | default false }}"), "a: false"],
  ["a list in a comment", configMap('a: "x" # {{ .Values.a }}'), "a: [x, z]"],
  ["a value that no template prints", configMap("a: x"), "a: NO"],
])("%s raises nothing", (_, template, values) => expect(rulesIn(template, values)).toEqual([]));

test("an action in a helper is found there, unless the include can be quoted", () => {
  const helpers =
    '{{ define "pair" }}a: {{ .Values.a }}{{ end }}{{ define "one" }}{{ .Values.a }}{{ end }}';
  const filesOf = (data: string) =>
    analyse(configMap(data), 'a: "NO"', helpers)
      .findings()
      .map(({ file }) => file);
  expect(filesOf('{{- include "pair" . | nindent 2 }}')).toEqual(["templates/_helpers.tpl"]);
  expect(filesOf('a: {{ include "one" . }}')).toEqual(["templates/template.yaml"]);
});

test("a missing define is named, and the rest is still judged", () => {
  const template = configMap('{{- include "labels" . | nindent 2 }}\na: {{ .Values.a }}');
  expect(analyse(template, 'a: "1"').gaps).toMatchObject([
    { kind: "missing-define", name: "labels" },
  ]);
  expect(rulesIn(template, 'a: "1"')).toEqual(["helm-refuses", "missing-quote"]);
});

test("an apiVersion that is chosen for want of a cluster is only a note", () => {
  const choice =
    '{{ if .Capabilities.APIVersions.Has "batch/v1/CronJob" }}batch/v1{{ else }}batch/v1beta1{{ end }}';
  const findings = analyse(
    `apiVersion: ${choice}\nkind: CronJob\nmetadata: {name: a}\n`,
  ).findings();
  expect(findings[0]).toMatchObject({ rule: "differs-on-install", severity: "note" });
});

test.each([
  "a: {{ .Values.a }} # kyaml-ignore missing-quote",
  "{{- /* # kyaml-ignore missing-quote */}}\na: {{ .Values.a }}",
])("is silenced in %j", (data) => expect(rulesIn(configMap(data), 'a: "NO"')).toEqual([]));

describe("the manual", () => {
  const manual = readFileSync(new URL("../../../../docs/templates.md", import.meta.url), "utf8");
  const examples = [
    ...manual.replaceAll("\r\n", "\n").matchAll(/^### `(.+)`$[^]*?```diff\n([^]*?)```/gm),
  ];

  function side(diff: string, without: string) {
    const lines = diff.split(/(?<=\n)/).filter((line) => !line.startsWith(without));
    const [values, body] = lines
      .map((line) => line.slice(1))
      .join("")
      .split(/^# (?:ConfigMap|Secret|container)\n/m);
    const wrap = diff.includes("# container")
      ? pod
      : diff.includes("# Secret")
        ? secret
        : configMap;
    return { template: wrap(body.trimEnd()), values, helpers: "" };
  }

  test("has an example of each rule", () => {
    expect(examples.map(([, rule]) => rule)).toEqual(TEMPLATE_RULES.map(({ id }) => id));
  });

  test.each(examples.map(([, rule, diff]) => [rule, diff]))(
    "shows %s and its fix",
    (rule, diff) => {
      const before = side(diff, "+");
      expect(rulesIn(before.template, before.values)).toEqual([rule]);
      const { fixes } = analyse(before.template, before.values).findings()[0];
      expect(fixes.length > 0 ? mended(before) : before).toEqual(side(diff, "-"));
    },
  );
});
