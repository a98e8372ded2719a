import { describe, expect, test } from "vitest";
import { applyEdits, createAnalyser, type FileContext } from "../../index.ts";
import {
  configMap,
  container,
  findingsIn,
  fixed,
  manifest,
  pod,
  read,
} from "../../testing/findings.ts";

const isOurs = ({ rule }) => rule === "invalid-value" || rule === "missing-field";

const found = (text: string, file?: FileContext) =>
  createAnalyser()
    .read(text, file)
    .analysis(0)
    .findings.filter(isOurs)
    .map(({ line, severity, message }) => `${line + 1} ${severity}: ${message}`);

const sound = (fields: string) => container(`image: shop\n${fields}`);
const service = (spec: string) => manifest("Service", `spec: {${spec}}`);

const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: My_App
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: shop
          imagePullPolicy: always
          ports: [{containerPort: 80800}]
`;

test("each fault has its line, its rule and plain words", () => {
  expect(findingsIn(DEPLOYMENT).map(({ line, rule, message }) => [line, rule, message])).toEqual([
    [4, "invalid-value", expect.stringContaining("metadata.name may hold only lower-case")],
    [7, "invalid-value", expect.stringContaining("matchLabels.app does not match the pod")],
    [13, "missing-field", "containers[0].image is missing. The API server refuses it."],
    [14, "invalid-value", expect.stringContaining("must be Always, IfNotPresent or Never")],
    [15, "invalid-value", expect.stringContaining("must be between 1 and 65535")],
  ]);
});

test("each fault has a few words of its own for the table", () => {
  expect(findingsIn(DEPLOYMENT).map(({ why }) => why)).toEqual([
    "Not a valid name",
    "Does not match the pod template's label",
    "Needs containers[0].image",
    "Must be Always, IfNotPresent or Never",
    "Must be between 1 and 65535, inclusive",
  ]);
});

test("a value that the server objects to twice is one finding", () => {
  expect(found(configMap("a: b").replace("case", "A".repeat(300)))).toHaveLength(1);
});

describe("fixes", () => {
  test("Fix all mends an enum's letter case, and nothing else", () => {
    expect(fixed(DEPLOYMENT)).toBe(DEPLOYMENT.replace("always", "Always"));
  });

  test("quotes stay as they were", () => {
    expect(fixed(sound("imagePullPolicy: 'never'"))).toBe(sound("imagePullPolicy: 'Never'"));
  });

  test.each([
    [configMap("a: b").replace("case", "My_App"), "name: my-app"],
    [configMap("a: b").replace("case", "'1 '"), "name: '1'"],
    [configMap("a: b").replace("case", "_1"), 'name: "1"'],
    [configMap("my key: b"), "my-key: b"],
    [sound("imagePullPolicy: Alwais"), "imagePullPolicy: Always"],
    [sound("resources: {limits: {CPU: 1}}"), "{cpu: 1}"],
    [
      `${sound("volumeMounts: [{name: confg, mountPath: /a}]")}  volumes: [{name: config}]\n`,
      "{name: config, m",
    ],
    // The anchor's value is also the argument, which is right as it is.
    [sound("imagePullPolicy: &word never\nargs: [*word]"), "&word Never"],
  ])("a suggestion is left to its own click: %#", (text, mended) => {
    const [fix] = findingsIn(text).find(isOurs)!.fixes;
    expect(applyEdits(text, fix!.edits)).toContain(mended);
    expect(fixed(text)).toBe(text);
  });
});

describe("what depends on the cluster is no error", () => {
  test("a node port outside the default range", () => {
    expect(found(service("type: NodePort, ports: [{port: 80, nodePort: 8080}]"))).toEqual([
      expect.stringMatching(/^5 warning: .* from 30000 to 32767/),
    ]);
  });

  test.each([
    service("ports: [{port: 80}]").replace("case", "3scale"),
    service("ports: [{port: 80}], externalIPs: [192.0.02.1]"),
    `${sound("")}  tolerations: [{key: cores, operator: Gt, value: "4"}]\n`,
  ])("what a newer release or a feature gate decides: %#", (text) => {
    expect(found(text)).toEqual([expect.stringMatching(/note: .*Some clusters refuse it/)]);
    expect(read(text).verdict(0, "create").state).toBe("unchecked");
  });
});

describe("what is left out", () => {
  const partial = pod("containers: [{name: main, imagePullPolicy: always}]");
  const severities = (text: string, file?: FileContext) =>
    found(text, file).map((each) => each.split(/[ :]/)[1]);

  test("is a note in a listed file, and nothing in a patch", () => {
    expect(severities(partial)).toEqual(["error", "error"]);
    expect(severities(partial, { listedAs: "resource" })).toEqual(["note", "error"]);
    expect(severities(partial, { listedAs: "patch" })).toEqual(["error"]);
  });

  test("is nothing in a fragment, whose values are still checked", () => {
    expect(found("containers:\n  - name: Main\n    volumeMounts: [{name: a}]\n")).toEqual([
      expect.stringMatching(/^2 error: containers\[0\].name may hold only/),
    ]);
    expect(found("data:\n  a b: c\n")).toEqual([expect.stringMatching(/^2 error: This key/)]);
  });

  test.each([container("imge: shop"), `${container("")}  image: shop\n`])(
    "is not reported where the field is only misspelt or misplaced: %#",
    (text) => expect(findingsIn(text).map(isOurs)).toEqual([false]),
  );

  test("a kustomization may replace a namespace, and a patch's name only picks its target", () => {
    const dummy = manifest("Namespace", "").replace("case", "_");
    expect(severities(dummy)).toEqual(["error"]);
    expect(severities(dummy, { listedAs: "resource" })).toEqual(["note"]);
    expect(severities(dummy, { listedAs: "patch" })).toEqual([]);
  });

  test("a patch's directives are no labels or items", () => {
    expect(found(service("selector: {$patch: delete}"))).toEqual([]);
    expect(found(pod("containers: [{name: a, $patch: delete}, {name: a}]"))).toEqual([]);
  });

  test("a kind with no schema and no metadata may be another tool's file", () => {
    const header = "apiVersion: tool.example.com/v1\nkind: Settings\n";
    expect(found(`${header}spec: {}\n`)).toEqual([]);
    expect(severities(`${header}metadata: {name: A}\n`)).toEqual(["error"]);
  });
});

test("nothing that is said of a Secret holds its data", () => {
  const text = manifest(
    "Secret",
    "type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: hunter2}",
  );
  const { refusal } = read(text).verdict(0, "create");
  expect(refusal).toContain("<secret contents redacted>");
  expect([refusal, ...found(text)].join()).not.toContain("hunter2");
});
