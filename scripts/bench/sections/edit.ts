import type { Bench } from "../bench.ts";
import { against, COMPARISON, median, printTable, sample, size } from "../figures.ts";
import { editSites, HUGE } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, typeLetter } from "../site.ts";
import { runsFor } from "./paste.ts";

export async function edit({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const input of inputs) {
    const [largest] = editSites(input.text).sort((a, b) => b.length - a.length);
    if (!largest || largest.length <= HUGE) continue;
    const peer = await site.timeJsYaml(input.text, runsFor(input));
    const edits = await site.withPage(async (page) => {
      await pasteAndSettle(page, input.text);
      await goToEndOf(page, largest.line);
      return sample(runsFor(input), () => typeLetter(page));
    });
    rows.push([input.title, size(largest.length), ...against(median(edits), peer, 1)]);
  }
  printTable(
    "An edit in one large document, against js-yaml's load and dump of the file",
    ["Input", "Document", ...COMPARISON],
    rows,
  );
}
