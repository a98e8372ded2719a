import { expect, test } from "vitest";
import { createAnalyser, LIMITS } from "../core/index.ts";
import { findingsOf, object, share } from "./testing/sharing.ts";

const secret = object(
  "Secret",
  "stringData:\n  pin: 0737\n  gone: ~\n  key: |\n    one\n    two\n",
);
const text = `${secret}---\n${object("ConfigMap", "data:\n  home: ~\n")}`;
const answers = {
  at: new Map([
    [text.indexOf("~"), "text" as const],
    [text.lastIndexOf("~"), "value" as const],
  ]),
};

const partOf = ({ previews: [{ text, parts }] }, shown: string) =>
  parts.findLast(({ from, to }) => text.slice(from, to) === shown);

test("answers follow their values past blanks", async () => {
  const { sent } = await share({ text, answers, line: 17 });
  expect(sent.text.split("\n")[16]).toBe("  home: ~");
  const stream = createAnalyser().read(sent.text);
  expect([0, 1].flatMap((index) => stream.converted(index, sent).questions)).toMatchObject([
    { open: false, answer: "text" },
    { open: false, answer: "value" },
  ]);
});

test("the current document alone keeps its line and its answers", async () => {
  const { sent, currentDocument } = await share(
    { text, answers, line: 17 },
    { documentAlone: true },
  );
  expect(currentDocument).toBe("ConfigMap app");
  expect(sent).toMatchObject({ text: text.slice(secret.length), line: 7 });
  expect(sent.answers.at).toEqual(new Map([[sent.text.indexOf("~"), "value"]]));
});

test("a document alone is blanked by what the others say", async () => {
  const { sent } = await share("a: &a hunter\n---\npassword: *a\n", { documentAlone: true });
  expect(sent.text).toBe("a: &a REDACTED\n");
});

test("a header of comments is no second document", async () => {
  expect((await share(`# Licence\n---\n${secret}`)).currentDocument).toBeUndefined();
});

test("the preview is the link's text, and secrets come back only when asked for", async () => {
  const [blanked, whole] = [await share(text), await share(text, { blanking: "nothing" })];
  expect(blanked.previews.map((preview) => preview.text)).toEqual([blanked.sent.text]);
  expect(blanked.summary.replace(blanked.link, "")).not.toMatch(/0737|479/);
  expect(partOf(blanked, "010101")).toMatchObject({ state: "blanked", reason: "a Secret's data" });
  expect([whole.sent.text, partOf(whole, "0737").state]).toEqual([text, "exposed"]);
});

test("any one value can be restored, or blanked together with its repeats", async () => {
  const written = "password: hunter2\nowner: Ada Lovelace\nurl: http://a/?by=Ada%20Lovelace\n";
  const first = await share(written);
  const overrides = new Map([
    [partOf(first, "REDACTED").key, false],
    [partOf(first, "Ada Lovelace").key, true],
  ]);
  expect((await share(written, { overrides })).sent.text).toBe(
    "password: hunter2\nowner: REDACTED\nurl: http://a/?by=REDACTED\n",
  );
});

test("a value that is blanked whole and restored again keeps its password blanked", async () => {
  const written = "url: postgres://app:hunter2@db/app\n";
  const { key } = partOf(await share(written), "postgres://app:REDACTED@db/app");
  const sent = async (isBlanked) =>
    (await share(written, { overrides: new Map([[key, isBlanked]]) })).sent.text;
  expect([await sent(true), await sent(false)]).toEqual([
    "url: REDACTED\n",
    "url: postgres://app:REDACTED@db/app\n",
  ]);
});

test("blanking every value leaves the structure, and the values that have findings", async () => {
  const deployment = `apiVersion: apps/v1
kind: Deployment
metadata: {name: acme} # for acme
spec:
  replicas: 73
  selector: {matchLabels: {app: acme}}
  template:
    metadata: {labels: {app: acme}}
    spec:
      containers:
      - name: acme
        image: acme.example/acme:73
        imagePullPolicy: Always
        ports: [{containerPort: 7373}, {containerPort: 7374}]
        env: [{name: ACME, value: NO}]
        resources: {limits: {memory: 73Mi}}
        volumeMounts: [{name: acme-data, mountPath: /acme}]
      volumes: [{name: acme-data, emptyDir: {}}]
`;
  const { sent } = await share(deployment, { blanking: "every-value" });
  expect(sent.text).not.toMatch(/acme|73/i);
  expect(sent.text).toMatch(/kind: Deployment.*imagePullPolicy: Always.*value: NO/s);
  expect(findingsOf(sent.text)).toEqual(findingsOf(deployment));
});

test("a finding that no stand-in keeps is named, in the summary too", async () => {
  const written = object(
    "Pod",
    "spec:\n  restartPolicy: never\n  containers: [{name: a, image: a, args: [x], ports: [{containerPort: 80800}]}]\n",
  );
  const { key } = partOf(await share(written), "80800");
  const { lost, summary } = await share(written, { overrides: new Map([[key, true]]) });
  expect(lost).toMatchObject([{ line: 6, rule: "invalid-value" }]);
  expect(summary).toContain("Blanking hides 1 finding");
});

const template = object(
  "Secret",
  'stringData:\n  a: {{ .Values.db.first }}\n{{- with .Values.db }}\n  b: {{ .second | quote }}\n{{- end }}\n{{- if .Values.off }}\n  c: {{ .Values.third }}\n{{- end }}\n  d: {{ include "d" . }}\n',
);

test("a template's values and helpers are blanked by where they are printed", async () => {
  const values =
    "db:\n  first: 7373\n  second: hunter\n  user: visible\nthird: hunter\npassword: hunter\n";
  const helpers = '{{- define "d" -}}\nhunter\n{{- end }}\n';
  const { sent, lost, gained, previews, summary } = await share({
    text: template,
    values,
    helpers,
  });
  expect(sent.text).toBe(template);
  expect(`${sent.values}${sent.helpers}`).not.toMatch(/hunter|7373/);
  expect(sent.values).toContain("visible");
  expect(previews.map(({ text }) => text)).toEqual([sent.text, sent.values, sent.helpers]);
  expect([lost, gained]).toEqual([[], []]);
  expect(summary).toContain("| 6 | error |");
});

test("the summary says what was not checked", async () => {
  const { summary } = await share("apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n");
  expect(summary).toContain("no findings in what was checked");
  expect(summary).toContain("Not checked: 1 of 1 object has no schema");
});

const printing = (path: string) => object("ConfigMap", `data:\n  a: "x-{{ .Values.${path} }}"\n`);

test.each([
  ["a template with no values", { text: printing("a.b") }, /what was checked.*not given/s],
  ["a path with no value", { text: printing("a"), values: "b: c" }, /what was checked.*not given/s],
  ["comments", { text: "# a\n" }, /nothing to check/],
  [
    "an error message",
    { text: "error: yaml: line 5: mapping values are not allowed in this context" },
    /^[^|]*: an error message\*\*[^|]*$/,
  ],
  [
    "a silenced refusal",
    { text: object("ConfigMap", "data:\n  a: NO # kyaml-ignore boolean-as-string\n") },
    /: refused\*\*\s+Refused by kubectl apply\./,
  ],
  [
    "a stream",
    { text: `${object("ConfigMap", "")}---\n${object("ConfigMap", "data: {a: 1}\n")}` },
    /Refused by kubectl apply: 1 of 2 documents/,
  ],
  ["a sound manifest", { text: object("ConfigMap", "") }, /: no findings\*\*\s+\[Open/],
])("the summary of %s says what the page does", async (_what, inputs, says) => {
  expect((await share(inputs)).summary).toMatch(says);
});

test("markup in keys stays text in the summary", async () => {
  const { summary } = await share(object("ConfigMap", 'data:\n  "a|`<img>\\n@b": NO\n'));
  const rows = summary.split("\n").filter((line) => line.includes("img"));
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    expect(row.split(/(?<!\\)\|/)).toHaveLength(7);
    expect(row.replace(/(`+).*?[^`]\1(?!`)/g, "")).not.toMatch(/[<@`]/);
  }
});

test("text past the limit gets no link", async () => {
  await expect(share("a".repeat(LIMITS.textBytes + 1))).rejects.toThrow("10 MB");
});
