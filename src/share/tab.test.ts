import fc from "fast-check";
import { expect, test } from "vitest";
import { newDraft } from "./draft-ref.ts";
import { Drafts } from "./drafts.ts";
import { readLink } from "./link.ts";
import { type Inputs, sameInputs } from "./snapshot.ts";
import { Browser, lessonStep, snapshotOf } from "./testing/browser.ts";
import { blockedStorage, storageOf } from "./testing/storage.ts";

const start = (room = Infinity) => new Browser(storageOf(room)).load();
const textOf = (browser: Browser) => browser.page.snapshot.text;
const file = (text: string) => ({ ref: newDraft("file", "a.yaml"), snapshot: snapshotOf(text) });

/** What a user can do, given any number. Whatever is typed holds the word "typed". */
const ACTIONS: Record<string, (browser: Browser, n: number) => unknown> = {
  type: (browser, n) => browser.change({ text: `${textOf(browser)} typed ${n}` }),
  "paste much": (browser, n) => browser.change({ text: `typed ${"x".repeat(n * 30)}` }),
  "type values": (browser, n) => browser.change({ values: `typed ${n}` }),
  "choose a reader": (browser) => browser.change({ reader: "helm" }),
  answer: (browser) => browser.change({ answers: { all: "text" } }),
  pause: (browser) => browser.tab.save(),
  example: (browser, n) => browser.open({ ref: newDraft("example"), snapshot: snapshotOf(`${n}`) }),
  file: (browser, n) => browser.open(file("f".repeat(n * 30))),
  lesson: (browser, n) => browser.open(lessonStep(`lesson${n % 2}`, n % 3)),
  leave: (browser) => browser.page.ref.lesson && browser.tab.leaveLessons(),
  link: (browser, n) => browser.visit(`#yaml=link${n}`, n % 2 ? "afresh" : "in place"),
  "lesson link": (browser, n) => browser.visit("#learn=lesson0", n % 2 ? "afresh" : "in place"),
  "bad link": (browser, n) => browser.visit("#v1=bad", n % 2 ? "afresh" : "in place"),
  "fresh visit": (browser) => browser.visit("", "afresh"),
  back: (browser, n) => browser.go(-1 - (n % 2)),
  forward: (browser) => browser.go(1),
  reload: (browser) => browser.load(),
  undo: (browser) => browser.undo(),
  redo: (browser) => browser.redo(),
  reopen: (browser, n) => browser.tab.reopen(browser.drafts.list().at(n % 3)?.id ?? 0),
};
const CHANGES_TEXT = /^(?:type|paste|undo|redo)/;

const journeys = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(99)), {
  maxLength: 60,
  size: "max",
});

test.each([
  ["ample", () => storageOf(Infinity)],
  ["short", () => storageOf(4000)],
  ["blocked", () => blockedStorage],
])("with %s storage, no sequence of actions loses typing unannounced", async (kind, storage) => {
  const property = fc.asyncProperty(journeys, async (actions) => {
    const browser = await new Browser(storage()).load();
    /** The model: the last state of each text that has been typed in. */
    const typed = new Map<number, Inputs>();
    for (const [action, n] of actions) {
      const { drafts, page: before } = browser;
      const safe = [...typed.keys()].filter((id) => id !== before.ref.id && !drafts.isAtRisk(id));
      await ACTIONS[action](browser, n);
      // No other text is saved at the cost of typing that was safe.
      expect(safe.filter((id) => browser.drafts.isAtRisk(id))).toEqual([]);
      const { ref, snapshot } = browser.page;
      // The page has asked before it was left, and the user has gone on.
      const given = [...typed.keys()].filter(
        (id) => drafts !== browser.drafts && drafts.isAtRisk(id),
      );
      for (const id of given) typed.delete(id);
      if (kind === "ample") expect(given).toEqual([]);
      const isTyping = CHANGES_TEXT.test(action) && ref === before.ref;
      if (isTyping && !sameInputs(snapshot, before.snapshot)) typed.set(ref.id, snapshot);

      for (const [id, inputs] of typed) {
        const kept = id === ref.id ? snapshot : browser.drafts.load(id)?.snapshot;
        expect(kept && sameInputs(kept, inputs), `after ${action}`).toBe(true);
        if (id === ref.id) continue;
        expect(browser.drafts.list()).toContainEqual(expect.objectContaining({ id, edited: true }));
        if (browser.drafts.isAtRisk(id)) continue;
        expect(sameInputs(new Drafts(browser.storage).load(id)!.snapshot, inputs)).toBe(true);
      }
      expect(JSON.stringify(browser.entries)).not.toContain("typed");
      const link = await readLink(browser.entries[browser.at].fragment);
      if (link?.kind === "snapshot") expect(sameInputs(link.snapshot, snapshot)).toBe(true);
      if (action === "reload" && kind === "ample" && link?.kind !== "fault") {
        expect(sameInputs(snapshot, before.snapshot)).toBe(true);
        expect(ref.lesson).toEqual(before.ref.lesson);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("Back returns to typing, however many texts were opened since", async () => {
  const browser = await start(5000);
  browser.change({ text: "mine" });
  for (let count = 0; count < 80; count++) browser.open(file(`${count}`.repeat(900)));
  await browser.load();
  await browser.go(-80);
  expect(textOf(browser)).toBe("mine");
  await browser.go(1);
  expect([textOf(browser), browser.notOpened]).toEqual(["sample", "not-kept"]);
});

test("the steps of a lesson share an entry, except one that was typed in", async () => {
  const browser = await start();
  for (const step of [0, 1]) browser.open(lessonStep("norway", step));
  browser.change({ text: "mine" });
  for (const step of [2, 3]) browser.open(lessonStep("norway", step));
  expect(browser.entries).toHaveLength(3);
  await browser.go(-1);
  expect(browser.page).toMatchObject({ ref: { lesson: { step: 1 } }, snapshot: { text: "mine" } });
});

test("a link keeps its address and the reader chosen on it, and is not the latest work", async () => {
  const browser = await start();
  browser.change({ text: "mine" });
  await browser.visit("#yaml=a");
  browser.change({ reader: "helm" });
  await browser.load();
  expect(browser.page.snapshot).toMatchObject({ text: "a", reader: "helm" });
  expect(browser.entries.at(-1)?.fragment).toBe("#yaml=a");
  await browser.visit("", "afresh");
  expect(textOf(browser)).toBe("mine");
});

test("typing while a link is unpacked stays in its own draft, and leaves the link alone", async () => {
  const browser = await start();
  const arriving = browser.visit("#yaml=a");
  browser.change({ text: "mine" });
  await arriving;
  expect([textOf(browser), browser.entries[1].fragment]).toEqual(["a", "#yaml=a"]);
  await browser.go(-1);
  expect(textOf(browser)).toBe("mine");
});

test("a slow link does not open over a file that was opened after it", async () => {
  const browser = await start();
  const arriving = browser.visit("#yaml=a");
  browser.open(file("file"));
  await arriving;
  expect(textOf(browser)).toBe("file");
});
