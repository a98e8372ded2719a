import { describe, expect, test } from "vitest";
import {
  bare,
  configMap,
  container,
  findingsIn,
  manifest,
  pod,
  read,
  rulesIn,
  secret,
  values,
  withFirstFixes,
  writtenFaultsIn as faultsIn,
} from "../testing/findings.ts";

describe("no false alarm", () => {
  test.each([
    [configMap, "a: web # an ordinary comment"],
    [configMap, "a: debug #info"],
    [configMap, "a: hello world #TODO"],
    [configMap, 'a: "Q:\\nwhy"\nb: "C:\\\\temp"'],
    [configMap, "a: Bonjour\u00a0! Ça va\u00a0?\nb: 👩‍💻\nc: He said “hi” twice"],
    [configMap, "a: |\n  \u00a0\u00a0b:\u00a0c\n  \tx"],
    [configMap, '8080: web\na: !!str NO\nb: &unused text\nc: "{{ $labels.job }}"'],
    [secret, "a: cmVwb3J0ZXI=\nb: YWRtaW4x\nc: q83vEjRWeJCrze8SNFZ4kKvN7xI0VniQ"],
    [container, "image: web:1.2 #1.3\nimagePullPolicy: Always #IfNotPresent"],
    [container, 'resources: {limits: {cpu: "1", memory: 1288490188800m}, requests: {cpu: 100m}}'],
    [container, "env: [{name: A, value: }]\nsecurityContext:"],
    [
      pod,
      "volumes: [{name: a, secret: {defaultMode: 420}}, {name: b, secret: {defaultMode: 511}}]",
    ],
    [
      values,
      "ratio: 1.0\nrate: 0.50\nstep: 1e-3\non_call: True\nresources: {limits: {memory: 1000000000}}\nscale: 1.50",
    ],
    [values, "image: {repository: x, tag: 3}\nstorageClass: #nfs"],
    [bare, "a: b\n---\n\ufeffc: d"],
    [bare, manifest("Thing", "spec: {secret: {defaultMode: 0644}, slo: 99.90}", "example.com/v1")],
    [configMap, String.raw`a: "Q:\tWhat?\nA:\tThis"`],
    [
      configMap,
      "a: 24h #1 day\nb: info #0=off\nc: npm run start #production\nd: v #2024-01-01 added",
    ],
    [values, "existingSecret: #mine\nsecretName: #tls\npassword: #required\nreplicas: #100"],
    [bare, "b: &b {t: web}\nc:\n  t: web\n  <<: *b"],
    [bare, manifest("LimitRange", "spec: {limits: [{maxLimitRequestRatio: {memory: 1500m}}]}")],
    [pod, "newField: {\n  a: b,\n} # kyaml-ignore unknown-field"],
    [bare, "a: 3\nb: true\nc: 0.5\nd:"],
    [bare, "    - name: A\n      value: b"],
  ])("%#", (wrap, text) => expect(faultsIn(wrap(text))).toEqual([]));
});

describe("a kyaml-ignore comment", () => {
  test("silences one rule on its line, or alone on the next", () => {
    const text = configMap(
      "NO: off # kyaml-ignore renamed-key\n# kyaml-ignore number-as-string\na: 1\nb: 2",
    );
    expect(findingsIn(text).map(({ rule, line }) => [rule, line])).toEqual([
      ["boolean-as-string", 6],
      ["number-as-string", 9],
    ]);
  });

  test("does not let a conversion lose text", () => {
    const text = configMap("a: x # kyaml-ignore duplicate-key\na: z");
    expect(rulesIn(text)).toEqual([]);
    const { losses } = read(text).converted(0, { format: "kyaml", reader: "go", answers: {} });
    expect(losses.map(({ rule }) => rule)).toEqual(["duplicate-key"]);
  });
});

test("a lone CR before --- is named as the cause of the ignored text", () => {
  const text = "a: b\r---\rc: d\r";
  expect(findingsIn(text)[0]?.message).toContain("lone CR");
  expect(withFirstFixes(text)).toBe("a: b\n---\nc: d\n");
});

test("a container's field in the pod's securityContext is told where it belongs", () => {
  const [finding] = faultsIn(pod("securityContext: {readOnlyRootFilesystem: true}"));
  expect(finding?.why).toBe("Belongs in spec.containers[].securityContext");
});

test("a conversion keeps a suggestion's value as it is stored today", () => {
  const stream = read(pod('volumes: [{name: v, secret: {defaultMode: "644"}}]'));
  const { text } = stream.converted(0, { format: "yaml", reader: "go", answers: {} });
  expect(text).toContain('defaultMode: "644"');
});

test("a map where text is needed is reported at its key", () => {
  const text = manifest("Service", "spec:\n  selector:\n    matchLabels:\n      a: b");
  expect(faultsIn(text)).toMatchObject([{ line: 7, severity: "error" }]);
});

test("curly quotes that are meant stay in their quotes in block YAML", () => {
  const { text } = read('a: "“x”"\n').converted(0, { format: "yaml", reader: "go", answers: {} });
  expect(rulesIn(text)).toEqual([]);
});

test("a field is named by its keys as they were written", () => {
  expect(findingsIn(configMap("NO: a"))[0]?.field).toBe("data.NO");
});

test("a message names the text, its fate, the field's need and the readers", () => {
  expect(findingsIn(configMap("country: NO"))).toMatchObject([
    {
      severity: "error",
      message:
        'NO is read as the boolean false, but data.country needs a string: Go stores "false"; kubectl refuses it.',
      fixes: [{ preview: 'country: "NO"', sure: true }],
    },
  ]);
});
