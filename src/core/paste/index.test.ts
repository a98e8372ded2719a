import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  CORPUS_MANIFESTS,
  CORPUS_VALUES,
  groundTruthPath,
  hasShared,
  readRows,
  readText,
  sharedPath,
} from "../testing/fixtures.ts";
import { helpFor, templateHoles } from "./index.ts";

const A = "apiVersion: v1\nkind: ConfigMap\ndata:\n  country: NO\n";
const B = "apiVersion: v1\nkind: Secret\n";
const indent = (text, margin) => text.replace(/^(?=.)/gm, margin);
const holesIn = (text) => templateHoles(text).map(({ from, to }) => text.slice(from, to));

describe("YAML is taken out of", () => {
  const cases = [
    ["a cat", `$ cat app.yaml\n${A}$ `, A],
    [
      "a bash session",
      `me@box:~/app$ kubectl get cm app -o yaml\n${A}me@box:~/app$ ls\napp.yaml\n`,
      A,
    ],
    ["a root session", `[root@box ~]# cat a.yaml\n${A}[root@box ~]# `, A],
    ["a zsh session", `Last login: Mon on ttys001\nme@mac app % cat a.yaml\n${A}`, A],
    ["an oh-my-zsh session", `➜  app git:(main) ✗ cat a.yaml\n${A}`, A],
    ["PowerShell", `PS C:\\app> type a.yaml\n${A}PS C:\\app> `, A],
    ["a command with no prompt", `kubectl get cm app -o yaml\n${A}`, A],
    ["a command over two lines", `$ kubectl get cm \\\n    -o yaml\n${A}`, A],
    ["a file with no last line break", `me@box:~$ cat a.yaml\n${A.trimEnd()}me@box:~$ `, A],
    ["two files", `$ cat a.yaml\n${A}$ cat b.yaml\n${B}`, `${A}---\n${B}`],
    [
      "a session that ends in an error",
      `$ cat a.yaml\n${A}$ kubectl apply -f a.yaml\nerror: error parsing a.yaml: error converting YAML to JSON: yaml: line 2: did not find expected key\n`,
      A,
    ],
    ["output with a warning first", `$ kubectl get cm -o yaml\nWarning: v1 is deprecated\n${A}`, A],
    ["a manifest with a prompt after it", `${A}me@box:~$ `, A],
    ["a manifest with its result after it", `${A}configmap/app created\n`, A],
    ["a piped heredoc", `cat <<EOF | kubectl apply -f -\n${A}EOF\nconfigmap/app created\n`, A],
    ["a quoted heredoc", `$ kubectl apply -f - <<'YAML'\n${A}YAML\n`, A],
    [
      "a heredoc with tabs",
      `if true; then\n\tkubectl apply -f - <<-EOF\n${indent(A, "\t")}\tEOF\nfi\n`,
      A,
    ],
    ["a typed heredoc", `$ cat << EOF > a.yaml\n${indent(A, "> ")}> EOF\n`, A],
    [
      "a script's heredocs",
      `#!/bin/sh\ncat >a <<EOF\n${A}EOF\ncat >n <<EOF\nhello\nEOF\ncat >b <<EOF\n${B}EOF\n`,
      `${A}---\n${B}`,
    ],
    ["a fence", "```yaml\n" + A + "```\n", A],
    [
      "several fences",
      "Try:\n\n```yaml\n" + A + "```\nthen\n```sh\nls -l\n```\n~~~\n" + B + "~~~\n",
      `${A}---\n${B}`,
    ],
    [
      "a fence in a numbered step",
      "1. Apply this\n\n" + indent("```yml\n" + A + "```\n", "   "),
      A,
    ],
    ["a quoted fence", indent("```yaml\n" + A + "```\n", "> "), A],
    ["a fence that is not closed", "```yaml\n" + A, A],
    ["a fence that is not opened", A + "```\n", A],
    ["a heredoc in a fence", "```bash\nkubectl apply -f - <<EOF\n" + A + "EOF\n```\n", A],
    [
      "a fence whose YAML holds a fence",
      "```yaml\nreadme: |\n  ```\n  ls\n  ```\n```\n",
      "readme: |\n  ```\n  ls\n  ```\n",
    ],
    [
      "helm install --dry-run",
      `NAME: x\nLAST DEPLOYED: Sat Jan  2 14:13:57 2027\nSTATUS: pending-install\nHOOKS:\n---\n${B}MANIFEST:\n---\n${A}\n\nNOTES:\n1. Run: this: now\n`,
      `---\n${B}---\n${A}`,
    ],
  ];
  it.each(cases)("%s", (_, text, yaml) => {
    expect(helpFor(text)).toMatchObject({ kind: "wrapped", yaml });
    expect(helpFor(text.replaceAll("\n", "\r\n"))).toMatchObject({ kind: "wrapped", yaml });
    expect(helpFor(yaml)).toBeUndefined();
  });
});

describe("an unrendered template", () => {
  it.each([
    ["a: {{ .Values.a }}\nb: 'x-{{ .Values.b }}'\n", ["{{ .Values.a }}", "{{ .Values.b }}"]],
    ["{{- if .Values.on }}\na: 1\n{{- end }}\n", ["{{- if .Values.on }}", "{{- end }}"]],
    ["labels:\n  {{- toYaml . | nindent 2 }}\n", ["{{- toYaml . | nindent 2 }}"]],
    ["env:\n  - name: A\n    value: {{ .a }}\n", ["{{ .a }}"]],
    ["a: |\n{{ .Files.Get 1 }}\n", ["{{ .Files.Get 1 }}"]],
    ['a: "x:{{ .tag | default "y" }}"\n', ['{{ .tag | default "y" }}']],
    ["{{/*\nabout\n*/}}\n", ["{{/*\nabout\n*/}}"]],
    ["{% if a %}\nb: 1\n", ["{% if a %}"]],
    ["a: {{ .a }}\nb: {{ .b\nc: 1\n", ["{{ .a }}", "{{ .b"]],
  ])("has its holes marked in %j", (text, holes) => {
    expect(holesIn(text)).toEqual(holes);
    expect(helpFor(text)).toMatchObject({
      kind: "template",
      command: expect.stringMatching(/^helm template /),
    });
  });
});

describe("no help is offered for", () => {
  it.each([
    ["nothing", ""],
    ["a quoted hole", 'summary: "{{ $labels.pod }} is down"\n'],
    ["a hole in plain text", "summary: Pod {{ $labels.pod }} is down\n"],
    ["escaped quotes in a hole", 'summary: "{{ printf \\"%d\\" $value }}"\n'],
    ["a hole on a folded line", "- description: 'The pod\n    {{ $labels.pod }} is down'\n"],
    [
      "holes in block text",
      "data:\n  t: |-\n    {{ define 1 }}\n\n    a:\n      b: {{ .x }}\n    # c\n      {{ end }}\n",
    ],
    ["holes in a block item", "args:\n- |\n  {{ .x }}\n"],
    [
      "holes in KYAML text",
      '---\n{\n  t: "\\\n     {{ .x }}\\n\\\n    ",\n  l: [\n    "\\\n     cat <<EOF\\n\\\n     {{ .y }}\\n\\\n    ",\n  ],\n}\n',
    ],
    ["a hole in a comment", "# a: {{ .x }}\nb: 1 # {{ .y }}\n"],
    ["a workflow expression", "ref: ${{ github.ref }}\n"],
    ["a fence in block text", "data:\n  README.md: |\n    ```yaml\n    a: 1\n    ```\n"],
    ["a heredoc in block text", "data:\n  run.sh: |\n    cat <<EOF\n    a: 1\n    EOF\n"],
    ["a prompt in block text", "help: |\n  $ cat a.yaml\n  a: 1\n"],
    ["a command in a comment", `# kubectl apply -f - <<EOF\n${A}`],
    ["a merge", "a: &a {b: 1}\nc:\n  <<: *a\n"],
    ["keys named like commands", "cat food: fish\nk: v\nWarning: low fuel\nme@example.com: 100%\n"],
    ["a directive", "%YAML 1.1\n---\na: 1\n"],
    ["an error as a value", "message: mapping values are not allowed in this context\n"],
    [
      "an error in a status",
      `${A}status:\n  error: 'json: cannot unmarshal bool into Go value of type string'\n`,
    ],
    ["an error in a comment", "# did not find expected key\na: 1\n"],
  ])("%s", (_, text) => expect(helpFor(text)).toBeUndefined());

  it("the recorded manifests and values files, apart from the template", () => {
    const files = ["manifests", "values"].flatMap((folder) =>
      readdirSync(groundTruthPath(folder)).map((name) => `${folder}/${name}`),
    );
    expect(files.filter((file) => helpFor(readText(groundTruthPath(file))))).toEqual([
      "manifests/unrendered-template.yaml",
    ]);
  });

  it("any recorded text that kubectl reads", () => {
    const read = readRows(groundTruthPath("syntax.jsonl")).filter((row) => row.documents);
    expect(read.length).toBeGreaterThan(50);
    expect(read.filter((row) => helpFor(row.yaml))).toEqual([]);
  });

  it.skipIf(!hasShared).each([...CORPUS_MANIFESTS, ...CORPUS_VALUES])("%s", (name) => {
    expect(helpFor(readText(sharedPath(`corpus/${name}`)))).toBeUndefined();
  });
});
