import type { Page, Worker } from "@playwright/test";
import { expect, test } from "../testing/playground.ts";

const analyser = (page: Page) => page.workers().find((worker) => /\/worker-/.test(worker.url()))!;

const crash = (worker: Worker) =>
  worker.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error("A fault, for the test");
      }),
  );

/** From now on the worker does its work, and never answers. */
const silence = (worker: Worker) => worker.evaluate(() => void (self.postMessage = () => {}));

test("a crashed worker is replaced, and a second crash on the same text waits", async ({
  playground,
}) => {
  const { page } = playground;
  await playground.goto();
  const replaced = page.waitForEvent("worker");
  await crash(analyser(page));
  await expect(page.getByRole("alert")).toContainText("crashed and was restarted");
  await expect(playground.stored).toContainText('"false"');

  await crash(await replaced);
  await expect(playground.stored).toContainText("could not be analysed");
  await playground.toEndOf("greeting");
  await page.keyboard.type(" again");
  await expect(playground.stored).toContainText('"hello again"');
});

test("a result is shown as stale while a worker hangs, until it is replaced", async ({
  playground,
}) => {
  const { page } = playground;
  await page.clock.install();
  await playground.goto();
  await silence(analyser(page));
  await playground.toEndOf("greeting");
  await page.keyboard.type(" again");
  await expect(playground.source).toContainText("hello again");
  await expect(playground.stored).toHaveAttribute("aria-busy", "true");

  await page.clock.runFor(22_000);
  await expect(page.getByRole("alert")).toContainText("stopped answering");
  await expect(playground.stored).toContainText('"hello again"');
});

test("timings are reported and do not pile up", async ({ playground }) => {
  await playground.goto();
  await playground.toEndOf("greeting");
  await playground.page.keyboard.type(" and welcome");
  await expect(playground.stored).toContainText("and welcome");
  const entries = (name: string) =>
    playground.page.evaluate((named) => performance.getEntriesByName(named).length, name);
  for (const name of ["edit", "read-back", "sizes", "gzip"])
    await expect.poll(() => entries(name)).toBe(1);
});
