import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS, Lines, READERS } from "../core/index.ts";
import { Mirror } from "./testing/mirror.ts";

const document = (name: string, ...data: string[]) =>
  `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  ${data.join("\n  ")}\n`;
const THREE = document("a", "x: NO") + document("b", "x: hello") + document("c", "x: ~", "z: 010");
const ONE_AT_A_TIME = { milliseconds: Infinity, documents: 1 };

test("an edit sends only its own document, and only the changed characters", () => {
  const update = new Mirror(THREE).replace("hello", "help");
  expect(update.splices).toMatchObject([{ at: 1, remove: 1 }]);
  expect(update.storedEdits).toMatchObject([{ insert: "p" }]);
  expect(update.convertedEdits).toMatchObject([{ insert: "p" }]);
});

test("asking again sends no document", () => {
  expect(new Mirror(THREE).step()).toMatchObject({ splices: [], storedEdits: [], progress: 1 });
});

test("long work shows documents as they finish, line for line with the source", () => {
  const mirror = new Mirror(THREE, ONE_AT_A_TIME);
  expect(mirror.last.progress).toBeLessThan(1);
  expect(mirror.converted).toContain('"a"');
  expect(mirror.converted).not.toContain('"b"');
  expect(new Lines(mirror.stored).count).toBe(new Lines(THREE).count);
  expect(mirror.finish().converted).toBe(new Mirror(THREE).converted);
});

test("a document that typing breaks keeps its last good view, marked as outdated", () => {
  const mirror = new Mirror(THREE);
  const { converted } = mirror;
  mirror.replace("hello\n", 'hello\n  y: "\n');
  expect(mirror.converted).toBe(converted);
  expect(mirror.documents.map(({ outdated }) => outdated)).toEqual([false, true, false]);
  expect(mirror.last.summary).toMatchObject({ broken: 1, outdated: 1, losses: { count: 1 } });
  expect(new Lines(mirror.stored).count).toBe(new Lines(mirror.text).count);
});

test("a broken text that is pasted over everything keeps nothing of the last one", () => {
  const mirror = new Mirror("a: 1\n");
  mirror.replace("a: 1\n", "b: [\n");
  expect(mirror.converted).toBe("");
});

test("the last good view is not shown under another reader or format", () => {
  const mirror = new Mirror(document("a", "x: hello"));
  mirror.replace("hello", '"hello');
  mirror.wanted = { ...mirror.wanted, format: "json" };
  mirror.step();
  expect(mirror.converted).toBe("");
});

test("rows list silent changes first, and any page of them is a slice of the whole", () => {
  const mirror = new Mirror("a: [\n" + THREE);
  const all = mirror.last.rows;
  expect(all.map(({ finding }) => finding.silent)).toEqual([true, true, true, false]);
  mirror.wanted = { ...mirror.wanted, rows: { from: 2, to: 4 } };
  expect(mirror.step().rows).toEqual(all.slice(2, 4));
});

test("after any edits and switches, even in mid-work, the page holds what a fresh one would", () => {
  const inserts = fc.constantFrom("", "\n", "---\n", "\n---\n", "x", '"', " ", "#", "\r\n", THREE);
  const steps = fc.array(
    fc.record({
      at: fc.nat(),
      length: fc.constantFrom(0, 0, 1, 4, 90),
      insert: inserts,
      reader: fc.constantFrom("go", "go", "go", ...READERS),
      format: fc.constantFrom("kyaml", "kyaml", "kyaml", ...FORMATS),
    }),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(steps, (each) => {
      const mirror = new Mirror(THREE, ONE_AT_A_TIME);
      for (const { at, length, insert, reader, format } of each) {
        const from = at % (mirror.text.length + 1);
        mirror.wanted = { ...mirror.wanted, reader, format };
        mirror.edit({ from, to: Math.min(from + length, mirror.text.length), insert });
      }
      mirror.finish();
      const fresh = new Mirror(mirror.text);
      fresh.wanted = mirror.wanted;
      fresh.step();
      expect(new Lines(mirror.stored).count).toBe(new Lines(fresh.stored).count);
      expect(mirror.last.rows).toEqual(fresh.last.rows);
      expect({ ...mirror.last.summary, outdated: 0 }).toEqual(fresh.last.summary);
      if (mirror.last.summary.outdated > 0) return;
      expect(mirror.stored).toBe(fresh.stored);
      expect(mirror.converted).toBe(fresh.converted);
      expect(mirror.documents).toEqual(fresh.documents);
    }),
    { seed: 7, numRuns: 150 },
  );
});
