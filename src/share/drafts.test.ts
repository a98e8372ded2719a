import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Drafts } from "./drafts.ts";
import { snapshotOf } from "./testing/browser.ts";
import { blockedStorage, storageOf } from "./testing/storage.ts";

const typed = (id: number, text: string, edited = true) => ({
  info: { id, origin: "file" as const, name: "a.yaml", edited, size: text.length },
  snapshot: snapshotOf(text),
});
const unedited = (id: number, text: string) => typed(id, text, false);
const idsIn = (storage) => new Drafts(storage).list().map(({ id }) => id);

test("the released format loads, and counts as typed", () => {
  const storage = storageOf(1000);
  storage().setItem("kyaml-playground:v1:text:7", "a: NO\r\nb: 1");
  storage().setItem("kyaml-playground:v1:changes:7", "&as=helm&answers=3:text&line=2\n3,6\n~");
  storage().setItem("kyaml-playground:v1:latest", "7");
  expect(new Drafts(storage).latest()).toBe(7);
  expect(new Drafts(storage).load(7)).toMatchObject({
    info: { edited: true },
    snapshot: {
      ...snapshotOf("a: ~\r\nb: 1"),
      reader: "helm",
      answers: { at: new Map([[3, "text"]]) },
      line: 2,
    },
  });
});

test("a template's values and helpers are kept with it, until they are emptied", () => {
  const storage = storageOf(1000);
  const plain = typed(1, "a");
  const template = { ...plain, snapshot: { ...plain.snapshot, values: "b", helpers: "c" } };
  for (const draft of [template, plain]) {
    new Drafts(storage).save(draft);
    expect(new Drafts(storage).load(1)).toEqual(draft);
  }
});

test("unedited texts make room, the largest first, and still serve until a reload", () => {
  const storage = storageOf(3000);
  const drafts = new Drafts(storage);
  drafts.save(typed(1, "a".repeat(1000)));
  drafts.save(unedited(2, "small"));
  drafts.save(unedited(3, "a".repeat(1000)));
  drafts.save(typed(4, "a".repeat(1000)));
  expect(idsIn(storage)).toEqual([4, 2, 1]);
  expect([drafts.load(3), drafts.isAtRisk(3)]).toEqual([unedited(3, "a".repeat(1000)), false]);
});

test("typing never makes room for other typing, which is at risk until some is discarded", () => {
  const storage = storageOf(3000);
  const drafts = new Drafts(storage);
  drafts.save(unedited(1, "small"));
  for (const id of [2, 3]) drafts.save(typed(id, "a".repeat(2000)));
  expect([idsIn(storage), drafts.isAtRisk(3)]).toEqual([[2, 1], true]);
  drafts.discard(2);
  expect([idsIn(storage), drafts.isAtRisk(3)]).toEqual([[3, 1], false]);
});

test("only the newest unedited texts are kept, and all typed ones", () => {
  const storage = storageOf(Infinity);
  for (let id = 1; id <= 200; id++) new Drafts(storage).save(typed(id, "a", id % 2 === 0));
  const ids = idsIn(storage);
  expect(ids.filter((id) => id % 2 === 0)).toHaveLength(100);
  expect(Math.min(...ids.filter((id) => id % 2 === 1))).toBeGreaterThan(100);
});

test("with storage blocked, a draft is at risk but still found", () => {
  const drafts = new Drafts(blockedStorage);
  drafts.save(typed(1, "a"));
  expect([drafts.load(1), drafts.isAtRisk(1)]).toEqual([typed(1, "a"), true]);
});

test("a long text comes back after any edits", () => {
  const edit = fc.tuple(fc.nat(300_000), fc.nat(5), fc.constantFrom("", "a", "ab\n", "🇳🇴"));
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const storage = storageOf(Infinity);
      let text = "ab\n".repeat(100_000);
      for (const [at, remove, insert] of edits) {
        text = text.slice(0, at) + insert + text.slice(at + remove);
        new Drafts(storage).save(typed(1, text));
        expect(new Drafts(storage).load(1)!.snapshot.text === text).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("typing in a long text writes only what changed", () => {
  const storage = storageOf(Infinity);
  const half = "key: value\n".repeat(50_000);
  new Drafts(storage).save(typed(1, half + half));
  const writes = vi.spyOn(storage(), "setItem");
  new Drafts(storage).save(typed(1, `${half}# typed${half}`));
  expect(writes.mock.calls.map(([, value]) => value).join("").length).toBeLessThan(200);
});
