import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Bench } from "../bench.ts";
import { printTable, size, verdict } from "../figures.ts";

export async function firstVisit({ site }: Bench): Promise<void> {
  const requested: string[] = [];
  const before = (page: Page): void =>
    void page.context().on("request", (request) => requested.push(request.url()));
  const urls = await site.withPage(async () => [...new Set(requested)], { before });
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
