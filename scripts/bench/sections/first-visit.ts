import { gzipSync } from "node:zlib";
import type { Page, Request } from "@playwright/test";
import type { Bench } from "../bench.ts";
import { printTable, size, verdict } from "../figures.ts";
import { timing } from "../site.ts";

export async function firstVisit({ site }: Bench): Promise<void> {
  const requests: Request[] = [];
  const before = (page: Page): void =>
    void page.context().on("request", (request) => requests.push(request));
  const urls = await site.withPage(
    async (page) => {
      await timing(page, "gzip");
      const shownAt = await page.evaluate(() => bench.firstResultAt());
      // A request whose start is not known counts as early.
      const early = requests.filter((request) => !(request.timing().startTime > shownAt));
      return [...new Set(early.map((request) => request.url()))];
    },
    { before },
  );
  const files = await Promise.all(
    urls
      .filter((url) => url.startsWith("http"))
      .map(async (url) => ({
        url,
        bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length,
      })),
  );
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  printTable(
    "Asked for before the first result",
    ["File", "Gzipped", "Target"],
    [
      ...files.map(({ url, bytes }) => [new URL(url).pathname, size(bytes), ""]),
      ["In all", size(total), verdict("300 kB", total <= 300_000)],
    ],
  );
}
