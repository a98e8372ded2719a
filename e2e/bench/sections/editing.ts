import type { Page } from "@playwright/test";
import type { Bench } from "../bench.ts";
import { NOT_FOUND, timePeer } from "../commands.ts";
import { median, ms, printTable, quantile, type Runs, sample, times, verdict } from "../figures.ts";
import type { BrowserPeer } from "../in-page/peers.ts";
import { editSites, HUGE, type Input, ordinaryLines, unseen } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, type Site, timing, typeLetter } from "../site.ts";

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
async function timeEdits(page: Page, text: string): Promise<number[]> {
  const lines = ordinaryLines(text, 20);
  return sample({ warmUps: lines.length, timed: 3 * lines.length }, async (index) => {
    await goToEndOf(page, lines[index % lines.length] ?? 1);
    return typeLetter(page);
  });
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
    const againstParsing = (what: string, time: number): string[] => [
      what,
      ms(time),
      `${times(time / parseAlone)} the time of parsing alone`,
      verdict("within 1.5×", time <= 1.5 * parseAlone),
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
      const edits = await timeEdits(page, text);
      const hugeEdits = await timeHugeEdits(page, text, runs);
      const wanted = isLarge(input) ? 10 : 2;
      const speed = fastest / median(edits);
      const editRow = [
        "An edit in an ordinary document",
        `${ms(median(edits))} (90th percentile ${ms(quantile(edits, 0.9))})`,
        `${times(speed)} as fast as the fastest conversion`,
        verdict(`${wanted}× or more`, speed >= wanted),
      ];
      return [
        ...(edits.length > 0 ? [editRow] : []),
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
