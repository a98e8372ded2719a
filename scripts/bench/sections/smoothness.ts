import type { Locator, Page } from "@playwright/test";
import { type Bench, largestOf } from "../bench.ts";
import { ms, printTable, verdict } from "../figures.ts";
import { ordinaryLines } from "../inputs.ts";
import { mapOfTraps } from "../shapes.ts";
import { begin, goToEndOf, pasteAndSettle, type Site, timing } from "../site.ts";

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds on the clock, and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** From a trace, since the page's own long-task entries leave out everything under 50 ms. */
async function longestTask(site: Site, page: Page, act: () => Promise<void>): Promise<string[]> {
  await site.browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse(String(await site.browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const main = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf),
  );
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && main.has(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("The trace has no task of the main thread.");
  const longest = (field: "dur" | "tdur"): number =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return [ms(longest("dur")), ms(longest("tdur")), verdict("50 ms", longest("dur") <= 50)];
}

/** Found before tracing starts, because Playwright searches on the page's main thread. */
async function centresOf(targets: Locator): Promise<[number, number][]> {
  const boxes = await Promise.all((await targets.all()).map((target) => target.boundingBox()));
  if (boxes.length === 0) throw new Error(`The page has no ${String(targets)}.`);
  return boxes.flatMap((box): [number, number][] =>
    box ? [[box.x + box.width / 2, box.y + box.height / 2]] : [],
  );
}

async function activitiesOn(
  page: Page,
  line: number,
): Promise<Record<string, () => Promise<void>>> {
  const region = (name: string | RegExp): Locator =>
    page.getByRole("region", { name, exact: true });
  const readers = await centresOf(
    page.getByRole("radiogroup", { name: "Reader" }).getByRole("radio"),
  );
  const tabs = await centresOf(region("Converted").getByRole("tab"));
  const panes = await centresOf(region(/^(?:Your YAML|What gets stored|Converted|Findings)$/));
  const clickThrough = (points: [number, number][]) => async (): Promise<void> => {
    // The first one is chosen at the start, so it comes last.
    for (const point of [...points.slice(1), ...points.slice(0, 1)]) {
      await begin(page);
      await page.mouse.click(...point);
      await timing(page, "switch");
      await page.waitForTimeout(100);
    }
  };
  await goToEndOf(page, line);
  return {
    async typing() {
      await page.keyboard.type("typedquickl", { delay: 60 });
      await begin(page);
      await page.keyboard.type("y");
      // Up to the end of the deferred work, which takes in the saving of the draft.
      await timing(page, "gzip");
    },
    "switching reader": clickThrough(readers),
    "switching tab": clickThrough(tabs),
    async scrolling() {
      for (const point of panes) {
        await page.mouse.move(...point);
        for (const distance of [300, 300, 300, 3000, 30_000, -100_000, 300]) {
          await page.mouse.wheel(0, distance);
          await page.waitForTimeout(50);
        }
      }
    },
  };
}

export async function smoothness({ inputs, site }: Bench): Promise<void> {
  const large = largestOf(inputs);
  const cases = [
    { title: large.title, text: large.text, line: ordinaryLines(large.text, 1)[0] ?? 1 },
    { title: "50,000 findings", text: mapOfTraps(50_000), line: 4 },
  ];
  const rows: string[][] = [];
  for (const { title, text, line } of cases) {
    await site.withPage(async (page) => {
      await pasteAndSettle(page, text);
      for (const [name, act] of Object.entries(await activitiesOn(page, line))) {
        rows.push([title, name, ...(await longestTask(site, page, act))]);
      }
    });
  }
  printTable(
    "The longest task on the main thread",
    ["Text", "While", "On the clock", "On the processor", "Target"],
    rows,
  );
}
