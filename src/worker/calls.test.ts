import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { applyEdits } from "../core/index.ts";
import { Calls } from "./calls.ts";
import { Superseded } from "./pause.ts";
import type { Context, Update } from "./protocol.ts";
import { Session } from "./session.ts";
import { Mirror } from "./testing/mirror.ts";

const OPTIONS = { reader: "go", format: "kyaml", answers: {} } as const;
const WANTED = { ...OPTIONS, rows: { from: 0, to: 20 } };
const TEXT = "# Blåbær\r\ndata:\r\n  country: NO\r\n  home: ~\r\n";

const configMap = (name: string, data: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  ${data}\n`;

/** A worker that has been given a text, and its first update. */
async function workerWith(text: string, context?: Partial<Context>) {
  const calls = new Calls();
  const type = (insert: string) =>
    calls.step({
      changes: [{ opened: false, edits: [{ from: 0, to: 0, insert }] }],
      context,
      wanted: WANTED,
    });
  return { calls, type, update: await type(text), queries: (await calls.queries())! };
}

const cardsOf = ({ summary }: Update) =>
  Object.fromEntries(
    summary.cards.map(({ reader, phrases }) => [
      reader,
      phrases.map(({ tone, text }) => `${tone}: ${text}`).join("; "),
    ]),
  );

test("each size is that of the text that can be downloaded", async () => {
  const { queries } = await workerWith(TEXT);
  const length = async (format: "kyaml" | "yaml" | "json", minify = false) =>
    Buffer.byteLength((await queries.output({ ...OPTIONS, format }, minify))!.text);
  expect((await queries.sizes(OPTIONS))!.bytes).toEqual({
    source: Buffer.byteLength(TEXT),
    yaml: await length("yaml"),
    kyaml: await length("kyaml"),
    json: await length("json"),
    minified: await length("json", true),
  });
  expect((await queries.gzippedSizes(OPTIONS))!.source).toBe(gzipSync(TEXT).length);
});

test("an output names its open questions and its losses, by their lines in the stream", async () => {
  const { queries } = await workerWith(`${TEXT}---\na: [\n`);
  const output = await queries.output(OPTIONS);
  expect(output!.openQuestions.first).toMatchObject([{ finding: { field: "data.home" } }]);
  expect(output!.losses.first).toMatchObject([{ line: 5 }]);
});

test("an output names the errors that it still has, and not those that it mends", async () => {
  const { queries } = await workerWith(
    `${configMap("a", "x: NO")}---\n${configMap("My_App", "x: z")}`,
  );
  expect(await queries.readBack(OPTIONS)).toMatchObject({
    readTwice: true,
    mismatches: { count: 0 },
    errors: { count: 1, first: [{ line: 10, why: expect.stringContaining("metadata.name") }] },
  });
});

test("an output that kubectl refuses has an error, even if the finding is silenced", async () => {
  const { queries } = await workerWith(
    configMap("a", "w: z\n  x: NO # kyaml-ignore boolean-as-string"),
  );
  expect((await queries.readBack(OPTIONS))!.errors).toMatchObject({
    count: 1,
    first: [{ line: 6 }],
  });
});

test("deferred work gives nothing once the text has moved on", async () => {
  const { queries, type } = await workerWith(TEXT);
  const sizes = queries.sizes(OPTIONS);
  await type("\n");
  expect(await sizes).toBeUndefined();
});

test.each([
  ["a sound manifest", configMap("a", "x: z"), "ok: Accepted as written"],
  ["a manifest with a warning", configMap("a", "x: \u201cz\u201d"), "note: Accepted as written"],
  ["a bad name", configMap("My_App", "x: z"), "error: Refused: not valid"],
  [
    "a stray separator",
    configMap("a", "x: z").replace("\ndata:", "\n---\ndata:"),
    "error: Refused: 1 of 2",
  ],
  [
    "a kind with no schema",
    "apiVersion: a.io/v1\nkind: A\nmetadata: {name: a}\n",
    "note: Not checked: no schema",
  ],
  ["Helm values", "image:\n  tag: a\n", ""],
])("kubectl's card for %s", async (_what, text, card) => {
  expect(cardsOf((await workerWith(text)).update).apply).toBe(card);
});

test("the outline is searched by kind, name and verdict", async () => {
  const { queries } = await workerWith(
    [configMap("a", "x: z"), `# b\n${configMap("b", "x: NO")}`].join("---\n"),
  );
  expect(queries.outline("configmap", "apply").count).toBe(2);
  expect(queries.outline("REFUSED", "apply").first).toMatchObject([{ name: "b", line: 8 }]);
});

test("only a file of nothing but CRDs adds types", async () => {
  const { queries } = await workerWith("");
  const crd = JSON.stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    spec: {
      group: "a.io",
      names: { kind: "A" },
      versions: [{ name: "v1", schema: { openAPIV3Schema: { type: "object" } } }],
    },
  });
  expect(queries.schemasIn("a.yaml", `---\n${crd}\n`).types).toMatchObject([{ kind: "A" }]);
  expect(queries.schemasIn("a.yaml", `---\n${crd}\n---\n${configMap("a", "x: z")}`).types).toEqual(
    [],
  );
});

test("a long text first shows its top, with nothing judged, and ends as any other", async () => {
  const text = configMap("a", Array.from({ length: 40_000 }, (_, n) => `key${n}: NO`).join("\n  "));
  const { calls, update } = await workerWith(text);
  expect(update).toMatchObject({ progress: 0, rows: [], summary: { documents: 0 } });
  const top = applyEdits("", update.convertedEdits);
  expect(top).toContain('key100: "NO",');
  const next = await calls.step({ changes: [], wanted: WANTED });
  expect(next).toMatchObject({ progress: 1, summary: { findings: { error: 40_000 } } });
  expect(applyEdits(top, next.convertedEdits)).toBe(new Mirror(text).converted);
});

test("the worker goes on between steps, and gives that up for newer text", async () => {
  const text = Array.from({ length: 9000 }, (_, n) => configMap(`a${n}`, "x: NO")).join("---\n");
  const aheadOf = vi.spyOn(Session.prototype, "workAhead");
  const { type, update } = await workerWith(text);
  expect(update.progress).toBe(0);
  await type("\n");
  await expect(aheadOf.mock.results[0]!.value).rejects.toBeInstanceOf(Superseded);

  const { stream } = (aheadOf.mock.contexts[0] as Session).inputs;
  const converted = vi.spyOn(stream, "converted");
  await aheadOf.mock.results[1]!.value;
  expect(converted).toHaveBeenLastCalledWith(8999, WANTED);
  aheadOf.mockRestore();
});

test.each([
  ["a bare action", configMap("a", "x: {{ .Values.x }}"), true],
  ["a quoted action", configMap("a", 'x: "{{ .Values.x }}"'), true],
  ["spaced braces", configMap("a", "x: { { .Values.x } }"), true],
  ["an alert's text", configMap("a", 'x: "{{ $labels.job }} is {{ .Value }}"'), false],
  ["Jinja", configMap("a", "x: {{ name }}"), false],
  ["a chart's values", 'name: "{{ .Release.Name }}"\nimage:\n  tag: a\n', false],
  ["a custom resource", 'apiVersion: a.io/v1\nkind: A\nspec:\n  x: "{{ .Release.Name }}"\n', false],
])("whether %s is rendered", async (_what, text, rendered) => {
  expect((await workerWith(text)).update.template !== undefined).toBe(rendered);
});

test("what is not rendered gets no tick, and is a loss of the output", async () => {
  const text = configMap("a", 'x: {{ include "missing" . | quote }}');
  const { update, queries } = await workerWith(text, { values: "a: b" });
  expect(Object.values(cardsOf(update)).join()).not.toContain("ok:");
  expect((await queries.output(OPTIONS))!.losses.first[0]!.why).toContain("missing");
});

const ticksOf = ({ summary }: Update) =>
  [...summary.cards.flatMap(({ phrases }) => phrases), ...summary.verdict].filter(
    ({ tone }) => tone === "ok",
  );

test.each([
  ["a path with no value", configMap("a", 'x: "a-{{ .Values.x }}"'), "z: 1"],
  ["no values at all", configMap("a", "x: z\n{{- if .Values.more }}\n  w: NO\n{{- end }}"), ""],
])("a template with %s gets no tick, and says what is not checked", async (_what, text, values) => {
  const { update } = await workerWith(text, { values });
  expect(ticksOf(update)).toEqual([]);
  expect(update.summary.notChecked).toContain("values that were not given");
});

test("a path with no value is named before the output is taken", async () => {
  const { queries } = await workerWith(configMap("a", 'x: "a-{{ .Values.x }}"'), {
    values: "z: 1",
  });
  expect((await queries.output(OPTIONS))!.losses.first).toEqual([
    { why: ".Values.x has no value." },
  ]);
});

const switched = (name: string) =>
  `{{- if .Values.${name} }}\n${configMap("a", "x: z")}{{- end }}\n`;

test("a template that prints nothing gets no tick", async () => {
  const { update } = await workerWith(switched("shown"), { values: "shown: false" });
  expect(cardsOf(update)).toMatchObject({
    helm: "note: Prints nothing",
    go: "note: Nothing to read",
  });
});

test("a template's outline has no tick where its cards have none", async () => {
  const text = `${configMap("a", "x: {{ .Values.x | quote }}")}---\n${configMap("b", "x: z")}`;
  const tones = async (values: string) =>
    (await workerWith(text, { values })).queries
      .outline("", "go")
      .first.map(({ phrases }) => phrases[0]!.tone);
  expect([await tones("x: 20"), await tones("x: 20000000")]).toEqual([
    ["ok", "ok"],
    ["note", "note"],
  ]);
});

test("a chart opens on a template that prints, and its values' schema is not vouched for", async () => {
  const { queries } = await workerWith("");
  const opened = await queries.openChart(
    Object.entries({
      "Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n",
      "values.yaml": "many: true\n",
      "values.schema.json": "{}",
      "templates/a.yaml": switched("many"),
      "templates/deployment.yaml": switched("one"),
      "templates/statefulset.yaml": switched("many").replace("x: z", "x: z{{ .Values.suffix }}"),
    }).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) })),
  );
  if (typeof opened === "string") throw new Error(opened);
  const { chart, texts } = opened;
  expect(chart.picked).toBe("templates/statefulset.yaml");
  const { update } = await workerWith(texts.template, { chart, values: texts.values });
  expect(cardsOf(update)).toMatchObject({
    helm: "note: Renders, schema unchecked",
    apply: "ok: Accepted as written",
  });
});

test("deleting neighbours in JSON leaves JSON", async () => {
  const data = { a: "z", b: null, c: null };
  const text = JSON.stringify({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "a" },
    data,
  });
  const edits = (await workerWith(text)).queries.deletions({ all: "value" });
  expect(JSON.parse(applyEdits(text, edits)).data).not.toHaveProperty("b");
});

test("more documents than the page can hold get a named limit", async () => {
  const { calls } = await workerWith("---\na: NO\n".repeat(40_000));
  const update = await calls.step({ changes: [], wanted: WANTED });
  expect(update).toMatchObject({
    progress: 1,
    overLimit: expect.stringContaining("30,000 documents"),
  });
});
