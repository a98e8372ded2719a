import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS, LIMITS, READERS } from "../core/index.ts";
import { readRows, readText } from "../core/testing/fixtures.ts";
import { isEmbed, readLink, writeLink } from "./link.ts";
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
