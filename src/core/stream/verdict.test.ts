import { describe, expect, test } from "vitest";
import { createAnalyser, type FileContext, type Reader, READERS } from "../index.ts";

const configMap = (rest: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n${rest}\n`;
const thing = (rest: string) =>
  `apiVersion: a.example/v1\nkind: Thing\nmetadata: {name: a}\n${rest}\n`;

async function loaded(text: string, reader: Reader, file?: FileContext) {
  const analyser = createAnalyser();
  let stream = analyser.read(text, file);
  for (let loading; (loading = stream.load(reader)); stream = analyser.read(text, file))
    await loading;
  return stream;
}

async function verdict(text: string, reader: Reader, file?: FileContext) {
  const stream = await loaded(text, reader, file);
  return stream.verdict(stream.documents.length - 1, reader);
}

describe("a tick means checked", () => {
  test.each(READERS)("%s gives one for a sound ConfigMap", async (reader) => {
    expect((await verdict(configMap("data: {a: b}"), reader)).state).toBe("fine");
  });

  test.each([
    ["a kind with no schema", thing("spec: {a: b}"), "no schema"],
    ["a placeholder", configMap("immutable: ${A}"), "placeholders"],
    ["a fragment", "containers:\n  - {name: a, image: b}\n", "what a fragment leaves out"],
  ])("kubectl gives none for %s", async (_, text, reason) => {
    const { state, unchecked } = await verdict(text, "apply");
    expect([state, unchecked]).toEqual(["unchecked", expect.arrayContaining([reason])]);
  });

  test.each([
    ["a stray ---", `${configMap("")}---\ndata: {a: b}\n`, /apiVersion not set, kind not set/],
    ["Kind:", "apiVersion: v1\nKind: ConfigMap\nmetadata: {name: a}\n", /kind not set/],
    ["no name", "apiVersion: v1\nkind: ConfigMap\n", /name/],
    ["a name that is not valid", configMap("").replace("name: a", "name: My_App"), /is invalid/],
  ])("kubectl refuses %s", async (_, text, message) => {
    expect(await verdict(text, "apply")).toMatchObject({
      state: "refused",
      refusal: expect.stringMatching(message),
    });
  });

  test("decode is about decoding, and takes a placeholder as the tool would", async () => {
    const invalid = await loaded(configMap("").replace("name: a", "name: My_App"), "create");
    expect(invalid.decoded(0, "create")).toHaveProperty("json");
    const unfilled = await loaded(configMap("immutable: ${A}"), "create");
    expect(unfilled.decoded(0, "create")).toHaveProperty("error");
  });
});

describe("the readers disagree", () => {
  const stored = async (rest: string, reader: Reader) =>
    (await loaded(configMap(`data:\n  ${rest}`), reader))
      .stored(0, reader)
      .text.split("\n")[5]
      ?.trim();

  test.each<[string, ...string[]]>([
    ["a: NO", 'a: "false"', "a: false", 'a: "NO"', 'a: "NO"'],
    ["a: 010", 'a: "8"', "a: 8", "a: 8", "a: 10"],
    ["NO: a", '"false": "a"', '"false": "a"', 'NO: "a"', 'NO: "a"'],
    [
      "a: 2024-01-15",
      'a: "2024-01-15"',
      'a: "2024-01-15"',
      'a: "2024-01-15T00:00:00Z"',
      'a: "2024-01-15"',
    ],
  ])("on %s", async (entry, ...expected) => {
    const readers = ["go", "apply", "kustomize", "yaml-1.2"] as const;
    expect(await Promise.all(readers.map((reader) => stored(entry, reader)))).toEqual(expected);
  });

  test("on a key that is a number, and on a duplicate", async () => {
    expect(await verdict(configMap("data:\n  8080: a"), "kustomize")).toMatchObject({
      state: "refused",
      refusedLines: [5],
    });
    expect((await verdict(configMap("data:\n  8080: a"), "apply")).state).toBe("fine");
    const twice = configMap("data:\n  a: b\n  a: c");
    expect((await verdict(twice, "apply")).dropped).toBe(1);
    expect((await verdict(twice, "yaml-1.2")).refusal).toMatch(/unique/);
  });

  test("on what parses", async () => {
    const text = 'a: "\\/"\n';
    expect((await verdict(text, "go")).state).toBe("refused");
    expect((await loaded(text, "yaml-1.2")).decoded(0, "yaml-1.2")).toEqual({ json: '{"a":"/"}' });
  });
});

test("a reader that is not meant for a document says so, and still answers", async () => {
  expect(await verdict(configMap("data: {a: 010}"), "helm")).toMatchObject({
    applies: false,
    changed: 1,
  });
});

test("in a patch a null deletes, and a JSON patch's value has the type of its path", async () => {
  const patch = { listedAs: "patch", target: { kind: "Deployment" } } as const;
  expect(
    await verdict(configMap("data: {a: ~}"), "kustomize", { listedAs: "patch" }),
  ).toMatchObject({
    dropped: 0,
    emptied: 0,
  });
  const replace = (value: string) => `- {op: replace, path: /spec/replicas, value: ${value}}\n`;
  expect((await verdict(replace('"3"'), "kustomize", patch)).state).toBe("refused");
  expect((await verdict(replace("3"), "kustomize", patch)).state).toBe("unchecked");
});

test("a key is described by its schema", async () => {
  const text =
    "apiVersion: v1\nkind: Pod\nspec:\n  containers:\n    - imagePullPolicy: Never\n      nme: a\n";
  const stream = await loaded(text, "go");
  expect(stream.describe(0, text.indexOf("PullPolicy"))).toMatchObject({
    path: "spec.containers[0].imagePullPolicy",
    type: "a string",
    allowed: ["Always", "IfNotPresent", "Never"],
    source: expect.stringMatching(/^Kubernetes 1\./),
  });
  expect(stream.describe(0, text.indexOf("nme"))?.source).toMatch(/^Not a field/);
  expect(stream.describe(0, text.indexOf("Never") + 1)).toBeUndefined();
});

test("a document that is refused as a whole has no refused value", async () => {
  const nameless = await verdict("apiVersion: v1\nmetadata: {name: a}\n", "apply");
  expect(nameless).toMatchObject({ state: "refused", refused: 0, refusedLines: [0] });
});

test("a text that is no map counts as not checked", async () => {
  const { unchecked } = (await loaded("hello there", "go")).analysis(0);
  expect(unchecked).toEqual(["a document that is not a map"]);
});
