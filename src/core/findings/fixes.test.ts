import { describe, expect, test } from "vitest";
import { applyEdits } from "../index.ts";
import {
  bare,
  configMap,
  container,
  findingsIn,
  fixed,
  manifest,
  pod,
  secret,
  values,
  withFirstFixes,
  writtenFaultsIn as faultsIn,
} from "../testing/findings.ts";

const plain = (body: string) => manifest("ConfigMap", body);

describe("The first fix on offer", () => {
  test.each([
    ["a comment stays", configMap, "a: NO # Norway", 'a: "NO" # Norway'],
    ["an empty value", configMap, "a:\nb: x", 'a: ""\nb: x'],
    ["a key and its value", configMap, "NO: off", '"NO": "off"'],
    ["infinity", configMap, "a: .inf", 'a: ".inf"'],
    ["a JSON snippet", configMap, 'a: {"x": 1}', `a: '{"x": 1}'`],
    ["a colour", configMap, "a: #ff0000", 'a: "#ff0000"'],
    ["a tag with words after it", configMap, "a: !important note", 'a: "!important note"'],
    ["items in brackets", container, "args: [sleep, 3600, no]", 'args: [sleep, "3600", "no"]'],
    ["a command with a colon", container, "args:\n  - echo a: b", 'args:\n  - "echo a: b"'],
    [
      "a flag that ends in a colon, in a fragment",
      values,
      "args:\n  - --listen=::",
      'args:\n  - "--listen=::"',
    ],
    ["a hidden line break", configMap, "a: b\u0085c", "a: b c"],
    ["an indented second line", bare, "a: b\n  c: d\ne: f", "a: b\nc: d\ne: f"],
    ["a network path", configMap, 'a: "\\\\nas\\temp"', 'a: "\\\\\\\\nas\\\\temp"'],
    ["a relative path", configMap, 'a: "logs\\today.txt"', 'a: "logs\\\\today.txt"'],
    ["a short password in a Secret", secret, "a: Passw0rd", 'a: "UGFzc3cwcmQ="'],
    [
      "a capital in kind",
      bare,
      "apiVersion: v1\nKind: ConfigMap",
      "apiVersion: v1\nkind: ConfigMap",
    ],
    [
      "a quoted 64-bit integer",
      pod,
      'terminationGracePeriodSeconds: "3000000000"',
      "terminationGracePeriodSeconds: 3000000000",
    ],
    ["a colon in curly quotes", configMap, "a: “b: c”", 'a: "b: c"'],
    [
      "a comma in a flag",
      container,
      "args: [--ports=80,443,--b=c]",
      'args: ["--ports=80,443",--b=c]',
    ],
    ["a pipeline's token", configMap, "a: #{TOKEN}#", 'a: "#{TOKEN}#"'],
    ["a ticket", configMap, "a: see ticket #ABC-123", 'a: "see ticket #ABC-123"'],
    ["a domain user", configMap, String.raw`a: "CORP\bob"`, String.raw`a: "CORP\\bob"`],
    [
      "a command with a colon, in a fragment",
      values,
      "command:\n  - echo a: b",
      'command:\n  - "echo a: b"',
    ],
    ["a path in a Secret", secret, "a: prod/db1", 'a: "cHJvZC9kYjE="'],
    [
      "a dash that touches its key",
      container,
      "env:\n  -name: A\n    value: b",
      "env:\n  - name: A\n    value: b",
    ],
    ["a dash that touches its only key", container, "env:\n  -name: A", "env:\n  - name: A"],
    [
      "a dash before an env value",
      container,
      "env:\n- name: A\n- value: b",
      "env:\n- name: A\n  value: b",
    ],
    ["a flag with no dash", container, "args:\n- --a\n  --b=c", "args:\n- --a\n- --b=c"],
    ["a lone command", container, "command: /bin/sh", 'command: ["/bin/sh"]'],
    [
      "dashes with no space",
      plain,
      "  finalizers:\n    -x/a\n    -x/b",
      "  finalizers:\n    - x/a\n    - x/b",
    ],
    [
      "a bad escape beside good ones",
      configMap,
      String.raw`a: "x {\n ~ \.php\n}"`,
      String.raw`a: "x {\n ~ \\.php\n}"`,
    ],
    [
      "a bad escape in a path that ends in one",
      configMap,
      String.raw`a: "C:\logs\"`,
      String.raw`a: "C:\\logs\\"`,
    ],
    [
      "block text that is indented with tabs",
      plain,
      "data:\n  Makefile: |\n\tall:\n\t\techo",
      "data:\n  Makefile: |\n    all:\n    \techo",
    ],
    ["two quoted words", configMap, "a: 'self' 'none'", `a: "'self' 'none'"`],
    [
      "a shell test",
      container,
      "args:\n  - [ -f /x ] && echo ok",
      'args:\n  - "[ -f /x ] && echo ok"',
    ],
    ["an IPv6 address", configMap, "a: [::1]:8080", 'a: "[::1]:8080"'],
    ["a comma in curly quotes", container, "args: [“a, b”, “c”]", 'args: ["a, b", "c"]'],
    [
      "keys that are not indented under data",
      plain,
      "data:\nfoo: a\nbaz: b",
      "data:\n  foo: a\n  baz: b",
    ],
    [
      "labels inside annotations",
      plain,
      "  annotations:\n    a: b\n    labels:\n      c: d",
      "  annotations:\n    a: b\n  labels:\n      c: d",
    ],
    [
      "requests inside limits",
      container,
      "resources:\n  limits:\n    cpu: 1\n    requests:\n      cpu: 1",
      "resources:\n  limits:\n    cpu: 1\n  requests:\n      cpu: 1",
    ],
    ["a quoted boolean", pod, 'hostNetwork: "yes"', "hostNetwork: true"],
    [
      "a quoted mode",
      pod,
      'volumes: [{name: v, secret: {defaultMode: "0644"}}]',
      "volumes: [{name: v, secret: {defaultMode: 0644}}]",
    ],
    [
      "a mode past 0777",
      pod,
      "volumes: [{name: v, secret: {defaultMode: 755}}]",
      "volumes: [{name: v, secret: {defaultMode: 0755}}]",
    ],
    ["a curly number", pod, "priority: “3”", "priority: 3"],
    ["digits in a Secret", secret, "pin: 1234", 'pin: "MTIzNA=="'],
    ["text that is not base64", secret, "a: p@ss wörd", 'a: "cEBzcyB3w7ZyZA=="'],
    ["a zero-width space", configMap, "a: nginx\u200b", "a: nginx"],
    ["a no-break space after a colon", configMap, "a:\u00a0b\nc: d", "a: b\nc: d"],
    [
      "an env value in a fragment",
      values,
      "env:\n  - name: A\n    value: true",
      'env:\n  - name: A\n    value: "true"',
    ],
    [
      "limits beside resources",
      container,
      "resources:\nlimits:\n  cpu: 1\nrequests:\n  cpu: 1",
      "resources:\n  limits:\n    cpu: 1\n  requests:\n    cpu: 1",
    ],
    [
      "a field one level too deep",
      container,
      "ports:\n  - containerPort: 80\n    image: x",
      "ports:\n  - containerPort: 80\nimage: x",
    ],
    [
      "a pod's field in a container",
      pod,
      "containers:\n  - name: a\n    hostNetwork: true\n    image: x",
      "containers:\n  - name: a\n    image: x\nhostNetwork: true",
    ],
    ["labels that are not indented", plain, "  labels:\n  app: web", "  labels:\n    app: web"],
    [
      "an alias in a field of another type",
      container,
      "ports: [{containerPort: &p 80}]\nargs: [*p]",
      'ports: [{containerPort: &p 80}]\nargs: ["80"]',
    ],
    [
      "an anchor in a field of another type",
      container,
      "args: [&p 80]\nports: [{containerPort: *p}]",
      'args: [&p "80"]\nports: [{containerPort: 80}]',
    ],
    ["an anchor in fields of one type", configMap, "a: &x NO\nb: *x", 'a: &x "NO"\nb: *x'],
    [
      "a merge after a dash",
      bare,
      "a: &a {k: 1}\nb:\n  - k: 2\n    <<: *a",
      "a: &a {k: 1}\nb:\n  - <<: *a\n    k: 2",
    ],
    [
      "one syntax error after another",
      configMap,
      "a: @x\nb: *.y\nc: >=1\nd: NO",
      'a: "@x"\nb: "*.y"\nc: ">=1"\nd: "NO"',
    ],
    ["a star that is no alias", configMap, "a: *secret", 'a: "*secret"'],
    ["a second colon", configMap, "a: note: b # why", 'a: "note: b" # why'],
    ["a colon at the end", configMap, "a: Usage:", 'a: "Usage:"'],
    ["an apostrophe", configMap, "a: 'it's'", `a: "it's"`],
    ["text after a bracket", configMap, "a: [INFO] hello", 'a: "[INFO] hello"'],
    ["a regular expression", configMap, 'a: "\\d+\\b"', 'a: "\\\\d+\\\\b"'],
    ["a path that ends in a backslash", configMap, 'a: "C:\\temp\\"', 'a: "C:\\\\temp\\\\"'],
    ["an open quote", configMap, 'a: "x\nb: "y"', 'a: "x"\nb: "y"'],
    ["an open bracket", container, "args: [a, b\nimage: x", "args: [a, b]\nimage: x"],
    ["a variable in brackets", container, "args: [${X}/a, b]", 'args: ["${X}/a", b]'],
    ["a query in brackets", container, "args: [http://x/?q=1]", 'args: ["http://x/?q=1"]'],
    ["no space after a colon", configMap, "a: x\nb:z\nc: w", "a: x\nb: z\nc: w"],
    ["no colon", pod, "securityContext\n  runAsUser: 1", "securityContext:\n  runAsUser: 1"],
    [
      "a key between two levels",
      container,
      "image: x\nresources:\n  limits: {}\n workingDir: /",
      "image: x\nresources:\n  limits: {}\nworkingDir: /",
    ],
    [
      "a fragment that lost its first indent",
      bare,
      "name: a\n      image: b\n      tty: true",
      "      name: a\n      image: b\n      tty: true",
    ],
    [
      "tabs, but not those in a script",
      bare,
      "a:\n\tb: 1\nc: |\n  x\n  \ty",
      "a:\n  b: 1\nc: |\n  x\n  \ty",
    ],
    ["content after ---", bare, "--- {a: b}", "---\n{a: b}"],
    ["an end marker", bare, "a: b\n...\nc: d", "a: b\n---\nc: d"],
    ["colour codes", bare, "\x1b[36ma\x1b[0m: b", "a: b"],
  ])("mends %s", (_, wrap, before, after) => {
    expect(withFirstFixes(wrap(before))).toBe(wrap(after));
    expect(faultsIn(wrap(after))).toEqual([]);
    const crlf = (text: string) => wrap(text).replaceAll("\n", "\r\n");
    expect(withFirstFixes(crlf(before))).toBe(crlf(after));
  });

  test.each([
    ["base64 that lost its padding", secret("a: aGVsbG8gd29ybGQ")],
    ["an indent that could go either way", bare("a:\n  b:\n    c: 1\n   d: 2")],
    [
      "a map in a selector",
      manifest("Service", "spec:\n  selector:\n    matchLabels:\n      a: b"),
    ],
    ["a dash that may be a slip or an item", container("- image: x")],
    ["other placeholders", secret('a: __TOKEN__\nb: REPLACE_ME\nc: "#{token}#"\nd: vault:x#pw')],
    ["base64 with zsh's % after it", secret("a: YWRtaW4=%")],
    ["a line that fell out of a script", configMap("run.sh: |\n  cat <<EOF\nhello\n  EOF")],
    ["a tab after block text", configMap("run.sh: |\n  a").concat("\tb: c\n")],
    ["a file that is level with its name", configMap("app.yaml: |\nhost: db")],
    ["a dash that may be a flag", container("command:\n- sh\n-c\n- echo")],
    ["a near name of another shape", container("port: 80")],
    ["base64 with too much padding", secret("a: YWRtaW4===")],
    ["an object with no kind", "apiVersion: apps/v1\nmetadata: {name: a}\n"],
    ["a mistyped API group", manifest("Deployment", "", "app/v1")],
    ["Helm's banner", "Pulled: a/b:1\nDigest: sha256:ab\n"],
    ["duplicates that differ", configMap("a: one\na: two")],
    ["a key whose quotes would make a duplicate", configMap('NO: a\n"NO": b')],
    [
      "a map that lands in fields of two types",
      container("resources: {limits: &m {cpu: 1}}")
        .replace("\nspec:", "\nspec:")
        .concat("  nodeSelector: *m\n"),
    ],
  ])("reports but does not touch %s", (_, text) => {
    expect(faultsIn(text)).not.toEqual([]);
    expect(fixed(text, { all: "text" })).toBe(text);
  });
});

describe("questions", () => {
  test.each([configMap("a: ~"), configMap("a: build #42"), values("a: no"), pod("priority: 010")])(
    "are left alone until answered: %j",
    (text) => {
      expect(faultsIn(text).map(({ question }) => Boolean(question))).toEqual([true]);
      expect(fixed(text)).toBe(text);
    },
  );

  test("are answered one by one", () => {
    const text = `x: y1\n---\n${values("a: no\nb: no\nc: no")}`;
    const [a, b] = faultsIn(text);
    const at = new Map([
      [a!.from, "text"],
      [b!.from, "value"],
    ] as const);
    expect(fixed(text, { at })).toBe(`x: y1\n---\n${values('a: "no"\nb: false\nc: no')}`);
  });

  test("two env blocks can be joined", () => {
    const text = container("env:\n  - name: A\nimage: x\nenv:\n- name: B");
    const { edits } = findingsIn(text)[0]!.question!.choices.text.fix!;
    expect(applyEdits(text, edits)).toBe(container("env:\n  - name: A\n  - name: B\nimage: x"));
  });
});
