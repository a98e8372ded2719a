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
import { helpOn as helpFor } from "./testing/help.ts";

const A = "apiVersion: v1\nkind: ConfigMap\ndata:\n  country: NO\n";
const B = "apiVersion: v1\nkind: Secret\n";
const indent = (text, margin) => text.replace(/^(?=.)/gm, margin);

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
    [
      "Git Bash",
      `me@pc MINGW64 ~/app (main)\n$ cat a.yaml\n${A}\nme@pc MINGW64 ~/app (main)\n$ `,
      A,
    ],
    [
      "Starship",
      `app on \ue0a0 main [!] via 🐹 v1.22\n❯ cat a.yaml\n${A}\napp on \ue0a0 main\n❯ `,
      A,
    ],
    ["Starship outside a repository", `app\n❯ cat a.yaml\n${A}\napp took 2s\n❯`, A],
    ["fish", `me@box ~/app (main)> cat a.yaml\n${A}me@box ~/app (main) [1]> `, A],
    ["Kali", `┌──(kali㉿kali)-[~/app]\n└─$ cat a.yaml\n${A}    \n┌──(kali㉿kali)-[~/app]\n└─$ `, A],
    [
      "Powerline",
      ` ~/app \ue0b0 \ue0a0 main \ue0b0 cat a.yaml\n${A} ~/app \ue0b0 \ue0a0 main \ue0b0 `,
      A,
    ],
    ["plain zsh", `box% cat a.yaml\n${A}box% `, A],
    ["cmd.exe", `C:\\app>type a.yaml\n${A}\nC:\\app>`, A],
    [
      "a prompt with a time",
      `[10:42:01] app (⎈|prod:shop) $ cat a.yaml\n${A}[10:42:09] app (⎈|prod:shop) $`,
      A,
    ],
    ["a prompt with a colon and a space", `me@box: ~/app$ cat a.yaml\n${A}`, A],
    ["a lab's prompt", `controlplane ~ ➜  k get cm a -o yaml\n${A}\ncontrolplane ~ ➜  `, A],
    ["a session that is all indented", indent(`$ cat a.yaml\n${A}$ `, "    "), A],
    ["a prompt between two objects", `${A}$ cat b.yaml\n${B}`, `${A}---\n${B}`],
    [
      "a session with a slip in its first line",
      `$ cat a.yaml\nreplicas 3\n${B}`,
      `replicas 3\n${B}`,
    ],
    [
      "KYAML in a session",
      '$ kubectl get cm -o kyaml\n---\n{\n  a: "b",\n}\n$ ',
      '---\n{\n  a: "b",\n}\n',
    ],
    [
      "a session that also describes",
      `$ kubectl describe cm a\nName:   a\nData\n====\n$ cat a.yaml\n${A}`,
      A,
    ],
    [
      "an error, and the file after it",
      `$ helm lint\nError: it went wrong: badly\n- at '/a': no\n$ cat values.yaml\na: 1\n`,
      "a: 1\n",
    ],
    ["a question", `Hi, here is my file:\n\n${A}\nWhat is wrong with it?\n`, A],
    ["fences on the lines of the YAML", "```" + A.trimEnd() + "```", A],
    ["a fence with its language on the first line", "```yaml " + A + "```", A],
    ["a closing fence on the last line", A.trimEnd() + "```\n", A],
    ["a closing fence before prose", A + "```\n\nThen apply it.\n", A],
    [
      "git diff",
      `diff --git a/a.yaml b/a.yaml\nindex 1..2 100644\n--- a/a.yaml\n+++ b/a.yaml\n@@ -1,4 +1,4 @@\n apiVersion: v1\n kind: ConfigMap\n data:\n-  country: SE\n+  country: NO\n\\ No newline at end of file\n`,
      A,
    ],
    ["a diff with no headers", " apiVersion: v1\n-kind: Pod\n+kind: Secret\n", B],
    ["a new file in a fenced diff", "```diff\n" + indent(A, "+ ") + "```\n", A],
    [
      "hunks that start in the middle",
      "@@ -7,3 +7,4 @@ spec:\n       image: a\n     - name: b\n+      image: b\n     volumes: []\n@@ -30,2 +31,2 @@\n-  a: 1\n+  a: 2\n",
      "image: a\n---\n- name: b\n  image: b\n---\nvolumes: []\n---\na: 2\n",
    ],
    [
      "a session whose file ends in comments",
      `$ cat a.yaml\n${A}# b: |\n#   c\n$ `,
      `${A}# b: |\n#   c\n`,
    ],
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

describe("a pasted error is never taken for YAML:", () => {
  it.each([
    'Error from server (InternalError): Internal error occurred: failed calling webhook "a": EOF',
    "error: you must specify the type of resource to get",
    "Error: INSTALLATION FAILED: cannot re-use a name that is still in use",
    'The Widget "a" is invalid: it is Tuesday',
    'me@pc MINGW64 ~\n$ kubectl apply -f .\nconfigmap/a created\nerror: no such thing here\nName: "a"\n',
    "    2027-01-02T10:00:00Z sync failed, error: context deadline exceeded\n",
  ])("%s", (text) => {
    expect(helpFor(text)).toMatchObject({
      kind: "error-message",
      message: expect.stringContaining("We do not know"),
    });
  });

  it.each([
    ['no matches for kind "Certificate" in version "cert-manager.io/v1"', "no Certificate in"],
    ["spec.ports[0].name: Required value", "spec.ports[0].name is missing"],
    [
      'message: Deployment.apps "a" is invalid: spec.selector: Invalid value: {}: field is immutable',
      "in place",
    ],
    [
      '```\nError from server (NotFound): namespaces "shop" not found\n```\n',
      'no namespaces "shop"',
    ],
    [
      'The Pod "a" is invalid: [spec.a: Required value, spec.b: Duplicate value: "x"]',
      "spec.b repeats",
    ],
  ])("%s", (text, words) => expect(helpFor(text).message).toContain(words));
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
    ["a map with a key named error", "error: it did not work\nsuccess: it worked\n"],
    ["a missing colon on the first line", "apiVersion v1\nkind: Pod\n"],
    ["a missing space on the last line", `${A}immutable:true\n`],
    ["a value with no key", `${A}greeting hello to you all\n`],
    ["a script that lost its indent", "run: |\nkubectl get pods\n"],
    ["a line of a script that lost its indent", "run: |\n  a\n$CMD > out\n  b\nnext: 1\n"],
    ["no-break spaces as an indent", "a:\n\u00a0\u00a0b c\n"],
    ["a list that is not a diff", "- a\n- b: c: d\n"],
    [
      "a script in a broken ConfigMap",
      "a: @\nrun.sh: |\n  cat <<EOF\n  a: 1\n  EOF\nREADME: |\n  ```\n  a: 1\n  ```\n",
    ],
    ["a label that lost its indent", "labels:\n  a: b\n c: d\nexample.com/team: web\n"],
    ["the same in the last value", "run: |\n  a\n$CMD > out\n  b\n"],
    ["a directive", "%YAML 1.1\n---\na: 1\n"],
    ["an error as a value", "message: mapping values are not allowed in this context\n"],
    [
      "an error in a status",
      `${A}status:\n  error: 'json: cannot unmarshal bool into Go value of type string'\n`,
    ],
    ["an error in a comment", "# did not find expected key\na: 1\n"],
  ])("%s", (_, text) => expect(helpFor(text)).toBeUndefined());

  it("the recorded manifests and values files", () => {
    const files = ["manifests", "values"].flatMap((folder) =>
      readdirSync(groundTruthPath(folder)).map((name) => `${folder}/${name}`),
    );
    expect(files.filter((file) => helpFor(readText(groundTruthPath(file))))).toEqual([]);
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
