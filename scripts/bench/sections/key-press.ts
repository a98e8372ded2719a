import type { Bench } from "../bench.ts";
import { median, ms, printTable, quantile, sample, verdict } from "../figures.ts";
import { ordinaryLines } from "../inputs.ts";
import { begin, goToEndOf, pasteAndSettle, timing } from "../site.ts";

const FRAME = 1000 / 60;

/** After a key press Chromium paints a frame before it hands over the worker's answer. */
export async function keyPress({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const { title, text } of inputs) {
    const lines = ordinaryLines(text, 15);
    if (lines.length === 0) continue;
    const presses = await site.withPage(async (page) => {
      await pasteAndSettle(page, text);
      return sample({ warmUps: lines.length, timed: 2 * lines.length }, async (index) => {
        await goToEndOf(page, lines[index % lines.length] ?? 1);
        await begin(page);
        await page.keyboard.press("x");
        const drawn = (await timing(page, "edit")).duration;
        return { answered: drawn - (await timing(page, "draw")).duration, drawn };
      });
    });
    const answers = presses.map(({ answered }) => answered);
    const usual = median(answers);
    rows.push([
      title,
      ms(usual),
      ms(quantile(answers, 0.9)),
      verdict("one 60 Hz frame", usual <= FRAME),
      ms(median(presses.map(({ drawn }) => drawn))),
    ]);
  }
  printTable(
    "A key press in an ordinary document, until the complete result",
    ["Input", "Median", "90th percentile", "Target", "Drawn"],
    rows,
  );
}
