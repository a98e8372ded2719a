import fc from "fast-check";
import { NOT_MODELLED_FUNCTIONS } from "../../../src/core/template/functions/index.ts";
import { UNPREDICTABLE_FUNCTIONS } from "../../../src/core/template/functions/unpredictable.ts";
import { anyValue } from "./function-cases.ts";

const oneOf = (...choices: string[]): fc.Arbitrary<string> => fc.constantFrom(...choices);

const open = oneOf("{{ ", "{{ ", "{{", "{{- ", "{{-\n");
const close = oneOf(" }}", " }}", "}}", " -}}");
const action = (inside: fc.Arbitrary<string> | string): fc.Arbitrary<string> =>
  fc
    .tuple(open, typeof inside === "string" ? fc.constant(inside) : inside, close)
    .map((parts) => parts.join(""));
const sequence = (...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((all) => all.join(""));

const operand = fc.oneof(
  {
    arbitrary: anyValue.map((each) =>
      each.replace(/^(\(?)\.Values/, "$1$.Values").replace(/^nil$/, "$x"),
    ),
    weight: 4,
  },
  oneOf(
    "$x",
    "$x",
    "$x.k",
    "$.Values.nested.a.b.c",
    "($.Values.missing).a.b",
    "$.Values.missing.a",
    "(index $.Values.mixed 4).k",
    "'a'",
    "0x10",
    "1e3",
    "1_000",
    "`raw\\n`",
    '"\\u00e9\\x41\\101"',
  ),
);
const pipeline = fc.oneof(
  operand,
  operand,
  fc
    .tuple(oneOf("and", "or", "print", "default", "list"), operand, operand)
    .map((parts) => parts.join(" ")),
  fc
    .tuple(operand, oneOf("not", "quote", "or 0", "and 1", "toString | upper", 'include "item"'))
    .map((parts) => parts.join(" | ")),
);
const headed = (...heads: string[]): fc.Arbitrary<string> =>
  action(sequence(oneOf(...heads), pipeline));

const { block } = fc.letrec<{ block: string; node: string }>((tie) => {
  const otherwise = (kind: string): fc.Arbitrary<string> =>
    fc.oneof(
      fc.constant(""),
      sequence(action("else"), tie("block")),
      sequence(headed(`else ${kind} `), tie("block")),
    );
  const jump = sequence(headed("if "), action(oneOf("break", "continue")), action("end"));
  const ranged = oneOf(
    "$.Values.mixed",
    "$.Values.labels",
    "$.Values.none",
    "$.Values.missing",
    "2",
    "until 2",
  );
  return {
    block: fc.array(tie("node"), { maxLength: 3 }).map((nodes) => nodes.join("")),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        oneOf(" a ", "\n", "\t b\r\n", "} {", "{{/* }} */}}", " {{- /* c */ -}} "),
        action(pipeline),
        headed("$x := ", "$x = ", 'template "item" '),
      ),
      sequence(headed("if ", "if $x := "), tie("block"), otherwise("if"), action("end")),
      sequence(
        headed("with ", "with $x := "),
        oneOf("{{ kindOf . }}"),
        tie("block"),
        otherwise("with"),
        action("end"),
      ),
      sequence(
        action(
          sequence(oneOf("range ", "range $x := ", "range $i, $x := ", "range $x = "), ranged),
        ),
        oneOf("{{ . }}", "{{ $x }}"),
        fc.oneof(fc.constant(""), jump),
        tie("block"),
        oneOf("", "{{ else }}none"),
        action("end"),
      ),
    ),
  };
});

export const program = block.map((body) => `{{ $x := dict "k" "v" }}${body}{{ $x }}`);

/** A program with one character lost or added, most of which Go refuses. */
export const damagedProgram = fc
  .tuple(program, fc.nat(), oneOf("", "", "", "(", ")", "|", ".", "$", '"', "-", " ", "=", ","))
  .map(([text, seed, insert]) => {
    const at = seed % text.length;
    return (text.slice(0, at) + insert + text.slice(insert ? at : at + 1)).replace(/\p{Cs}/gu, "");
  });

export const BY_HAND = [
  ...[...NOT_MODELLED_FUNCTIONS, ...Object.keys(UNPREDICTABLE_FUNCTIONS)].map(
    (name) => `{{ if false }}{{ ${name} }}{{ end }}`,
  ),
  '{{ 0x1p60 }} {{ -0x1.8P-1 }} {{ 0x1e }} {{ 0b11 }} {{ 0o17 }} {{ 017 }} {{ +.5 }} {{ 1. }} {{ 09.5 }} {{ float64 "0x1p4" }} {{ float64 "info" }}',
  "{{ .Release }} {{ .Chart }} {{ .Template.BasePath }}",
  "{{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.KubeVersion.GitVersion }} {{ .Capabilities.KubeVersion.Major }} {{ .Capabilities.KubeVersion.Minor }}",
  "{{ .Capabilities.KubeVersion }}",
  "{{ .Capabilities.KubeVersion | toString }} {{ .Capabilities.KubeVersion.String }}",
  "{{ .Capabilities.APIVersions }}",
  '{{ .Capabilities.APIVersions.Has "apps/v1" }} {{ "apps/v1/Deployment" | .Capabilities.APIVersions.Has }}',
  '{{ semverCompare "~4.2" .Capabilities.HelmVersion.Version }}',
  '{{ .Files.Get "files/a.txt" }}|{{ .Files.Get "none" }}|{{ .Files.Get "../x" }}|{{ .Files.Get "values.yaml" }}|{{ .Files.Lines "files/a.txt" }}',
  '{{ range $path, $bytes := .Files.Glob "files/*" }}{{ $path }}={{ toString $bytes }}{{ len $bytes }}{{ end }}',
  '{{ (.Files.Glob "**.{txt,json}").AsConfig }} {{ (.Files.Glob "files/[a-b].???").AsSecrets }} {{ (.Files.Glob "none").AsConfig }}',
  '{{ tpl (.Files.Get "files/deep/b.json") . }}',
  '{{ tpl .Values.template . }}|{{ tpl "" . }}|{{ tpl "{{ define `own` }}x{{ end }}{{ include `own` . }}" . }}',
  '{{ include "item" nil | len }} {{ template "item" }}',
  '{{ include "nowhere" . }}',
  '{{ template "nowhere" }}',
  '{{ block "inline" .Values.word }}<{{ . }}>{{ end }}',
  '{{ $v := semver "v1.2-rc.1+b" }}{{ $v }} {{ $v.Major }} {{ $v.Patch }} {{ $v.Prerelease }} {{ $v.Original }} {{ (semver "1.3.0").Compare $v }}',
  '{{ dig "a" "b" "c" "no" .Values.nested }} {{ dig "a" "x" "no" .Values.nested }} {{ dig "word" "no" .Values.AsMap }}',
  '{{ dig "word" "no" .Values }}',
  '{{ $_ := set .Values.nested.a "new" 1 }}{{ $_ := unset .Values "word" }}{{ .Values.nested.a.new }}{{ .Values.word }}',
  '{{ .Values.constructor }}{{ .Values.__proto__ }}{{ .Values.labels.toString }}{{ hasKey .Values "valueOf" }}{{ dict "__proto__" 1 | toJson }}',
  "{{ constructor }}",
  '{{ env "HOME" }}',
  '{{ lookup "v1" "Secret" "a" "b" | toJson }}{{ getHostByName "localhost" }}',
  "{{ .Values.word.x }}",
  "{{ range .Values.mixed }}{{ if not . }}{{ .x }}{{ end }}{{ end }}",
  "{{ .Values.my-key }}",
  "{{ 3 -}} {{- -3 }} {{-3}}",
  "{{ indent (add 1 1) .Values.word }}",
  "{{ eq .Values.count 3 }}",
  '{{ eq .Values.missing "a" }} {{ eq .Values.missing nil }} {{ eq .Values.labels nil }}',
  '{{ index .Values "nested" "a" "list" 0 }} {{ index .Values "missing" }} {{ index "abc" 1 }}',
  '{{ (split "." "a.b")._1 }}|{{ (split "." "a.b")._2 | quote }}|{{ .Chart.Annotations.x | quote }}',
  '{{ addf 0.1 0.2 }} {{ divf 2 3 }} {{ mulf 1.1 1.1 }} {{ round 2.675 2 }} {{ printf "%.0f %.0f %.1f" 0.5 1.5 0.25 }}',
  '{{ b64dec "aGk=" }} {{ b32dec "NBUQ====" }} {{ semver "1.2.3" }} {{ substr 1 3 "hello" }} {{ slice (list 1 2 3) 1 }}',
  '{{ urlParse "https://user:pw@example.com:8443/a/b?x=1#top" }} {{ urlParse "oci://example.com" | urlJoin }} {{ urlParse "example.com/a" }}',
  '{{ (urlParse "http://[::1]:80").hostname }} {{ urlJoin (dict "scheme" "http" "host" "a" "path" "b" "query" "c=d") }}',
];
