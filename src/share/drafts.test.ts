import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Drafts } from "./drafts.ts";
import { DEFAULT_VIEW } from "./snapshot.ts";

/** Storage with room for this many characters of values. */
function storageOf(room: number) {
  const items = new Map<string, string>();
  const storage = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key: string, value: string) {
      if ([...new Map(items).set(key, value).values()].join("").length > room)
        throw new Error("full");
      items.set(key, value);
    },
  };
  return () => storage;
}

const snapshot = (text: string) => ({ ...DEFAULT_VIEW, text });

test("the released format loads", () => {
  const storage = storageOf(1000);
  storage().setItem("kyaml-playground:v1:text:7", "a: NO\r\nb: 1");
  storage().setItem("kyaml-playground:v1:changes:7", "&as=helm&answers=3:text&line=2\n3,6\n~");
  expect(new Drafts(storage).load(7)).toEqual({
    ...snapshot("a: ~\r\nb: 1"),
    reader: "helm",
    answers: { at: new Map([[3, "text"]]) },
    line: 2,
  });
});

test("each entry keeps its own draft, and an exercise is never the latest", () => {
  const storage = storageOf(1000);
  new Drafts(storage).save(1, snapshot(""), "work");
  new Drafts(storage).save(2, snapshot("lesson"), "exercise");
  const reloaded = new Drafts(storage);
  expect([reloaded.load(1), reloaded.load(2), reloaded.load(3)]).toEqual([
    snapshot(""),
    snapshot("lesson"),
    undefined,
  ]);
  expect(reloaded.latest()).toBe(1);
});

test("the oldest draft makes room, unless that would not help", () => {
  const storage = storageOf(100);
  const drafts = new Drafts(storage);
  const kept = () => [1, 2, 3, 4].filter((id) => new Drafts(storage).load(id));
  for (const id of [1, 2, 3]) expect(drafts.save(id, snapshot("a".repeat(40)), "work")).toBe(true);
  expect(kept()).toEqual([2, 3]);
  expect(drafts.save(4, snapshot("a".repeat(200)), "work")).toBe(false);
  expect(kept()).toEqual([2, 3]);
});

test("lessons do not crowd out the user's own work", () => {
  const drafts = new Drafts(storageOf(10_000));
  drafts.save(100, snapshot("mine"), "work");
  for (let id = 101; id < 150; id++) drafts.save(id, snapshot("lesson"), "exercise");
  expect([drafts.load(100), drafts.load(101)]).toEqual([snapshot("mine"), undefined]);
});

test("with storage blocked, saving fails but Back still finds the draft", () => {
  const drafts = new Drafts(() => {
    throw new Error("blocked");
  });
  expect(drafts.save(1, snapshot("a"), "work")).toBe(false);
  expect([drafts.load(1), drafts.latest()]).toEqual([snapshot("a"), undefined]);
});

test("a long text comes back after any edits", () => {
  const edit = fc.tuple(fc.nat(300_000), fc.nat(5), fc.constantFrom("", "a", "ab\n", "🇳🇴"));
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const storage = storageOf(Infinity);
      let text = "ab\n".repeat(100_000);
      for (const [at, remove, insert] of edits) {
        text = text.slice(0, at) + insert + text.slice(at + remove);
        new Drafts(storage).save(1, snapshot(text), "work");
        expect(new Drafts(storage).load(1)!.text === text).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("typing in a long text writes only what changed", () => {
  const storage = storageOf(Infinity);
  const half = "key: value\n".repeat(50_000);
  new Drafts(storage).save(1, snapshot(half + half), "work");
  const writes = vi.spyOn(storage(), "setItem");
  new Drafts(storage).save(1, snapshot(`${half}# typed${half}`), "work");
  expect(writes.mock.calls.map(([, value]) => value)).toEqual(["\n550000,550000\n# typed", "1"]);
});
