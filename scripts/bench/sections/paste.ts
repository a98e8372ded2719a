import type { Bench } from "../bench.ts";
import { against, ANSWERS, answersAgainst, median, ms, printTable, type Runs } from "../figures.ts";
import { type Input, isLarge, isSmall } from "../inputs.ts";
import { pasteAndSettle, timing } from "../site.ts";

export const runsFor = (input: Input): Runs =>
  isLarge(input) ? { warmUps: 3, timed: 9 } : { warmUps: 8, timed: 21 };

export async function paste({ inputs, site }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const input of inputs.filter((each) => !isSmall(each))) {
    const [pastes, peer] = await site.withPage((page) =>
      site.besideJsYaml(input.text, runsFor(input), async () => {
        // Nothing of the last paste may be left to reuse.
        await pasteAndSettle(page, "a: b\n");
        const complete = await pasteAndSettle(page, input.text);
        return { complete, visible: (await timing(page, "visible")).sinceAction };
      }),
    );
    const visible = median(pastes.map((each) => each.visible));
    const complete = pastes.map((each) => each.complete);
    rows.push(
      [
        input.title,
        "visible lines of all panes",
        ...against(visible, peer, isLarge(input) ? 0.5 : undefined),
        ms(visible),
      ],
      [input.title, "complete", ...answersAgainst(complete, peer, 1.25)],
    );
  }
  printTable("A paste, against js-yaml's load and dump", ["Input", "Until", ...ANSWERS], rows);
}
