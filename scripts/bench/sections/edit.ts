import type { Bench } from "../bench.ts";
import { against, COMPARISON, median, printTable, size } from "../figures.ts";
import { editSites, HUGE, type Input, ordinaryLines } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, type Site, typeLetter } from "../site.ts";
import { runsFor } from "./paste.ts";

/** The median times of an edit, made at each of the lines in turn, and of js-yaml. */
async function timeEdits(site: Site, input: Input, lines: number[]): Promise<[number, number]> {
  const [edits, peer] = await site.withPage(async (page) => {
    await pasteAndSettle(page, input.text);
    return site.besideJsYaml(input.text, runsFor(input), async (index) => {
      await goToEndOf(page, lines[index % lines.length] ?? 1);
      const milliseconds = await typeLetter(page);
      // The frames that follow an edit must not slow the peer.
      await page.waitForTimeout(100);
      return milliseconds;
    });
  });
  return [median(edits), peer];
}

export async function edit({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const input of inputs) {
    const lines = ordinaryLines(input.text, 9);
    if (lines.length > 0)
      rows.push([
        input.title,
        "ordinary",
        ...against(...(await timeEdits(site, input, lines)), 0.5),
      ]);
    const [largest] = editSites(input.text).sort((a, b) => b.length - a.length);
    if (!largest || largest.length <= HUGE) continue;
    const times = await timeEdits(site, input, [largest.line]);
    rows.push([input.title, size(largest.length), ...against(...times, 1)]);
  }
  printTable(
    "An edit, against js-yaml's load and dump of the file",
    ["Input", "Document", ...COMPARISON],
    rows,
  );
}
