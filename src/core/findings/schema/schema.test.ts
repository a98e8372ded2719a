import { beforeAll, describe, expect, test } from "vitest";
import { applyEdits } from "../../index.ts";
import { catalogueGroups } from "../../schema/catalogue/index.ts";
import { loadGroup } from "../../schema/index.ts";
import { findingsIn, fixed, manifest, read } from "../../testing/findings.ts";

beforeAll(() => Promise.all(catalogueGroups().map(loadGroup)));

const found = (text: string) =>
  findingsIn(text).map(({ rule, severity, line }) => `${severity} ${rule} ${line}`);

/** The apiVersion and kind after the first suggestion. */
function suggested(text: string) {
  const fix = findingsIn(text).find(({ rule }) => /^(unknown-kind|removed-api)$/.test(rule))
    ?.fixes[0];
  return (
    fix &&
    applyEdits(text, fix.edits)
      .split("\n", 2)
      .map((line) => line.split(": ")[1])
      .join(" ")
  );
}

const object = (names: string, body = "") => {
  const [apiVersion, kind] = names.split(" ");
  return manifest(kind!, body, apiVersion);
};

describe("a kind that is not served", () => {
  test.each([
    ["v1 Servcie", "v1 Service", 2],
    ["v1 configmap", "v1 ConfigMap", 2],
    ["v1 Secrets", "v1 Secret", 2],
    ["v1 Deployment", "apps/v1 Deployment", 1],
    ["v1 deployment", "apps/v1 Deployment", 2],
    ["V1 Secret", "v1 Secret", 1],
    ["core/v1 Secret", "v1 Secret", 1],
    ["app/v1 Deployment", "apps/v1 Deployment", 1],
    ["apps.k8s.io/v1 Deployment", "apps/v1 Deployment", 1],
    ["networking.k8s.com/v1 Ingress", "networking.k8s.io/v1 Ingress", 1],
    ["netwroking.k8s.io/v1 Ingress", "networking.k8s.io/v1 Ingress", 1],
    ["rbac.k8s.io/v1 Role", "rbac.authorization.k8s.io/v1 Role", 1],
    ["cert-manager.io/v1 Certficate", "cert-manager.io/v1 Certificate", 2],
    ["certmanager.io/v1 Certificate", "cert-manager.io/v1 Certificate", 1],
    ["keda.io/v1alpha1 ScaledObject", "keda.sh/v1alpha1 ScaledObject", 1],
    ["keda.sh/v1alpa1 ScaledObject", "keda.sh/v1alpha1 ScaledObject", 1],
  ])("%s stands for %s", (written, meant, line) => {
    const text = object(written);
    expect(found(text)).toContain(`error unknown-kind ${line}`);
    expect(suggested(text)).toBe(meant);
    expect(fixed(text)).toBe(text);
  });

  test.each([
    "apps.kruise.io/v1alpha1 StatefulSet",
    "batch.volcano.sh/v1alpha1 Job",
    "projectcalico.org/v3 NetworkPolicy",
    "config.openshift.io/v1 Ingress",
    "networking.gke.io/v1 Ingress",
    "bitnami.io/v1 Widget",
    "builtin LabelTransformer",
    "v1alpha1 HostnameConfig",
    "lint/v1 Rule",
    "apps/v1 ${KIND}",
  ])("%s may be someone's own", (names) => expect(found(object(names))).toEqual([]));

  test("with nothing near it has no suggestion", () => {
    expect(found(object("v1 Gadget"))).toContain("error unknown-kind 2");
    expect(suggested(object("v1 Gadget"))).toBeUndefined();
  });

  test("is found in a List", () => {
    const text = "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Servcie\n";
    expect(found(text)).toContain("error unknown-kind 5");
  });
});

describe("a removed apiVersion", () => {
  test.each([
    ["extensions/v1beta1 Deployment", "1.16", "apps/v1 Deployment"],
    ["extensions/v1beta1 Ingress", "1.22", "networking.k8s.io/v1 Ingress"],
    ["events.k8s.io/v1beta1 Event", "1.25", "events.k8s.io/v1 Event"],
    [
      "autoscaling/v2beta2 HorizontalPodAutoscaler",
      "1.26",
      "autoscaling/v2 HorizontalPodAutoscaler",
    ],
    ["policy/v1beta1 PodSecurityPolicy", "1.25", undefined],
  ])("%s went in %s", (written, release, meant) => {
    const text = object(written);
    expect(findingsIn(text)).toContainEqual(
      expect.objectContaining({
        rule: "removed-api",
        line: 1,
        why: `Removed in Kubernetes ${release}`,
      }),
    );
    expect(suggested(text)).toBe(meant);
  });

  test("does not hide the other mistakes", () => {
    const text = object("extensions/v1beta1 Deployment", 'spec:\n  replicas: "3"\n  pasued: true');
    expect(findingsIn(text).map(({ line }) => line)).toEqual(expect.arrayContaining([1, 6, 7]));
  });
});

describe("what came after the server that we model", () => {
  const pod = (spec: string) =>
    object("v1 Pod", `spec:\n  containers: [{name: a, image: b}]\n${spec}`);

  test("a kind gets a note", () => {
    const names = "admissionregistration.k8s.io/v1 MutatingAdmissionPolicyBinding";
    expect(found(object(names, "spec: {policyName: a}"))).toEqual(["note newer-cluster 2"]);
  });

  test("a field gets one note, no fix and no tick", () => {
    const text = pod("  schedulingGroup:\n    podGroupName: a");
    expect(found(text)).toEqual(["note newer-cluster 7"]);
    expect(findingsIn(text)[0]?.fixes).toEqual([]);
    expect(read(text).verdict(0, "apply").state).toBe("unchecked");
  });

  test("its type is still checked", () => {
    expect(findingsIn(pod("  schedulingGroup:\n    podGroupName: NO"))).toContainEqual(
      expect.objectContaining({ severity: "error", line: 8 }),
    );
  });

  test("a new file mode is octal on purpose", () => {
    const text = pod("  volumes: [{name: a, emptyDir: {mode: 0750}}]");
    expect(found(text)).toEqual(["note newer-cluster 7"]);
  });
});

describe("a quantity in a custom resource", () => {
  const limits = (pair: string) =>
    object("monitoring.coreos.com/v1 Prometheus", `spec: {resources: {limits: {${pair}}}}`);

  test("is quoted for sure if it is a fraction", () => {
    expect(fixed(limits("cpu: 0.5"))).toBe(limits('cpu: "0.5"'));
  });

  test("gets plain words and suggestions for an unknown unit", async () => {
    await read(limits("memory: 512MB")).load();
    expect(findingsIn(limits("memory: 512MB"))).toMatchObject([
      {
        message: expect.stringContaining("must be a quantity"),
        fixes: [{ label: "Write 512Mi", sure: false }, { label: "Write 512M" }],
      },
    ]);
  });
});

describe("the catalogue ages", () => {
  const certificate = (spec: string) =>
    object(
      "cert-manager.io/v1 Certificate",
      `spec:\n  secretName: a\n  issuerRef:\n    name: b\n${spec}`,
    );

  test.each([
    ["a field", "  colour: red", 9],
    ["the plural of a field", "  commonNames: [a]", 9],
    ["a value", "  privateKey: {algorithm: MLDSA}", 9],
  ])("%s that it lacks is a note, and not checked", (_, spec, line) => {
    expect(found(certificate(spec))).toEqual([`note not-in-catalogue ${line}`]);
    expect(read(certificate(spec)).verdict(0, "apply").state).toBe("unchecked");
  });

  test.each([
    ["letter case", "  dnsnames: [a]"],
    ["a letter", "  dnsNmaes: [a]"],
    ["too much indent", "    dnsNames: [a]"],
    ["too little indent", "  group: cert-manager.io"],
    ["type", "  subject: {countries: [NO]}"],
  ])("a slip of %s is an error", (_, spec) => {
    expect(found(certificate(spec))).toEqual([expect.stringMatching(/^error \S+ 9$/)]);
  });

  test("a slip in a value is refused, and gets no note", () => {
    const text = certificate("  privateKey: {algorithm: rsa}");
    expect(read(text).verdict(0, "apply").state).toBe("refused");
    expect(found(text)).not.toContain("note not-in-catalogue 9");
  });

  test("a file mode in it is octal on purpose", () => {
    const volume = "{name: a, secret: {defaultMode: 0440, items: [{key: a, path: a, mode: 0400}]}}";
    expect(
      found(object("monitoring.coreos.com/v1 Prometheus", `spec: {volumes: [${volume}]}`)),
    ).toEqual([]);
  });

  test("a kind or a version that it lacks is a note", () => {
    expect(found(object("argoproj.io/v1alpha1 Sensor"))).toEqual(["note not-in-catalogue 2"]);
    expect(found(object("cert-manager.io/v2 Certificate"))).toEqual(["note not-in-catalogue 1"]);
  });
});
