import { expect, test } from "vitest";
import { starterValues } from "./starter-values.ts";

test.each([
  [
    "paths, in the order of use",
    "{{ .Values.b.c }}{{ if .Values.a }}{{ .Values.b.d }}{{ end }}",
    "b:\n  c:\n  d:\na:\n",
  ],
  [
    "with and variables",
    "{{ with .Values.a }}{{ .b }}{{ $.Values.c }}{{ end }}{{ $v := .Values.d }}{{ $v.e }}",
    "a:\n  b:\nc:\nd:\n  e:\n",
  ],
  [
    "no fields of a list's items",
    "{{ range $i := .Values.hosts }}{{ .name }}{{ $i.port }}{{ end }}",
    "hosts:\n",
  ],
  ["keys that need quotes", '{{ index .Values "a b" "on" }}', '"a b":\n  "on":\n'],
  ["the helpers that it includes", '{{ include "used" .Values.a }}', "a:\n  b:\n"],
  ["nothing while it does not parse", "{{ .Values.a", ""],
])("%s", (_, template, expected) => {
  const helpers =
    '{{ define "used" }}{{ .b }}{{ include "used" . }}{{ end }}{{ define "other" }}{{ .Values.z }}{{ end }}';
  expect(starterValues(template, helpers)).toBe(expected);
});
