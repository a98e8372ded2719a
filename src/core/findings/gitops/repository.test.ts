import { describe, expect, test } from "vitest";
import { createAnalyser, type FileContext } from "../../index.ts";
import { loadGroup } from "../../schema/index.ts";

const LISTED = { listedAs: "resource" } as const;
const object = (apiVersion: string, kind: string, rest: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: a\n${rest}\n`;
const indented = (text: string, by: number) => text.replace(/^/gm, " ".repeat(by));
const entry = (key: string, text: string) =>
  object("v1", "ConfigMap", `data:\n  ${key}: |\n${indented(text, 4)}`);
const kustomization = (rest: string) => `kind: Kustomization\n${rest}\n`;
const patch = (text: string, target = "{kind: Deployment}") =>
  kustomization(`patches:\n  - patch: |\n${indented(text, 6)}\n    target: ${target}`);
const CONTAINER = "/spec/template/spec/containers/0";

/** The errors and warnings, each as its rule and the text of its line. */
async function alarms(text: string, file?: FileContext) {
  await loadGroup("helm.toolkit.fluxcd.io");
  const analyser = createAnalyser();
  for (let load; (load = analyser.read(text, file).load());) await load;
  const stream = analyser.read(text, file);
  return stream
    .analysis(0)
    .findings.filter(({ severity }) => severity !== "note")
    .map(({ rule, from }) => `${rule} ${/.*$/.exec(text.slice(0, from))![0].trim()}`.trim());
}

describe("raises no alarm:", () => {
  test.each<[string, string, FileContext?]>([
    ["a variable in a name", object("v1", "ConfigMap", "  namespace: web-$CI_SLUG")],
    ["a lower-case variable", object("v1", "ConfigMap", "  namespace: $namespace")],
    ["a reference", object("v1", "Secret", "data: {a: 'op://k8s/db/pw', b: 'ref+vault://db#/pw'}")],
    ["a Vault path", object("v1", "Secret", "data: {a: '<path:secret/db#password>'}")],
    ["a stand-in in a base", object("v1", "ConfigMap", "  labels: {a: <PLACEHOLDER>}"), LISTED],
    [
      "a stand-in for a quantity",
      object("v1", "ResourceQuota", "spec: {hard: {cpu: FROM_OVERLAY}}"),
      LISTED,
    ],
    ["a Talos patch", "machine: {install: {}}\n---\napiVersion: v1alpha1\nkind: HostnameConfig\n"],
    ["a document that is null", `null\n---\n${object("v1", "ConfigMap", "")}`],
    ["an empty map in a listed file", "{}\n", LISTED],
    [
      "a variable in a generator's file",
      "hosts: [db.${DOMAIN}]\n",
      { listedAs: "embedded", name: "values.yaml" },
    ],
    ["Fluent Bit's repeated keys", entry("fluent-bit.yaml", "rename: a b\nrename: c d")],
    ["a switch for each label", "a:\n  nodeLabels: {pool: true, region: true, zone: false}\n"],
    ["a ksops generator", "apiVersion: viaduct.ai/v1\nkind: ksops\nmetadata: {name: a_b}\n"],
    ["a Score file", "apiVersion: score.dev/v1b1\nmetadata: {name: a}\n"],
    ["a Drone pipeline", "kind: pipeline\nmetadata: {namespace: a}\nsteps: []\n"],
    [
      "values that choose a kind",
      "apiVersion: apps/v1\nkind: DaemonSet\na: b\n",
      { name: "values.yaml" },
    ],
    ["an index from the end", patch("- {op: remove, path: /spec/template/spec/containers/-1}")],
    ["removing a retired field", patch("- {op: remove, path: /spec/rollbackTo}")],
    ["a null that is written", patch("- {op: add, path: /spec/replicas, value: null}")],
    [
      "a part of a container",
      patch(`- {op: add, path: ${CONTAINER}/volumeMounts/-, value: {name: a, mountPath: /a}}`),
    ],
    [
      "a patch that changes the kind",
      patch(
        "- {op: add, path: /kind, value: StatefulSet}\n- {op: add, path: /spec/serviceName, value: a}",
      ),
    ],
    [
      "either version of an autoscaler",
      patch("- {op: add, path: /spec/metrics, value: []}", "{kind: HorizontalPodAutoscaler}"),
    ],
    ["a patch's dummy namespace", patch("kind: Deployment\nmetadata: {name: _, namespace: _}")],
    [
      "what kubeseal prints",
      object(
        "bitnami.com/v1alpha1",
        "SealedSecret",
        "spec:\n  encryptedData: {}\n  template: {data: null, metadata: {creationTimestamp: null}}",
      ),
    ],
    ["a Datadog variable", entry("a.json", '{"port": %%port%%}')],
    ["variables for envsubst and sed", entry("a.json", '{"a": $PORT, "b": __HOST__}')],
    [
      "keys that a template chooses between",
      entry("a.yaml", "#{{ if . }}\na: 1\n#{{ else }}\na: 2"),
    ],
    ["a YAML 1.2 directive", entry("a.yaml", "%YAML 1.2\n---\na: 1")],
    ["values with a list of images", "images:\n  - name: a\nreplicas: 1\n"],
    ["a dummy namespace in a base", object("v1", "ConfigMap", "  namespace: _"), LISTED],
    ["a Maven variable", entry("a.yaml", "version: @project.version@")],
    ["a template with a loop", entry("a.json", '[{{ range . }}"a" {{ end }}"b"]')],
    ["a value that a template fills in", entry("a.yaml", "a: {{ .b }}-c")],
  ])("%s", async (_, text, file) => expect(await alarms(text, file)).toEqual([]));
});

describe("finds", () => {
  test.each<[string, string, string, FileContext?]>([
    [
      "a pasted kustomization with no kind",
      "number-as-string newTag:",
      "resources: [a]\nimages:\n- name: a\n  newTag: 7\n",
    ],
    [
      "one bare label among quoted ones",
      "boolean-as-string c:",
      'a:\n  podLabels:\n    a: "true"\n    b: "false"\n    c: true\n',
    ],
    ["a kustomization in v1", "invalid-value apiVersion:", "apiVersion: v1\nkind: Kustomization\n"],
    [
      "a merged container with no name",
      "missing-field -",
      patch("kind: Deployment\nspec:\n template:\n  spec:\n   containers:\n   - image: a"),
    ],
    ["broken JSON with a # in a string", "syntax", entry("a.json", '{"a": "No #1"\n"b": 1}')],
    [
      "a large number in patched values",
      "helm-number a:",
      patch("- op: add\n  path: /spec/values\n  value:\n    a: 5000000", "{kind: HelmRelease}"),
    ],
    [
      "a bad namespace in a base",
      "invalid-value namespace:",
      object("v1", "ConfigMap", "  namespace: My_App"),
      LISTED,
    ],
    ["a password with a $", "not-base64 a:", object("v1", "Secret", "data:\n  a: pa$SW0RD")],
    [
      "a kustomization's kind",
      "invalid-value kind:",
      "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: kustomization\n",
    ],
    [
      "a Component's version",
      "invalid-value apiVersion:",
      "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Component\n",
    ],
    [
      "a kustomization's namespace",
      "invalid-value namespace:",
      kustomization("namespace: My_Team"),
    ],
    [
      "a literal with no =",
      "invalid-value -",
      kustomization("configMapGenerator:\n- name: a\n  literals:\n  - A"),
    ],
    ["an unknown operation", "invalid-value - op:", patch("- op: delete\n  path: /spec/paused")],
    [
      "an operation with no value",
      "missing-field -",
      patch("- op: add\n  path: /spec/paused\n  values: true"),
    ],
    ["a path with dots", "patch-path path:", patch("- op: remove\n  path: spec.paused")],
    [
      "a JSON patch with no target",
      "invalid-value - op:",
      patch("- op: remove\n  path: /a", "null").replace(/ +target.*/, ""),
    ],
    ["an unknown directive", "invalid-value $patch:", patch("kind: Deployment\n$patch: remove")],
    [
      "a value that its path forbids",
      "invalid-value value:",
      patch(`- op: add\n  path: ${CONTAINER}/imagePullPolicy\n  value: always`),
    ],
    [
      "a fault inside a value",
      "invalid-value containerPort:",
      patch(`- op: add\n  path: ${CONTAINER}/ports/-\n  value:\n    containerPort: 80800`),
    ],
    [
      "a type in a HelmRelease's patch",
      "quoted-value value:",
      patch('- op: add\n  path: /spec/suspend\n  value: "true"', "{kind: HelmRelease}"),
    ],
    ["broken JSON beside a legend", "syntax", entry("a.json", '{"a": "{{pod}}"\n"b": 1}')],
    ["broken YAML beside a variable", "indentation", entry("a.yaml", "c: ${1}\na: 1\n  b: 2")],
    ["a repeated key in a ConfigMap's YAML", "duplicate-key", entry("a.yaml", "a: 1\na: 2")],
    [
      "a field in the singular",
      "unknown-field",
      object("gateway.networking.k8s.io/v1", "HTTPRoute", "spec:\n  hostname: a"),
    ],
    [
      "a selector with no matchLabels",
      "unknown-field",
      object("monitoring.coreos.com/v1", "PodMonitor", "spec:\n  selector:\n    app: a"),
    ],
    [
      "values that lost their indent",
      "unknown-field",
      object(
        "helm.toolkit.fluxcd.io/v2",
        "HelmRelease",
        "spec:\n  interval: 1h\n  values:\n  replicas: 2",
      ),
    ],
    [
      "a selector that contradicts the labels of a base",
      "invalid-value a:",
      object(
        "apps/v1",
        "Deployment",
        "spec:\n  template: {metadata: {labels: {a: b}}}\n  selector:\n    matchLabels:\n      a: c",
      ),
      LISTED,
    ],
  ])("%s", async (_, expected, text, file) => expect(await alarms(text, file)).toEqual([expected]));
});

test.each(["hello world", "- a\n- b"])("Go gives no tick to %j, which is no map", (text) => {
  expect(createAnalyser().read(text).verdict(0, "go").state).toBe("unchecked");
});

test("a refusal is not laid on Kustomize, unless its build fails", () => {
  const messageOf = (text: string, file?: FileContext) =>
    createAnalyser().read(text, file).analysis(0).findings[0]!.message;
  expect(messageOf(object("v1", "ConfigMap", "data: {a: 1}"), LISTED)).toContain(
    "after Kustomize, kubectl refuses it",
  );
  expect(messageOf(kustomization("namePrefix: 1"))).toContain(": Kustomize refuses it");
});

test("a block that ends a listed file with no line break is a loss, and no finding", () => {
  const stream = createAnalyser().read(entry("a", "b").trimEnd(), LISTED);
  expect(stream.analysis(0).findings).toEqual([]);
  expect(stream.verdict(0, "kustomize").state).toBe("fine");
  expect(stream.stored(0, "kustomize").text).toMatch(/"b"$/);
  expect(stream.stored(0, "apply").text).toMatch(/"b\\n"$/);
  const { losses } = stream.converted(0, { format: "kyaml", reader: "go", answers: {} });
  expect(losses).toMatchObject([{ rule: "kustomize" }]);
});
