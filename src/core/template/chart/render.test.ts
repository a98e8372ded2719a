import { describe, expect, test } from "vitest";
import { createAnalyser } from "../../index.ts";
import { createChartAnalyser, pastedChart } from "../index.ts";
import { analyse, analyseChart, configMap } from "../testing/charts.ts";

describe("the source map", () => {
  const template = configMap(
    '{{- include "pairs" . | nindent 2 }}\nc: {{ tpl .Values.c . | quote }}',
  );
  const helpers =
    '{{ define "pairs" -}}\na: {{ .Values.a | quote }}\n{{ toYaml .Values.more }}\n{{- end }}';
  const values = 'a: first\nmore:\n  b: second\nc: "{{ .Values.d }}-fourth"\nd: third\n';
  const { text, map } = analyse(template, values, helpers);
  const texts = {
    "templates/template.yaml": template,
    "templates/_helpers.tpl": helpers,
    "values.yaml": values,
  };
  const source = ({ file, from, to }) => texts[file].slice(from, to);

  test("tiles the output, and a verbatim run is its origin's text", () => {
    expect(map.map(({ from, to }) => text.slice(from, to)).join("")).toBe(text);
    for (const run of map.filter(({ verbatim }) => verbatim)) {
      expect(source({ file: run.file, ...run.origin })).toBe(text.slice(run.from, run.to));
    }
  });

  test.each([
    ["first", ".Values.a", "{{ .Values.a | quote }}", '{{- include "pairs" . | nindent 2 }}'],
    [
      "second",
      ".Values.more.b",
      "{{ toYaml .Values.more }}",
      '{{- include "pairs" . | nindent 2 }}',
    ],
    ["third", ".Values.d", "{{ tpl .Values.c . | quote }}", undefined],
    ["fourth", ".Values.c", "{{ tpl .Values.c . | quote }}", undefined],
  ])("knows the value and the actions behind %s", (word, path, action, via) => {
    const run = map.find(({ to }) => to > text.indexOf(word))!;
    expect(run.value?.path).toBe(path);
    expect(source(run.value!.at!)).toContain(word);
    expect(source({ file: run.file, ...run.origin })).toBe(action);
    expect(run.via && source(run.via.action)).toBe(via);
  });
});

describe("what cannot be known", () => {
  test.each([
    ["randAlphaNum 8 | b64enc | upper", "${helm_randAlphaNum}"],
    ['printf "id-%d" (add 1 (randInt 0 9))', "id-${helm_randInt}"],
    ['now | date "2006"', "${helm_now}"],
    ["dict `a` uuidv4 | toYaml | sha256sum", "${helm_uuidv4}"],
  ])("%s is a placeholder", (pipeline, expected) => {
    const { text, gaps, complete } = analyse(`a: {{ ${pipeline} }}`);
    expect(text).toContain(`a: ${expected}\n`);
    expect([complete, gaps.map(({ kind }) => kind)]).toEqual([true, ["placeholder"]]);
  });

  test("a random value that is never printed is no gap", () => {
    expect(analyse("a: {{ .Values.a | default (randAlpha 8) }}", "a: set").gaps).toEqual([]);
  });

  test.each([
    ["{{ toToml .Values }}", "toToml"],
    ['{{ (genCA "ca" 1).Cert }}', "genCA"],
    ['{{ if eq (randAlpha 1) "a" }}x{{ end }}', "random"],
  ])("%s is named with its line", (action, name) => {
    const analysis = analyse(configMap(`a: ${action}`));
    expect(analysis.complete).toBe(false);
    expect(analysis.findings()).toMatchObject([
      { rule: "not-rendered", line: 5, message: expect.stringContaining(name) },
    ]);
  });

  test("a path with no value is named", () => {
    const { unsetValues } = analyse(
      "a: {{ .Values.image.tag | quote }}{{ .Values.b }}",
      "image: {}\nb: 1",
    );
    expect(unsetValues).toMatchObject([{ path: ".Values.image.tag", from: 3 }]);
  });

  test("a file that Helm cannot parse is named, and not its effects", () => {
    const { gaps } = analyseChart({
      "templates/_a.tpl": '\n{{ define "a" }}',
      "templates/b.yaml": '{{ include "a" . }}',
    });
    expect(gaps).toMatchObject([{ kind: "refused", file: "templates/_a.tpl", from: 1 }]);
  });

  test("a missing subchart is reported once, and not at each use of its defines", () => {
    const { gaps } = analyseChart({
      "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{name: common}]\n",
      "templates/a.yaml": 'a: {{ include "common.name" . }}',
    });
    expect(gaps).toMatchObject([
      { file: "Chart.yaml", message: expect.stringMatching(/dependency build/) },
    ]);
  });
});

test.each([
  ["recursion", '{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}'],
  [
    "recursion inside blocks and brackets",
    `{{ define "a" }}${"{{ if 1 }}".repeat(90)}{{ ${"(print ".repeat(90)}(include "a" .)${")".repeat(90)} }}${"{{ end }}".repeat(91)}{{ include "a" . }}`,
  ],
  ["recursion through tpl", '{{ $t := "{{ tpl .t . }}" }}{{ tpl $t (dict "t" $t) }}'],
  ["a long loop", "{{ range 9999999999 }}{{ end }}"],
  ["a long list", "{{ until 9999999999 }}"],
  ["a long text", '{{ repeat 9999999999 "a" }}'],
  ["a wide indent", '{{ indent 9999999999 "a" }}'],
  ["doubling text", '{{ $a := "a" }}{{ range 99 }}{{ $a = print $a $a }}{{ end }}'],
  [
    "doubling lists",
    "{{ $a := list 1 }}{{ range 99 }}{{ $a = list $a $a }}{{ end }}{{ toJson $a }}",
  ],
  [
    "long work in a loop",
    '{{ $a := repeat 5000000 "a" }}{{ range 999999 }}{{ $_ := len $a }}{{ end }}',
  ],
  ["a map that holds itself", '{{ $a := dict }}{{ set $a "a" $a | toYaml }}'],
  ["brackets", `{{ ${"(".repeat(5000)} }}`],
  ["blocks", "{{ if 1 }}".repeat(5000)],
])(
  "%s meets a named limit",
  (_, template) => {
    expect(analyse(template).gaps).toMatchObject([
      { kind: "not-modelled", name: "limit", file: "templates/template.yaml" },
    ]);
  },
  30_000,
);

test("what a template sets does not last into the next rendering", () => {
  const analyser = createChartAnalyser(createAnalyser);
  const template =
    'a: {{ .Values.m.n }}{{ .Chart.x }}{{ $_ := set .Values.m "n" 2 }}{{ $_ := set .Chart "x" 3 }}';
  const input = pastedChart({ template, values: 'm: {"n": 1}', helpers: "" });
  for (const { text } of [analyser.read(input), analyser.read(input)])
    expect(text).toContain("a: 1\n");
});
