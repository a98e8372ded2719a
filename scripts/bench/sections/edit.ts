import type { Bench } from "../bench.ts";
import { ANSWERS, answersAgainst, printTable, size } from "../figures.ts";
import type { Answer } from "../in-page/probe.ts";
import { editSites, HUGE, type Input, ordinaryLines } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, type Site, typeLetter } from "../site.ts";
import { runsFor } from "./paste.ts";

/** Edits at each of the lines in turn, and js-yaml's median time. */
function timeEdits(site: Site, input: Input, lines: number[]): Promise<[Answer[], number]> {
  return site.withPage(async (page) => {
    await pasteAndSettle(page, input.text);
    return site.besideJsYaml(input.text, runsFor(input), async (index) => {
      await goToEndOf(page, lines[index % lines.length] ?? 1);
      const answer = await typeLetter(page);
      // The frames that follow an edit must not slow the peer.
      await page.waitForTimeout(100);
      return answer;
    });
  });
}

export async function edit({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const input of inputs) {
    const lines = ordinaryLines(input.text, 9);
    if (lines.length > 0)
      rows.push([
        input.title,
        "ordinary",
        ...answersAgainst(...(await timeEdits(site, input, lines)), 0.5),
      ]);
    const [largest] = editSites(input.text).sort((a, b) => b.length - a.length);
    if (!largest || largest.length <= HUGE) continue;
    const times = await timeEdits(site, input, [largest.line]);
    rows.push([input.title, size(largest.length), ...answersAgainst(...times, 1)]);
  }
  printTable(
    "An edit, against js-yaml's load and dump of the file",
    ["Input", "Document", ...ANSWERS],
    rows,
  );
}
