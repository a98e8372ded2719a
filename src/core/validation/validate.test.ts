import { describe, expect, test } from "vitest";
import { parseDocument } from "../parse/index.ts";
import { attachTypes, customTypesIn, lookupIn } from "../schema/index.ts";
import { container, manifest } from "../testing/findings.ts";
import { loadPatterns } from "./patterns.ts";
import { awaitsPatterns, validate } from "./validate.ts";

const typed = (text: string, crd = "") =>
  attachTypes(parseDocument(text, "yaml"), lookupIn(customTypesIn(parseDocument(crd, "yaml"))));

const messages = (text: string, crd?: string) =>
  validate(typed(text, crd)).faults.map(({ message }) => message);

describe("what kubectl prints", () => {
  const nameless = "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\n";
  const bad = (name: string) =>
    `{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: ${name}}, spec: {minAvailable: -1}}`;
  const cause = "spec.minAvailable: Invalid value: -1: must be greater than or equal to 0";

  test("for several causes", () => {
    expect(validate(typed(manifest("Deployment", "", "apps/v1"))).refusals.apply).toBe(
      [
        'The Deployment "case" is invalid: ',
        "* spec.selector: Required value",
        "* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`",
        "* spec.template.spec.containers: Required value",
      ].join("\n"),
    );
  });

  test("for a missing name, under each verb", () => {
    expect(validate(typed(nameless)).refusals).toEqual({
      create:
        'The NetworkPolicy "" is invalid: metadata.name: Required value: name or generateName is required',
      apply: expect.stringMatching(/Resource=networkpolicies"[^]*resource name may not be empty$/),
      "server-side": "error: resource name may not be empty",
    });
  });

  test("only create takes a generateName", () => {
    const { faults, refusals } = validate(typed(`${nameless}metadata: {generateName: a-}\n`));
    expect([faults, refusals.create]).toEqual([[], undefined]);
    expect(refusals.apply).toBe("error: from a-: cannot use generate name with apply");
  });

  test("for one item of a List, and for two", () => {
    const list = (...items: string[]) =>
      validate(typed(`apiVersion: v1\nkind: List\nitems: [${items.join(", ")}]\n`)).refusals.create;
    expect(list(bad("a"))).toBe(`The PodDisruptionBudget "a" is invalid: ${cause}`);
    expect(list(bad("a"), bad("b"))?.split("\n")[1]).toBe(
      `Error from server (Invalid): error when creating "STDIN": PodDisruptionBudget.policy "b" is invalid: ${cause}`,
    );
  });
});

test.each([
  [container("image: shop"), []],
  [container("image: shop\nimagePullPolicy: ${POLICY}"), ["placeholders"]],
  [container("image: shop\nimagePullPolicy: 1"), ["values that do not decode"]],
  [`${container("image: shop")}  priorityClassName: high\n`, ["what depends on the cluster"]],
  [manifest("Node", ""), ["some rules of built-in kinds"]],
])("names what was not checked: %#", (text, unchecked) => {
  expect(validate(typed(text))).toMatchObject({ faults: [], unchecked });
});

test("a name of megabytes is refused for its length", () => {
  const text = manifest("ConfigMap", "").replace("case", "a.".repeat(2_500_000));
  expect(messages(text)).toEqual([expect.stringContaining("no more than 253 characters")]);
});

test("gives the values that an enum field takes", () => {
  const { choices } = validate(typed(container("imagePullPolicy: Never")));
  expect([...choices.values()]).toEqual([["Always", "IfNotPresent", "Never"]]);
});

test.each([
  ["0 0 * * 7", "end of range (7) above maximum (6): 7"],
  ["0 0 0 * * *", "expected exactly 5 fields, found 6: [0 0 0 * * *]"],
  ["5-1 * * * *", "beginning of range (5) beyond end of range (1): 5-1"],
  ["*/0 * * * *", "step of range should be a positive number: */0"],
  ["@reboot", "unrecognized descriptor: @reboot"],
  ["@every 1h30m", undefined],
  ["1/5 ? * Jan-DEC sun,", undefined],
])("reads the schedule %s as the server does", (schedule, detail) => {
  const text = manifest("CronJob", `spec: {schedule: "${schedule}"}`, "batch/v1");
  expect(messages(text).find((each) => each.startsWith("spec.schedule"))).toBe(
    detail && `spec.schedule: Invalid value: "${schedule}": ${detail}`,
  );
});

test.each([
  ["1000m", "1", undefined],
  ["0.0002", "0.0001", undefined],
  ["1Gi", "1G", '"1Gi": must be less than or equal to memory limit of 1G'],
  ["1.5Gi", "0.5", '"1536Mi": must be less than or equal to memory limit of 500m'],
])("compares a request of %s with a limit of %s", (request, limit, detail) => {
  const text = container(
    `image: shop\nresources: {requests: {memory: ${request}}, limits: {memory: ${limit}}}`,
  );
  expect(messages(text)[0]).toBe(
    detail && `spec.containers[0].resources.requests: Invalid value: ${detail}`,
  );
});

describe("a custom resource", () => {
  const crd = (field: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Oven}
  versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {a: {type: string, ${field}}}}}}]
`;
  const oven = (value: string) => manifest("Oven", `a: ${value}`, "example.com/v1");

  test("is not ticked before the engine for patterns has loaded, and is judged after", async () => {
    const document = typed(oven("b"), crd("pattern: ^a"));
    expect([awaitsPatterns(document), validate(document).unchecked.length]).toEqual([true, 1]);
    await loadPatterns();
    expect(awaitsPatterns(document)).toBe(false);
    expect(validate(document)).toMatchObject({
      faults: [{ message: `a: Invalid value: "b": a in body should match '^a'` }],
      unchecked: [],
    });
  });

  test("a pattern that would backtrack for ever gets its answer", async () => {
    await loadPatterns();
    expect(messages(oven(`${"a".repeat(200)}b`), crd("pattern: ^(a+)+$"))).toHaveLength(1);
  });

  test.each([
    ["pattern: (a", "a", "a pattern that is not valid, or is too large"],
    ["pattern: '(abcdefghijklm){1000}'", "a", "a pattern that is not valid, or is too large"],
    ["pattern: 'b{1000}'", "a".repeat(10_000), "a pattern on a very long text"],
    ["x-kubernetes-validations: [{rule: self == 'b'}]", "a", "CEL rules"],
    ["format: uri", "a", "the format uri"],
  ])("is not checked against %s", async (field, value, reason) => {
    await loadPatterns();
    expect(validate(typed(oven(value), crd(field)))).toMatchObject({
      faults: [],
      unchecked: [reason],
    });
  });
});

test("a repeated volume is a note if a feature gate may drop it", () => {
  const severityOf = (source: string) => {
    const volume = `{name: a, ${source}}`;
    const spec = `spec: {containers: [{name: a, image: a}], volumes: [${volume}, ${volume}]}`;
    return validate(typed(manifest("Pod", spec))).faults.map(({ severity }) => severity);
  };
  expect(severityOf("emptyDir: {}")).toEqual(["error"]);
  expect(severityOf("image: {reference: a}")).toEqual(["note"]);
});
