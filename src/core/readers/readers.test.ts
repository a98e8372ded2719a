import { describe, expect, test } from "vitest";
import { fieldPath } from "../schema/index.ts";
import {
  CORPUS_MANIFESTS,
  CORPUS_VALUES,
  hasShared,
  readText,
  sharedPath,
} from "../testing/fixtures.ts";
import { overriddenByLater, readAll } from "./index.ts";
import { decodeStream, outcomesOf, readingOf, typeStream } from "./testing/read.ts";

const object = (kind: string, rest: string) =>
  `apiVersion: v1\nkind: ${kind}\nmetadata: {name: a}\n${rest}\n`;
const configMap = (data: string) => object("ConfigMap", `data: ${data}`);
const pod = (spec: string) => object("Pod", `spec: ${spec}`);
const KUBECTL = ["apply", "create", "server-side"] as const;

const GO_YAML_V2 = ["go", "apply", "create", "server-side", "helm"] as const;

describe("outcomes", () => {
  const text = configMap("{a: NO, b: 010, c: 3, d: ~, e: hello, f: 1000000}");
  const refused = {
    "data.a": "refused",
    "data.b": "refused",
    "data.c": "refused",
    "data.f": "refused",
  };

  test.each([
    ["go", { "data.a": 'changed "false"', "data.b": 'changed "8"', "data.d": 'changed ""' }],
    ["apply", { ...refused, "data.d": "dropped" }],
    ["create", { ...refused, "data.d": 'changed ""' }],
    ["server-side", { ...refused, "data.d": 'changed ""' }],
    [
      "helm",
      {
        "data.a": "changed false",
        "data.b": "changed 8",
        "data.d": "changed ",
        "data.f": "changed 1e+06",
      },
    ],
  ] as const)("of a string map under %s", (reader, outcomes) => {
    expect(outcomesOf(text, reader)).toEqual(outcomes);
  });

  test.each(GO_YAML_V2)(
    "%s keeps other spellings of a typed value, and a null that means unset",
    (reader) => {
      const spec =
        "{hostNetwork: yes, hostname: ~, priority: 3.0, volumes: [{name: a, secret: {defaultMode: 0644}}]}";
      expect(outcomesOf(pod(spec), reader)).toEqual({});
    },
  );

  test.each(GO_YAML_V2)("%s changes words and digits where the type is unknown", (reader) => {
    const text =
      "apiVersion: a.b/v1\nkind: A\nspec: [no, 1.20, 010, true, False, 3, 0.5, ~, '010']";
    expect(outcomesOf(text, reader)).toEqual({
      "spec[0]": "changed false",
      "spec[1]": "changed 1.2",
      "spec[2]": "changed 8",
    });
  });

  test.each(KUBECTL)("%s marks faults that the real tool never gets to", (reader) => {
    const text =
      "apiVersion: v1\nkind: ConfigMap\nmetadata: {labels: {a: 1}}\ndata: {b: 2}\nother: 3";
    expect(readingOf(text, reader).refusal).toContain("unable to decode");
    expect(Object.keys(outcomesOf(text, reader)).sort()).toEqual([
      "data.b",
      "metadata.labels.a",
      "other",
    ]);
  });

  test("server-side wraps an integer round that the other verbs refuse", () => {
    const text = pod("{priority: 3000000000}");
    expect(outcomesOf(text, "server-side")).toEqual({ "spec.priority": "changed -1294967296" });
    expect(outcomesOf(text, "create")).toEqual({ "spec.priority": "refused" });
  });

  test.each(KUBECTL)("%s drops a Secret's data that stringData replaces", (reader) => {
    const text = object("Secret", "data: {a: aGk=, b: aGk=}\nstringData: {a: text}");
    expect(outcomesOf(text, reader)).toEqual({ "data.a": "dropped" });
  });

  test.each(["go", "helm"] as const)("%s leaves alone what only a schema objects to", (reader) => {
    const text = pod('{priority: "3", other: 1, unset: ~}');
    expect(readingOf(text, reader).refusal).toBeUndefined();
    expect(outcomesOf(text, reader)).toEqual({});
  });

  test("another tool's file is not refused as a kind that Kubernetes lacks", () => {
    expect(outcomesOf("apiVersion: skaffold/v3\nkind: Config", "apply")).toEqual({});
    expect(outcomesOf("apiVersion: extensions/v1beta1\nkind: Ingress", "apply")).toEqual({
      apiVersion: "refused",
    });
  });

  test("all of 50,000 faults are marked, and the messages stay short", () => {
    const entries = Array.from({ length: 50_000 }, (_, at) => `\n  k${at}: NO`);
    const all = readAll(typeStream(configMap(entries.join("")))[0]);
    const readings = GO_YAML_V2.map((reader) => all[reader]);
    expect(readings.map(({ outcomes }) => outcomes.size)).toEqual(GO_YAML_V2.map(() => 50_000));
    expect(readings.filter(({ refusal = "" }) => refusal.length > 10_000)).toEqual([]);
  });
});

test.each([
  ["apply", configMap("{a: ~}"), /deletes the live key.*--dry-run=server/],
  ["create", "apiVersion: a.b/v1\nkind: Thing\nspec: {}", /no schema for Thing/],
  ["helm", '1: a\n"1": b', /random/],
] as const)("%s has a note on %j", (reader, text, note) => {
  expect(readingOf(text, reader).notes.join("\n")).toMatch(note);
});

test("keys that are the same boolean do not win at random", () => {
  expect(readingOf("y: a\non: b", "go").notes.join()).not.toMatch(/random/);
});

describe("decode", () => {
  test("leaves out documents that are empty or only null", () => {
    expect(decodeStream("# a\n---\nnull\n---\na: 1\n", "json")).toEqual([{ json: '{"a":1}' }]);
  });

  test.each([
    ["json", '{"a":{"b":[false,null],"c":9007199254740993}}'],
    ["go", '{"a":{"b":[false,null],"c":9007199254740993}}'],
    ["helm", '{"a":{"b":["false",""],"c":"9.007199254740992e+15"}}'],
  ] as const)("values as %s", (as, json) => {
    expect(decodeStream("a: {b: [no, ~], c: 9007199254740993}", as)).toEqual([{ json }]);
  });

  test.each(KUBECTL)(
    "gives kubectl's error under %s where the page says not a full manifest",
    (reader) => {
      expect(readingOf("a: 1", reader)).toMatchObject({
        notApplicable: expect.stringContaining("Not a full"),
      });
      expect(readingOf("a: 1", reader).refusal).toBeUndefined();
      expect(decodeStream("a: 1", reader)).toEqual([
        { error: expect.stringContaining("kind not set") },
      ]);
    },
  );

  test("leaves out a field that is unset", () => {
    const [{ json }] = decodeStream(pod("{hostname: ~, hostPID: on}"), "create");
    expect(JSON.parse(json).spec).toEqual({ hostPID: true });
  });

  test("only kubectl reads JSON's own escapes", () => {
    expect(decodeStream('{"a": "\\/"}', "json")).toEqual([{ json: '{"a":"/"}' }]);
    expect(decodeStream('{"a": "\\/"}', "go")).toEqual([
      { error: expect.stringContaining("unknown escape") },
    ]);
  });
});

test("a later document of a values file overrides values and lists, and merges maps", () => {
  const documents = typeStream(
    `a: {b: 1, c: 1}\nd: [1]\n---\na: {b: 2}\nd: [2]\n---\nd: ~\n---\n${pod("{}")}d: 1`,
  );
  const paths = overriddenByLater(documents).map((places) =>
    [...places].map((place) => fieldPath(place)),
  );
  expect(paths).toEqual([["a.b", "d"], ["d"], [], []]);
});

test.skipIf(!hasShared).each([...CORPUS_MANIFESTS, ...CORPUS_VALUES])(
  "every reader keeps all of %s",
  (file) => {
    const readings = typeStream(readText(sharedPath(`corpus/${file}`))).flatMap((typed) =>
      Object.values(readAll(typed)),
    );
    expect(readings.filter(({ outcomes, refusal }) => outcomes.size > 0 || refusal)).toEqual([]);
  },
);
