import type { Bench } from "../bench.ts";
import { against, COMPARISON, median, printTable, size } from "../figures.ts";
import { editSites, HUGE } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, typeLetter } from "../site.ts";
import { runsFor } from "./paste.ts";

export async function edit({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const input of inputs) {
    const [largest] = editSites(input.text).sort((a, b) => b.length - a.length);
    if (!largest || largest.length <= HUGE) continue;
    const [edits, peer] = await site.withPage(async (page) => {
      await pasteAndSettle(page, input.text);
      await goToEndOf(page, largest.line);
      return site.besideJsYaml(input.text, runsFor(input), async () => {
        const milliseconds = await typeLetter(page);
        // The frames that follow an edit must not slow the peer.
        await page.waitForTimeout(100);
        return milliseconds;
      });
    });
    rows.push([input.title, size(largest.length), ...against(median(edits), peer, 1)]);
  }
  printTable(
    "An edit in one large document, against js-yaml's load and dump of the file",
    ["Input", "Document", ...COMPARISON],
    rows,
  );
}
