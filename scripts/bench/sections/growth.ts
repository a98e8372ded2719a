import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../bench.ts";
import { runConfined } from "../commands.ts";
import { ms, printTable, size, verdict } from "../figures.ts";
import { GROWTH_CASES } from "../growth-cases.ts";
import { paste } from "../site.ts";

const LONGEST = 10_000;

export async function growth({ site, scratch }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const { name, text: make, depth } of GROWTH_CASES) {
    const text = make();
    const top = mkdtempSync(join(scratch, "case"));
    const folder = join(top, "d/".repeat(depth ?? 0));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "a.yaml"), text);
    const runs = ["check", "fmt"].map((command) => {
      const { status, milliseconds, peakBytes } = runConfined([
        command,
        depth ? top : join(top, "a.yaml"),
      ]);
      return status === 0 || status === 1
        ? { milliseconds, cell: `${ms(milliseconds)}, ${size(peakBytes)}` }
        : { milliseconds: Infinity, cell: "no answer" };
    });
    const onPage = depth
      ? 0
      : await site.withPage(async (page) => (await paste(page, text)).drawn).catch(() => Infinity);
    const slowest = Math.max(onPage, ...runs.map(({ milliseconds }) => milliseconds));
    const pageCell = depth ? "" : onPage === Infinity ? "no answer" : ms(onPage);
    rows.push([
      name,
      ...runs.map(({ cell }) => cell),
      pageCell,
      verdict("10 s", slowest <= LONGEST),
    ]);
  }
  printTable(
    "An answer or a named limit, in a heap of 1 GB: time, and the process's peak memory",
    ["Input", "`check`", "`fmt`", "Paste", "Target"],
    rows,
  );
}
