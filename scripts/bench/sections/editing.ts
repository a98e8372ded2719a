import type { Page } from "@playwright/test";
import type { Bench } from "../bench.ts";
import { NOT_FOUND, timePeer } from "../commands.ts";
import { median, ms, printTable, quantile, type Runs, sample, times, verdict } from "../figures.ts";
import type { BrowserPeer } from "../in-page/peers.ts";
import { editSites, HUGE, type Input, ordinaryLines, unseen } from "../inputs.ts";
import { begin, goToEndOf, paste, pasteAndSettle, type Site, timing, typeLetter } from "../site.ts";

const PARSE_ALONE = "yaml, parse alone";
const BROWSER_PEERS: BrowserPeer[] = [
  "js-yaml, load and dump",
  "yaml, parse and stringify",
  PARSE_ALONE,
];
const DEFERRED = ["read-back", "sizes", "gzip"];

const isLarge = ({ text }: Input): boolean => text.length > 1e6;
const runsFor = (input: Input): Runs =>
  isLarge(input) ? { warmUps: 2, timed: 5 } : { warmUps: 10, timed: 15 };

async function timePeers(site: Site, input: Input): Promise<Map<string, number | undefined>> {
  const runs = runsFor(input);
  const peers = new Map([
    ["yamlfmt -kyaml", await timePeer(runs, "yamlfmt", ["-kyaml", "-in"], input.text)],
    ["yq -o kyaml", await timePeer(runs, "yq", ["-o", "kyaml", ".", input.path])],
  ]);
  for (const peer of BROWSER_PEERS) {
    const samples = await site.withPeers((page) =>
      sample(runs, (index) =>
        page.evaluate(([name, text]) => globalThis.timePeer(name, text), [
          peer,
          unseen(input.text, index),
        ] as const),
      ),
    );
    peers.set(peer, median(samples));
  }
  return peers;
}

/** One round over twenty documents to warm up, and three that count. */
async function timeEdits(page: Page, text: string, edit: typeof typeLetter): Promise<number[]> {
  const lines = ordinaryLines(text, 20);
  return sample({ warmUps: lines.length, timed: 3 * lines.length }, async (index) => {
    await goToEndOf(page, lines[index % lines.length] ?? 1);
    return edit(page);
  });
}

/** After a key press Chromium paints a frame before it hands over the worker's answer. */
async function pressKey(page: Page): Promise<number> {
  await begin(page);
  await page.keyboard.press("x");
  return (await timing(page, "edit")).duration;
}

/** Before either side's code is optimised, which is how most pastes happen. */
async function timeFirstRuns(site: Site, text: string): Promise<[ours: number, parsing: number]> {
  const runs = { warmUps: 0, timed: 5 };
  const ours = await sample(runs, () =>
    site.withPage(async (page) => {
      await timing(page, "gzip");
      // The time that it takes to reach for the clipboard.
      await page.waitForTimeout(1000);
      return paste(page, text);
    }),
  );
  const parsing = await sample(runs, () =>
    site.withPeers((page) =>
      page.evaluate(([name, whole]) => globalThis.timePeer(name, whole), [
        PARSE_ALONE,
        text,
      ] as const),
    ),
  );
  return [median(ours), median(parsing)];
}

async function timeHugeEdits(page: Page, text: string, runs: Runs): Promise<number[]> {
  const [largest] = editSites(text).sort((a, b) => b.length - a.length);
  if (!largest || largest.length <= HUGE) return [];
  await goToEndOf(page, largest.line);
  return sample(runs, () => typeLetter(page));
}

export async function editing({ inputs, site }: Bench): Promise<void> {
  for (const input of inputs) {
    const runs = runsFor(input);
    const peers = await timePeers(site, input);
    const parseAlone = peers.get(PARSE_ALONE) ?? NaN;
    const fastest = Math.min(
      ...[...peers].flatMap(([name, time]) => (name === PARSE_ALONE ? [] : (time ?? []))),
    );
    const againstParsing = (what: string, time: number, parsing = parseAlone): string[] => [
      what,
      ms(time),
      `${times(time / parsing)} the time of parsing alone`,
      verdict("within 1.5×", time <= 1.5 * parsing),
    ];
    const rows = await site.withPage(async (page) => {
      let text = "";
      const pastes = await sample(runs, async (index) => {
        text = unseen(input.text, index);
        const all = [await pasteAndSettle(page, text)];
        for (const name of DEFERRED) all.push((await timing(page, name)).duration);
        return all;
      });
      const medianOf = (column: number): number => median(pastes.map((all) => all[column] ?? NaN));
      const edits = await timeEdits(page, text, typeLetter);
      const keyPresses = await timeEdits(page, text, pressKey);
      const hugeEdits = await timeHugeEdits(page, text, runs);
      const wanted = isLarge(input) ? 10 : 2;
      const againstFastest = (what: string, samples: number[]): string[] => {
        const speed = fastest / median(samples);
        return [
          what,
          `${ms(median(samples))} (90th percentile ${ms(quantile(samples, 0.9))})`,
          `${times(speed)} as fast as the fastest conversion`,
          verdict(`${wanted}× or more`, speed >= wanted),
        ];
      };
      return [
        ...(edits.length > 0
          ? [
              againstFastest("An edit in an ordinary document", edits),
              againstFastest("The same, by a real key press", keyPresses),
            ]
          : []),
        againstParsing("A paste", medianOf(0)),
        ...(hugeEdits.length > 0
          ? [againstParsing("An edit in the largest document", median(hugeEdits))]
          : []),
        ...DEFERRED.map((name, index) => [
          `Deferred after a paste: ${name}`,
          ms(medianOf(index + 1)),
          "",
          "",
        ]),
      ];
    });
    const [firstPaste, firstParse] = await timeFirstRuns(site, input.text);
    rows.push(
      againstParsing("The first paste in a tab, against the first parse", firstPaste, firstParse),
    );
    const peerRows = [...peers].map(([name, time]) => [
      `Peer: ${name}`,
      time === undefined ? NOT_FOUND : ms(time),
      "",
      "",
    ]);
    printTable(
      `Editing ${input.title}`,
      ["What", "Median", "Ratio", "Target"],
      [...rows, ...peerRows],
    );
  }
}
