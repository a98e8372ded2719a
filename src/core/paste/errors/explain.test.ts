import { describe, expect, it } from "vitest";
import { createAnalyser } from "../../index.ts";
import { groundTruthPath, readRows } from "../../testing/fixtures.ts";
import { helpOn as helpFor } from "../testing/help.ts";
import { SYNTAX_ERRORS } from "./syntax-errors.ts";
import { TYPE_ERRORS } from "./type-errors.ts";

function refusalsOf(text) {
  const stream = createAnalyser().read(text);
  return stream.documents
    .flatMap((_, index) =>
      ["go", "apply", "create", "server-side", "helm"].map(
        (reader) => stream.decoded(index, reader)?.error,
      ),
    )
    .join("\n");
}

function rulesOf(text) {
  const stream = createAnalyser().read(text);
  return stream.documents.flatMap((_, index) =>
    stream.analysis(index).findings.map(({ rule }) => rule),
  );
}

/** Messages that our readers do not print, each with the finding that its example must get. */
const FROM_OTHER_TOOLS = [
  ["yaml: unmarshal errors:\n  line 2: cannot unmarshal !!str `3` into int32", "quoted-value"],
  [
    'v1.EnvVar.Value: ReadString: expects " or n, but found t, error found in #10 byte',
    "boolean-as-string",
  ],
  [
    'for: "app.yaml": error when patching "app.yaml": unrecognized type: string',
    "number-as-string",
  ],
  ["Error: UPGRADE FAILED: cannot convert int64 to string", "number-as-string"],
  [
    'executing "demo.fullname" at <$name>:\n    wrong type for value; expected string; got float64',
    "number-as-string",
  ],
  [
    'The Heater "a" is invalid: spec.mode: Invalid value: "boolean": spec.mode in body must be of type string: "boolean"',
    "boolean-as-string",
  ],
  [
    'error: error validating "a.yaml": error validating data: ValidationError(Deployment.spec.replicas): invalid type for io.k8s.api.apps.v1.DeploymentSpec.replicas: got "string", expected "integer"',
    "quoted-value",
  ],
  ["- image.tag: Invalid type. Expected: string, given: number", "number-as-string"],
  ["- at '/image/tag': got number, want string", "number-as-string"],
  [
    'The Service "a" is invalid: spec.ports[0].targetPort: Invalid value: "8443": must contain at least one letter (a-z)',
    "quoted-value",
  ],
  ['yaml: unmarshal errors:\n  line 3: mapping key "a" already defined at line 2', "duplicate-key"],
];

describe("the example causes the message", () => {
  const modelled = [...SYNTAX_ERRORS, ...TYPE_ERRORS].filter(
    ({ pattern }) =>
      !/\(\?<got>|nil pointer/.test(pattern.source) &&
      !FROM_OTHER_TOOLS.some(([message]) => pattern.test(message)),
  );
  it.each(modelled.map((family) => [family.pattern, family]))("%s", (pattern, { explain }) => {
    expect(refusalsOf(explain({}).example)).toMatch(pattern);
  });

  it.each([
    "cannot unmarshal bool into Go struct field ConfigMap.data of type string",
    "cannot unmarshal array into Go struct field ConfigMap.data of type string",
    "cannot unmarshal object into Go struct field ConfigMap.data of type string",
    "cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string",
    "cannot unmarshal bool into Go struct field ObjectMeta.metadata.annotations of type string",
    "cannot unmarshal number into Go struct field EnvVar.spec.containers.env.value of type string",
    "cannot unmarshal number into Go struct field Container.spec.containers.args of type string",
    "cannot unmarshal number into Go struct field Container.spec.containers.command of type string",
    "cannot unmarshal bool into Go struct field PodSpec.spec.nodeSelector of type string",
    "cannot unmarshal number into Go struct field Secret.stringData of type string",
    "cannot unmarshal string into Go struct field DeploymentSpec.spec.replicas of type int32",
    "cannot unmarshal number 3000000000 into Go struct field DeploymentSpec.spec.replicas of type int32",
    "cannot unmarshal string into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32",
    "cannot unmarshal string into Go struct field PodSpec.spec.hostNetwork of type bool",
    "cannot unmarshal object into Go struct field Container.spec.containers.env of type []v1.EnvVar",
    "cannot unmarshal string into Go struct field Container.spec.containers.command of type []string",
    "cannot unmarshal array into Go struct field Container.spec.containers.resources of type v1.ResourceRequirements",
    "expected string, got &value.valueUnstructured{Value:false}",
    "expected string, got &value.valueUnstructured{Value:[]interface {}{",
    ".spec.hostNetwork: expected boolean, got &{true}",
    ".spec.replicas: expected numeric (int or float), got string",
  ])("%s", (message) => expect(refusalsOf(helpFor(message).example)).toContain(message));

  it.each(FROM_OTHER_TOOLS)("or shows its cause: %s", (message, rule) => {
    expect(rulesOf(helpFor(message).example)).toContain(rule);
  });
});

it("shows the null that a Helm template trips over", () => {
  const { example } = helpFor(
    "at <.Values.service.port>:\n    nil pointer evaluating interface {}.port",
  );
  expect(createAnalyser().read(example).decoded(0, "json")).toEqual({
    json: '{"service":null,"port":80}',
  });
});

it("names the field and both types", () => {
  const message =
    "json: cannot unmarshal bool into Go struct field EnvVar.spec.containers.env.value of type string";
  expect(helpFor(message).message).toMatch(
    / The field spec.containers.env.value needs text, but its value was read as a boolean\./,
  );
});

it("explains a message after its command, or wrapped by a terminal", () => {
  const text =
    "$ kubectl apply -f .\nconfigmap/a created\nerror: error parsing b.yaml: yaml: line 7: did not find\n expected key\n$ ";
  expect(helpFor(text)).toMatchObject({
    kind: "error-message",
    message: expect.stringContaining("Line 7"),
  });
});

it("explains every recorded refusal", () => {
  const refusals = [
    ...readRows(groundTruthPath("manifests.jsonl")).flatMap((row) =>
      Object.values(row).map((answer) => answer?.refused),
    ),
    ...readRows(groundTruthPath("syntax.jsonl")).map((row) => row.error),
  ].filter(Boolean);
  expect(refusals.length).toBeGreaterThan(50);
  expect(refusals.filter((message) => helpFor(message)?.kind !== "error-message")).toEqual([]);
});
