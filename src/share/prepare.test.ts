import { expect, test } from "vitest";
import { createAnalyser, LIMITS } from "../core/index.ts";
import { readLink } from "./link.ts";
import { prepareExtra, prepareLink } from "./prepare.ts";
import { DEFAULT_VIEW } from "./snapshot.ts";

const object = (kind: string, body: string) =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: app\n${body}`;
const secret = object(
  "Secret",
  "stringData:\n  pin: 0123\n  gone: ~\n  key: |\n    one\n    two\n",
);
const text = `${secret}---\n${object("ConfigMap", "data:\n  home: ~\n")}`;
const read = (text: string) => createAnalyser().read(text);
const request = (choices = {}, view = {}) => ({
  address: "https://example.com/play/",
  view: { ...DEFAULT_VIEW, ...view },
  withSecrets: false,
  documentAlone: false,
  ...choices,
});
const snapshotOf = async ({ link }: { link: string }) =>
  ((await readLink(new URL(link).hash)) as any).snapshot;
const answers = {
  at: new Map([
    [text.indexOf("~"), "text"],
    [text.lastIndexOf("~"), "value"],
  ]),
};

test("answers follow their values past blanks, and those about blanks are left out", async () => {
  const snapshot = await snapshotOf(
    await prepareLink(read(text), request({}, { answers, line: 17 })),
  );
  expect(snapshot.text.split("\n")[16]).toBe("  home: ~");
  expect(snapshot).toMatchObject({
    line: 17,
    answers: { at: new Map([[snapshot.text.indexOf("~"), "value"]]) },
  });
  expect(read(snapshot.text).converted(1, snapshot).questions).toMatchObject([
    { open: false, answer: "value" },
  ]);
});

test("the current document alone keeps its line and its answers", async () => {
  const shared = await prepareLink(
    read(text),
    request({ documentAlone: true }, { answers, line: 17 }),
  );
  const snapshot = await snapshotOf(shared);
  expect(shared).toMatchObject({ secretCount: 0, currentDocument: "ConfigMap app" });
  expect(snapshot).toMatchObject({ text: text.slice(secret.length), line: 7 });
  expect(snapshot.answers.at).toEqual(new Map([[snapshot.text.indexOf("~"), "value"]]));
});

test("a document alone is blanked by what the others say", async () => {
  const shared = await prepareLink(
    read("a: &a hunter\n---\npassword: *a\n"),
    request({ documentAlone: true }),
  );
  expect((await snapshotOf(shared)).text).toBe("a: &a REDACTED\n");
});

test("a header of comments is no second document", async () => {
  expect(
    (await prepareLink(read(`# Licence\n---\n${secret}`), request())).currentDocument,
  ).toBeUndefined();
});

test("secrets come back only when asked for, in every form alike", async () => {
  for (const extra of ["markdown", "file"] as const) {
    expect(await prepareExtra(read(text), request(), extra)).not.toMatch(/0123|"83"/);
    expect(await prepareExtra(read(text), request({ withSecrets: true }), extra)).toContain("0123");
  }
  const { link } = await prepareLink(read(text), request());
  expect(await prepareExtra(read(text), request(), "markdown")).toContain(`(${link})`);
  expect(await prepareExtra(read(text), request(), "iframe")).toContain(`src="${link}&amp;embed"`);
  expect(
    (await snapshotOf(await prepareLink(read(text), request({ withSecrets: true })))).text,
  ).toBe(text);
});

test("a blanked Secret has no finding that it did not have", async () => {
  const valid = object("Secret", "data:\n  a: YQ==\n  b: |\n    YWJj\n    YWJj\n");
  expect(read(await prepareExtra(read(valid), request(), "file")).analysis(0).findings).toEqual([]);
});

test("markup in keys stays text in the summary", async () => {
  const hostile = object("ConfigMap", 'data:\n  "a|`<img>\\n@b": NO\n');
  const rows = (await prepareExtra(read(hostile), request(), "markdown"))
    .split("\n")
    .filter((line) => line.startsWith("|"));
  expect(rows).toHaveLength(3);
  expect(rows[2].split(/(?<!\\)\|/)).toHaveLength(7);
  expect(rows[2].replace(/(`+).*?[^`]\1(?!`)/g, "")).not.toMatch(/[<@`]/);
});

test("text past the limit gets no link", async () => {
  await expect(prepareLink(read("a".repeat(LIMITS.textBytes + 1)), request())).rejects.toThrow(
    "10 MB",
  );
});
