import { describe, expect, test } from "vitest";
import { createAnalyser } from "../../index.ts";
import { loadGroup, lookupIn, schemasIn } from "../index.ts";

const crd = (
  spec: string,
  group = "example.com",
  kind = "Heater",
) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: ${group}
  names: {kind: ${kind}, plural: heaters}
  versions:
    - name: v1
      schema: {openAPIV3Schema: {type: object, properties: {spec: ${spec}}}}
`;

const jsonSchema = (spec: object, rest = {}) =>
  JSON.stringify({ type: "object", properties: { spec }, ...rest });

const specOf = (types: Parameters<typeof lookupIn>[0]) =>
  lookupIn(types)("home.example.com/v1", "Heater")?.type.fields?.get("spec");

const NAME = "schemas/home.example.com/heater_v1.json";
const typeOf = (spec: object, rest = {}) => specOf(schemasIn(NAME, jsonSchema(spec, rest)).types);

describe("a CRD", () => {
  test("gives plain data with its constraints and its origin", () => {
    const text = crd(
      "{type: object, properties: {heat: {type: integer, minimum: 1, exclusiveMinimum: true}, any: {type: object, additionalProperties: true}}}",
    );
    const [heater] = structuredClone(schemasIn("crd.yaml", text).types);
    expect(heater?.type.resource?.origin).toEqual({ from: "crd", name: "heaters.example.com" });
    expect(heater?.type.fields?.get("spec")?.fields?.get("heat")?.constraints).toEqual({
      minimum: 1,
      exclusiveMinimum: true,
    });
  });

  test("has CEL rules wherever they stand", () => {
    const text = crd("{type: array, items: {type: string, x-kubernetes-validations: [{rule: a}]}}");
    expect(schemasIn("crd.yaml", text).types[0]?.type.resource?.hasRules).toBe(true);
  });

  test("that does not parse is named with its line", () => {
    expect(schemasIn("crd.yaml", `a: b\n---\n${crd("{a: b: c}")}`).problem).toMatch(/line 10\b/);
  });

  test("wins over the catalogue", async () => {
    await loadGroup("cert-manager.io");
    const own = crd(
      "{type: object, properties: {secretName: {type: integer}}}",
      "cert-manager.io",
      "Certificate",
    );
    const text =
      "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: {name: a}\nspec: {secretName: 1}\n";
    const state = (schemas = schemasIn("crd.yaml", own).types) =>
      createAnalyser({ schemas }).read(text).verdict(0, "create").state;
    expect([state(), state([])]).toEqual(["fine", "refused"]);
  });
});

describe("a JSON schema", () => {
  test.each([
    "home.example.com/heater_v1.json",
    "schemas\\home.example.com\\heater_v1.json",
    "v1.34.0-standalone/heater-home-v1.json",
    "heater-home.example.com-v1.json",
    "heater_home.example.com_v1.json",
    "schemas/heater_v1.json",
  ])("is found by the name %s", (name) => {
    expect(specOf(schemasIn(name, jsonSchema({ type: "string" })).types)?.kind).toBe("string");
  });

  test.each(["other.example.com/heater_v1.json", "heater-other-v1.json", "heater-home-v2.json"])(
    "named %s is another kind's",
    (name) => expect(specOf(schemasIn(name, jsonSchema({ type: "string" })).types)).toBeUndefined(),
  );

  test("may state its kind, and must if its name does not", () => {
    const stated = {
      "x-kubernetes-group-version-kind": [
        { group: "home.example.com", version: "v1", kind: "Heater" },
      ],
    };
    expect(specOf(schemasIn("a.json", jsonSchema({ type: "string" }, stated)).types)).toBeDefined();
    expect(schemasIn("a.json", jsonSchema({})).problem).toMatch(/which kind/);
  });

  test.each([
    [{ type: ["string", "null"] }, { kind: "string", nullable: true }],
    [
      { oneOf: [{ type: "string" }, { type: "integer" }] },
      { kind: "int-or-string", constraints: undefined },
    ],
    [{ oneOf: [{ type: "string" }, { type: "object" }] }, { kind: "unknown" }],
    [{ properties: { a: {} } }, { kind: "object", open: true }],
    [
      { properties: { a: {} }, additionalProperties: false },
      { kind: "object", open: false },
    ],
    [
      { type: "number", exclusiveMaximum: 3 },
      { constraints: { maximum: 3, exclusiveMaximum: true } },
    ],
    [{ const: "a" }, { allowed: ['"a"'] }],
    [{ $ref: "#/nowhere" }, { kind: "unknown", constraints: { unchecked: "combination" } }],
    [{ $ref: "#/properties/spec" }, { kind: "unknown" }],
  ])("reads %j", (spec, type) => expect(typeOf(spec)).toMatchObject(type));

  test("follows a $ref that leads back to itself", () => {
    const room = { type: "object", properties: { next: { $ref: "#/$defs/room" } } };
    const type = structuredClone(
      typeOf({ allOf: [{ $ref: "#/$defs/room" }] }, { $defs: { room } }),
    );
    expect(type?.kind).toBe("object");
    expect(type?.fields?.get("next")).toBe(type);
  });

  test("follows a $ref into a file beside it, and no further", () => {
    const asked: string[] = [];
    const shared = {
      definitions: {
        a: { type: "array", items: { $ref: "#/definitions/b" } },
        b: { type: "boolean" },
      },
    };
    const text = jsonSchema({ $ref: "https://example.com/../_definitions.json#/definitions/a" });
    const { types } = schemasIn(NAME, text, (name) => (asked.push(name), JSON.stringify(shared)));
    expect(specOf(types)?.element?.kind).toBe("boolean");
    expect(asked).toEqual(["schemas/home.example.com/_definitions.json"]);
  });
});

test.each([
  ["a.yaml", "apiVersion: v1\nkind: ConfigMap\n"],
  ["a.json", '{"apiVersion": "v1", "kind": "ConfigMap"}'],
  ["_definitions.json", '{"definitions": {}}'],
])("%s, which is no schema, has no types and no problem", (name, text) => {
  expect(schemasIn(name, text)).toEqual({ types: [] });
});
