import type { Bench } from "../bench.ts";
import { runOurs } from "../commands.ts";
import { ms, printTable, verdict } from "../figures.ts";
import { writeInput } from "../inputs.ts";
import { PAST_LIMITS } from "../shapes.ts";
import { paste } from "../site.ts";

export async function limits({ site, scratch }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const { name, words, text: make } of PAST_LIMITS) {
    const { path, text } = writeInput(scratch, "past-limit.yaml", make());
    const onPage = await site.withPage(async (page) => {
      const time = await paste(page, text);
      await page.getByText(words).first().waitFor({ timeout: 10_000 });
      if ((await page.evaluate(() => bench.textLength())) !== text.length) {
        throw new Error(`The page did not keep ${name}.`);
      }
      return time;
    });
    const { milliseconds, stdout } = runOurs(["check", path]);
    if (!stdout.includes(words)) throw new Error(`check did not refuse ${name}.`);
    rows.push([
      name,
      ms(onPage),
      ms(milliseconds),
      verdict("1 s", Math.max(onPage, milliseconds) <= 1000),
    ]);
  }
  printTable("Time to refuse", ["Text", "Page", "`check`", "Target"], rows);
}
