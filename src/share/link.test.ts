import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS, LIMITS, READERS } from "../core/index.ts";
import { readRows, readText } from "../core/testing/fixtures.ts";
import { isEmbed, withoutEmbed } from "./fragment.ts";
import { readLink, writeLink } from "./link.ts";
import { DEFAULT_VIEW } from "./snapshot.ts";

const text = Array.from({ length: 40 }, (_, index) => `key${index * 7919}: value ${index}\n`).join(
  "",
);
const v1 = (content: string) => `#v1=${gzipSync(content).toString("base64url")}`;
const snapshot = (text: string, view = {}) => ({
  kind: "snapshot",
  snapshot: { ...DEFAULT_VIEW, text, ...view },
});
const fault = (fault: string) => ({ kind: "fault", fault });

// Released links are promises: add rows to this file, and never change one.
test.each(readRows(join(import.meta.dirname, "fixtures/released-links.jsonl")))(
  "a released link opens: $name",
  async ({ link, text, reader, format, line, answers: { all, at } }) => {
    const answers = { all, at: at && new Map(at) };
    expect(await readLink(link)).toEqual(snapshot(text, { reader, format, line, answers }));
  },
);

test("any snapshot comes back exactly", async () => {
  const answer = fc.constantFrom("text" as const, "value" as const);
  const at = fc.array(fc.tuple(fc.nat(), answer), { minLength: 1 }).map((pairs) => new Map(pairs));
  const snapshots = fc.record({
    text: fc.string({ unit: "binary" }),
    values: fc.string({ minLength: 1 }),
    helpers: fc.string({ minLength: 1 }),
    reader: fc.constantFrom(...READERS),
    format: fc.constantFrom(...FORMATS),
    answers: fc.record({ all: answer, at }, { requiredKeys: [] }),
    line: fc.integer({ min: 1 }),
  });
  await fc.assert(
    fc.asyncProperty(snapshots, async (snapshot) => {
      expect(await readLink(await writeLink(snapshot))).toEqual({ kind: "snapshot", snapshot });
    }),
    { seed: 1 },
  );
});

test("a link with defaults is only gzip in base64url", async () => {
  const link = await writeLink({ ...DEFAULT_VIEW, text });
  expect(link).toMatch(/^#v1=[\w-]+$/);
  expect(gunzipSync(Buffer.from(link.slice(4), "base64url")).toString()).toBe(text);
});

test.each([
  ["a:%201e+06", "a: 1e+06"],
  ["a: 100%", "a: 100%"],
  ["a:%20&x%201%0Ab:%20*x", "a: &x 1\nb: *x"],
  ["url:%20/?a=1&b=2%20#%20note", "url: /?a=1&b=2 # note"],
  ["by:%20Troms%C3%B8", "by: Tromsø"],
  ["", ""],
])("#yaml=%s is forgiven", async (written, meant) => {
  expect(await readLink(`#yaml=${written}`)).toEqual(snapshot(meant));
  expect(await readLink(`#yaml=${written}&to=json&embed`)).toEqual(
    snapshot(meant, { format: "json" }),
  );
});

test("options that make no sense get their defaults", async () => {
  const link = `${v1(text)}&as=__proto__&to=xml&line=-3&answers=x:text,4:maybe&later=1`;
  expect(await readLink(link)).toEqual(snapshot(text));
});

test("punctuation, padding and line breaks from the way here do no harm", async () => {
  const link = v1(text);
  for (const changed of [`${link}).`, `${link}==`, `${link.slice(0, 70)}%0A${link.slice(70)}`]) {
    expect(await readLink(changed)).toEqual(snapshot(text));
  }
});

const TEXT_AND_OPTIONS = [v1("a: NO"), "#yaml=a:%20NO"];

test.each([".", ")", ").", ",", "!", "%3E", "%22", "]", "*", "'"])(
  "%s after the last option is no part of it",
  async (after) => {
    for (const start of TEXT_AND_OPTIONS) {
      for (const [option, view] of [
        ...READERS.map((reader) => [`&as=${reader}`, { reader }] as const),
        ["&to=json", { format: "json" }],
        ["&line=7", { line: 7 }],
        ["&answers=all:text", { answers: { all: "text" } }],
        [`&values=${v1("b: 1").slice(4)}`, { values: "b: 1" }],
      ] as const) {
        expect(await readLink(start + option + after)).toEqual(snapshot("a: NO", view));
      }
      expect(isEmbed(`${start}&embed${after}`)).toBe(true);
    }
    expect(await readLink(`#learn=norway${after}`)).toEqual({ kind: "lesson", lesson: "norway" });
  },
);

test("a link that was escaped on the way opens the same", async () => {
  const once = (link: string) => `#${encodeURIComponent(link.slice(1))}`;
  const ways = [once, (link) => once(once(link)), (link) => link.replaceAll("&", "&amp;")];
  for (const escape of ways) {
    for (const start of TEXT_AND_OPTIONS) {
      expect(await readLink(escape(`${start}&as=helm&answers=all:text`))).toEqual(
        snapshot("a: NO", { reader: "helm", answers: { all: "text" } }),
      );
    }
    expect(await readLink(escape("#learn=keys"))).toEqual({ kind: "lesson", lesson: "keys" });
  }
});

test("a template's values that are cut fail the whole link", async () => {
  const link = await writeLink({ ...DEFAULT_VIEW, text: "a", values: text });
  expect(await readLink(link.slice(0, -20))).toEqual(fault("cut"));
});

test("the full page's address is the embed's without that option", () => {
  expect(["#v1=a&embed&as=go", "#yaml=a:%20&embedded%201&embed"].map(withoutEmbed)).toEqual([
    "#v1=a&as=go",
    "#yaml=a:%20&embedded%201",
  ]);
});

test("a link cut anywhere is called cut", async () => {
  const link = v1(text);
  for (let length = 3; length < link.length; length++) {
    expect(await readLink(link.slice(0, length)), `at ${length}`).toEqual(fault("cut"));
  }
  expect(await readLink(`${link.slice(0, 90)}%E2%80%A6`)).toEqual(fault("cut"));
});

test("a link with any character of its text or checksum changed is called damaged", async () => {
  const link = v1(text);
  for (let at = 18; at < link.length - 7; at++) {
    const changed = link.slice(0, at) + (link[at] === "A" ? "_" : "A") + link.slice(at + 1);
    expect(await readLink(changed), `at ${at}`).toEqual(fault("damaged"));
  }
  expect(await readLink("#v1=hello")).toEqual(fault("damaged"));
  expect(await readLink("#v1=H4sI<b>x")).toEqual(fault("damaged"));
});

test("tells newer links, lessons, embeds and other fragments apart", async () => {
  expect(await readLink("#v2=anything")).toEqual(fault("newer"));
  expect(await readLink("#learn=norway&embed")).toEqual({ kind: "lesson", lesson: "norway" });
  expect(await readLink("#findings")).toBeUndefined();
  expect(["#yaml=a&embed", "#v1=a&embed&as=go", "#yaml=a:%20&embed%20b"].map(isEmbed)).toEqual([
    true,
    true,
    false,
  ]);
});

test("text opens up to the limit and no further", async () => {
  const most = "a".repeat(LIMITS.textBytes);
  expect((await readLink(v1(most)))?.kind).toBe("snapshot");
  expect(await readLink(v1(`${most}a`))).toEqual(fault("too-large"));
  expect(await readLink(`#yaml=${most}a`)).toEqual(fault("too-large"));
});

test.skipIf(spawnSync("sh", ["-c", "gzip -V"]).status !== 0)(
  "the shell line in the docs makes a link",
  async () => {
    const docs = readText(join(import.meta.dirname, "../../docs/links.md"));
    const folder = mkdtempSync(join(tmpdir(), "link-"));
    writeFileSync(join(folder, "app.yaml"), text);
    const command = /```sh\n(.*gzip.*)\n```/.exec(docs)![1];
    const address = execFileSync("sh", ["-c", command], { cwd: folder, encoding: "utf8" });
    rmSync(folder, { recursive: true });
    expect(await readLink(new URL(address).hash)).toEqual(snapshot(text));
  },
);
