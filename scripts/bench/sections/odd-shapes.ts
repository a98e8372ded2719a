import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Bench } from "../bench.ts";
import { runOursConfined } from "../commands.ts";
import { ms, printTable, size, times } from "../figures.ts";
import { writeInput } from "../inputs.ts";
import { SHAPES } from "../shapes.ts";
import { begin, paste, type Site, timing } from "../site.ts";

/** Ten times the size may take up to twice as long as linear growth would, for noise. */
const MOST_GROWTH = 20;

async function press(page: Page, name: RegExp, until: string): Promise<number> {
  const button = await page.getByRole("button", { name }).first().elementHandle();
  await begin(page);
  await button?.click();
  return (await timing(page, until)).duration;
}

async function onPage(site: Site, text: string): Promise<Record<string, number>> {
  return site.withPage(async (page) => {
    const pasting = await paste(page, text);
    const deferred = (await timing(page, "gzip")).sinceAction - pasting;
    const share = await press(page, /^Share$/, "share");
    await page.keyboard.press("Escape");
    const fixAll =
      (await press(page, /^Fix all/, "fix-all")) + (await timing(page, "edit")).duration;
    return { paste: pasting, "then until idle": deferred, Share: share, "Fix all": fixAll };
  });
}

/** From putting a link into the address bar to the complete result. */
function openLink(site: Site, text: string): Promise<number> {
  const fragment = `#v1=${gzipSync(text).toString("base64url")}`;
  return site.withPage(async (page) => {
    await page.evaluate((hash) => {
      bench.begin();
      location.hash = hash;
    }, fragment);
    return (await timing(page, "edit")).sinceAction;
  });
}

function onCommandLine(path: string): Record<string, number> {
  const runs = ["check", "fmt", "decode"].map(
    (command) => [command, runOursConfined([command, path])] as const,
  );
  return {
    ...Object.fromEntries(runs.map(([command, { milliseconds }]) => [command, milliseconds])),
    memory: Math.max(...runs.map(([, { peakBytes }]) => peakBytes)),
  };
}

export async function oddShapes({ site, scratch, scale }: Bench): Promise<void> {
  const rows: string[][] = [];
  let head: string[] = [];
  for (const shape of SHAPES) {
    const counts = [(shape.count * scale) / 10, shape.count * scale].map(Math.round);
    const results: Record<string, number>[] = [];
    for (const count of counts) {
      const { path, text } = writeInput(scratch, "shape.yaml", shape.text(count));
      results.push({
        ...(await onPage(site, text)),
        "opening a link": await openLink(site, text),
        ...onCommandLine(path),
      });
    }
    const [small = {}, large = {}] = results;
    head = Object.keys(small);
    const cells = head.map((name) => {
      const [from = NaN, to = NaN] = [small[name], large[name]];
      const show = name === "memory" ? size : ms;
      return `${show(from)} → ${show(to)}${to > MOST_GROWTH * from ? ` **${times(to / from)}**` : ""}`;
    });
    rows.push([
      `${counts.map((count) => count.toLocaleString("en")).join(" → ")} ${shape.name}`,
      ...cells,
    ]);
  }
  printTable(
    `Odd shapes at one and ten times the size (one cold run; growth past ${MOST_GROWTH}× in bold)`,
    ["Shape", ...head],
    rows,
  );
}
