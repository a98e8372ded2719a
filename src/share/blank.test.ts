import fc from "fast-check";
import { expect, test } from "vitest";
import { Lines } from "../core/index.ts";
import { SETTINGS } from "../core/secrets/testing/blanked.ts";
import { LEAKS } from "../core/secrets/testing/cases.ts";
import { groundTruthPath, readRows } from "../core/testing/fixtures.ts";
import { damage, fixtureTexts, runs } from "../core/testing/mutations.ts";
import { findingsOf, object, share } from "./testing/sharing.ts";

const everyday = readRows(groundTruthPath("everyday.jsonl")).filter(
  ({ group }) => group === "secrets",
);

test.each(everyday)("$name: the link has the findings and not the secret", async ({ files }) => {
  const text = files["a.yaml"];
  const { sent, summary, lost, gained } = await share(text);
  expect(sent.text + summary.replace(/#v1=.*/, "")).not.toContain("HIDE");
  expect(findingsOf(sent.text)).toEqual(findingsOf(text));
  expect([lost, gained]).toEqual([[], []]);
});

/** Each is written after `key: `, and has the letters "qz" or the digits "73" to hide. */
const VALUES = [
  ..."7373 07373 07389 73.730 7373e73 0x7373 -7373 7_373 737373737 73737373737373737373737".split(
    " ",
  ),
  ..."@qz %qz `qz *qz &qz !qz >qz |qz ,qz ]qz {qz} [qz] {qz [qz 'qz \"qz qz:".split(" "),
  "!qz qz",
  "&qz qz",
  "- qz",
  "? qz",
  "qz: qz",
  "qz #qz",
  "#qz",
  '"qz" qz',
  "'qz'qz'",
  "“qz”",
  "qz\u00a0",
  "qz\u200bqz",
  "qz\tqz",
  "qz\x01",
  '"qz\\qqz"',
  '"C:\\temp\\qz"',
  '"qz\\x73"',
  "{{qz}}",
  "2073-03-07",
  "qzqzqzqz",
  "qz!",
  "qzqzq",
  "qz qz",
  "qzqz-_qz",
  `${btoa("qzqz73 secret")}%`,
  btoa("qz73qz\n"),
  btoa("qz73qz7").replace(/=/g, ""),
  "|\n    qz\n    qz",
  "|\n    qz \n    qz",
  "|\n      qz\n    qz",
  "|\n  qz",
  ">\n    qz \\\n    qz",
  "qz\n    qz",
  "qz\n  qz",
  "qz\nqz",
  "\n    a: qz",
  "\n  - qz",
];

const PLACES: Record<string, (value: string) => string> = {
  stringData: (value) => object("Secret", `stringData:\n  key: ${value}\n  other: qz\n`),
  data: (value) => object("Secret", `data:\n  key: ${value}\n  other: YWRtaW4=\n`),
  "a ConfigMap": (value) => object("ConfigMap", `data:\n  password: ${value}\n  country: NO\n`),
  "Helm values": (value) => `db:\n  password: ${value}\nreplicaCount: 1\n`,
  "an env item": (value) =>
    object(
      "Pod",
      `spec:\n  containers:\n  - name: a\n    image: a\n    env:\n    - name: TOKEN\n      value: ${value.replaceAll("\n", "\n    ")}\n`,
    ),
};

test.each(Object.entries(PLACES))("a value in %s keeps its kind of fault", async (_, place) => {
  const differences = [];
  for (const value of VALUES) {
    const text = place(value);
    const { sent } = await share(text);
    const [before, after] = [findingsOf(text), findingsOf(sent.text)];
    if (before.join() !== after.join() || /qz|73|cXo/.test(sent.text))
      differences.push({ value, sent: sent.text.slice(-70), before, after });
  }
  expect(differences).toEqual([]);
});

test.each([
  ["7373", "10101"],
  ["0737", "010101"],
  ["@qz!x", "@REDACTED"],
  ["qz-very-long-secret", "REDACTED"],
  ["|\n    qz\n\n      qz", "|\n    REDACTED\n\n      REDACTED"],
  ["true", "true"],
])("%j is sent as %j, which tells no more than it must", async (value, standIn) => {
  const secret = (written: string) => object("Secret", `stringData:\n  key: ${written}\n`);
  expect((await share(secret(value))).sent.text).toBe(secret(standIn));
});

test("a Secret that the server takes is still taken once blanked", async () => {
  const config = JSON.stringify({ auths: { "qz.example": { auth: "qz", port: 73 } } });
  for (const body of [
    "data:\n  a: YQ==\n  b: |\n    YWJj\n    YWJj\n",
    `type: kubernetes.io/dockerconfigjson\ndata:\n  .dockerconfigjson: ${btoa(config)}\n`,
    `type: kubernetes.io/dockerconfigjson\nstringData:\n  .dockerconfigjson: '${config}'\n`,
  ]) {
    expect(findingsOf((await share(object("Secret", body))).sent.text)).toEqual([]);
  }
});

const leaks = fc
  .tuple(fc.constantFrom(...Object.values(LEAKS)), fc.constantFrom(...Object.values(SETTINGS)))
  .map(([text, set]) => set(text));

test.each([
  ["secrets", leaks, 0.97],
  ["every-value", fixtureTexts, 0.97],
] as const)(
  "blanking %s keeps each finding's rule and line, or names it",
  async (blanking, texts, least) => {
    const { numRuns, seed } = runs(300);
    let whole = 0;
    for (const [written, slips] of fc.sample(fc.tuple(texts, fc.array(damage, { maxLength: 2 })), {
      numRuns,
      seed,
    })) {
      const text = slips.reduce((sum, slip) => slip(sum), written).toWellFormed();
      const { sent, lost, gained } = await share(text, { blanking });
      expect(new Lines(sent.text).count, text).toBe(new Lines(text).count);
      if (/\{\{/.test(text + sent.text)) whole++;
      else {
        const [before, after] = [findingsOf(text), findingsOf(sent.text)];
        const named = (findings) =>
          findings.map(({ line, severity, rule }) => `${line + 1} ${severity} ${rule}`);
        expect(named(lost)).toEqual(
          expect.arrayContaining(before.filter((each) => !after.includes(each))),
        );
        expect(named(gained)).toEqual(
          expect.arrayContaining(after.filter((each) => !before.includes(each))),
        );
        if (before.toSorted().join() === after.toSorted().join()) whole++;
      }
    }
    expect(whole / numRuns).toBeGreaterThanOrEqual(least);
  },
);
