import { describe, expect, test } from "vitest";
import { typeStream } from "../readers/testing/read.ts";
import { fieldPath, type Place } from "./index.ts";

const everyPlace = (place: Place): Place[] => [place, ...place.children.flatMap(everyPlace)];
const lastDocument = (text: string) => typeStream(text).at(-1)!;
const placeAt = (text: string, path: string) =>
  everyPlace(lastDocument(text).root!).find((place) => fieldPath(place) === path)!;

function typeAt(text: string, path: string) {
  const { type, unknownField } = placeAt(text, path);
  if (unknownField) return "no such field";
  return [type.guessed && "guessed", type.fileMode ? "file mode" : type.kind]
    .filter(Boolean)
    .join(" ");
}

const POD = `apiVersion: v1
kind: Pod
metadata: {name: a, creationTimestamp: x}
spec:
  hostNetwork: x
  HostPID: x
  volumes: [{secret: {defaultMode: x, items: [{mode: x}]}}]
  containers:
    - env: [{value: x}]
      resources: {limits: {cpu: x}}
      livenessProbe: {tcpSocket: {port: x}, periodSeconds: x}
`;

const crd = (schema: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Thing}
  versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {spec: ${schema}}}}}]
`;
const thing = (spec: string) => `---\napiVersion: example.com/v1\nkind: Thing\nspec: ${spec}\n`;

describe("a built-in kind", () => {
  test.each([
    ["metadata.creationTimestamp", "time"],
    ["spec.hostNetwork", "boolean"],
    ["spec.HostPID", "no such field"],
    ["spec.volumes[0].secret.defaultMode", "file mode"],
    ["spec.volumes[0].secret.items[0].mode", "file mode"],
    ["spec.containers[0].env[0].value", "string"],
    ["spec.containers[0].resources.limits.cpu", "quantity"],
    ["spec.containers[0].livenessProbe.tcpSocket.port", "int-or-string"],
    ["spec.containers[0].livenessProbe.periodSeconds", "integer"],
  ])("has %s as %s", (path, type) => expect(typeAt(POD, path)).toBe(type));

  test("a CRD's own schema is typed through items and additionalProperties", () => {
    const text = crd("{items: {additionalProperties: {required: [y]}}, additionalProperties: no}");
    const spec = "spec.versions[0].schema.openAPIV3Schema.properties.spec";
    expect(typeAt(text, `${spec}.items.additionalProperties.required[0]`)).toBe("string");
    expect(typeAt(text, `${spec}.additionalProperties`)).toBe("boolean");
  });

  test("names that objects inherit in JavaScript are ordinary names", () => {
    expect(
      lastDocument("apiVersion: constructor\nkind: __proto__\n").root?.type.resource?.origin,
    ).toBeUndefined();
    expect(typeAt(`${POD}__proto__: 1\n`, "__proto__")).toBe("no such field");
  });
});

describe("an item of a list", () => {
  test("is typed by its own kind", () => {
    const text =
      "apiVersion: v1\nkind: List\nitems: [{apiVersion: v1, kind: Secret, data: {a: x}}]";
    expect(typeAt(text, "items[0].data.a")).toBe("bytes");
  });

  test("takes its kind from a typed list", () => {
    expect(
      typeAt("apiVersion: v1\nkind: ConfigMapList\nitems: [{data: {a: x}}]", "items[0].data.a"),
    ).toBe("string");
  });

  test("can be a CRD", () => {
    const item = crd("{type: boolean}").replaceAll("\n", "\n  ");
    expect(typeAt(`apiVersion: v1\nkind: List\nitems:\n- ${item}\n${thing("x")}`, "spec")).toBe(
      "boolean",
    );
  });
});

describe("a custom resource", () => {
  test.each([
    ["{x-kubernetes-int-or-string: true}", "x", "spec", "int-or-string"],
    ["{type: string, format: byte}", "x", "spec", "bytes"],
    ["{type: array, items: {type: number}}", "[x]", "spec[0]", "number"],
    ["{type: object, additionalProperties: {type: string}}", "{a: x}", "spec.a", "string"],
    ["{type: object, properties: {b: {type: string}}}", "{a: x}", "spec.a", "no such field"],
    ["{type: object, x-kubernetes-preserve-unknown-fields: true}", "{a: x}", "spec.a", "unknown"],
    [
      "{type: object, x-kubernetes-embedded-resource: true}",
      "{metadata: {name: x}}",
      "spec.metadata.name",
      "string",
    ],
    [
      "{type: object, properties: {defaultMode: {type: integer}}}",
      "{defaultMode: 1}",
      "spec.defaultMode",
      "file mode",
    ],
  ])("with the schema %s", (schema, spec, path, type) => {
    expect(typeAt(crd(schema) + thing(spec), path)).toBe(type);
  });

  test("without its CRD has only metadata typed, and nothing guessed", () => {
    const text = `${thing("{labels: {a: x}}")}metadata: {labels: {a: x}}\n`;
    expect(typeAt(text, "metadata.labels.a")).toBe("string");
    expect(typeAt(text, "spec.labels.a")).toBe("unknown");
  });
});

test.each([
  ["a: {extraEnv: [{name: A, value: x}]}", "a.extraEnv[0].value", "guessed string"],
  ["- {name: A, value: x}", "[0].value", "string"],
  ["a: {rules: [{name: A, value: 1}]}", "a.rules[0].value", "unknown"],
  ["a: {podAnnotations: {b: x}}", "a.podAnnotations.b", "guessed string"],
  ["a: {nodeSelector: {b: x}}", "a.nodeSelector.b", "guessed string"],
  ["a: {labels: {enabled: true}}", "a.labels.enabled", "unknown"],
  ["a: {labels: {b: {c: 1}}}", "a.labels.b", "unknown"],
  ["a: {command: [x]}", "a.command[0]", "guessed string"],
  ["a: {additionalArgs: [{name: x}]}", "a.additionalArgs[0]", "unknown"],
  ["image: {tag: 1.20}", "image.tag", "guessed string"],
  ["vlan: {tag: 10}", "vlan.tag", "unknown"],
  ["a: {defaultMode: 440}", "a.defaultMode", "guessed file mode"],
  ["a: {fileMode: 0644}", "a.fileMode", "guessed file mode"],
  ["a: {mode: 2}", "a.mode", "unknown"],
])("guesses in %s that %s is %s", (text, path, type) => expect(typeAt(text, path)).toBe(type));

describe("an alias", () => {
  test("is typed by each place it lands in", () => {
    const text = POD.replace("hostNetwork: x", "hostNetwork: &a x").replace(
      "value: x",
      "value: *a",
    );
    expect(typeAt(text, "spec.hostNetwork")).toBe("boolean");
    expect(typeAt(text, "spec.containers[0].env[0].value")).toBe("string");
  });

  test("is known to the values that it brings, also through a merge", () => {
    const text = "a: &a {p: {q: 1}}\nb: &b {r: 1, s: 1}\nc: {<<: [*a, *b], s: 2}\n";
    const aliasAt = (path: string) => {
      const { alias } = placeAt(text, path);
      return alias && text.slice(alias.from, alias.to);
    };
    expect(["a.p", "c.p.q", "c.r", "c.s"].map(aliasAt)).toEqual([undefined, "*a", "*b", undefined]);
    expect(placeAt(text, "c").overridden.map((place) => fieldPath(place))).toEqual(["c.s"]);
  });
});
