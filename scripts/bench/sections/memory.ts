import type { Page } from "@playwright/test";
import { LIMITS } from "../../../src/core/index.ts";
import { type Bench, largestOf, smallestOf } from "../bench.ts";
import { runOursConfined } from "../commands.ts";
import { ms, printTable, size, verdict } from "../figures.ts";
import { ordinaryLines, unseen, writeInput } from "../inputs.ts";
import { goToEndOf, pasteAndSettle, type Site, timing, typeLetter } from "../site.ts";

/** Bytes in use after a full collection, in the page and in its workers together. */
async function heapInUse({ browser }: Site): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  let total = 0;
  let calls = 0;
  for (const { targetId, type } of (await session.send("Target.getTargets")).targetInfos) {
    if (type !== "page" && type !== "worker") continue;
    // Playwright gives no session for a worker, so each call is passed on by hand.
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    const call = (method: string): Promise<{ usedSize: number; backingStorageSize?: number }> =>
      new Promise((resolve, reject) => {
        const id = ++calls;
        session.on("Target.receivedMessageFromTarget", ({ message }) => {
          const reply = JSON.parse(message);
          if (reply.id === id) resolve(reply.result);
        });
        const message = JSON.stringify({ id, method });
        session.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      });
    await call("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await call("Runtime.getHeapUsage");
    total += usedSize + backingStorageSize;
  }
  await session.detach();
  return total;
}

async function heapAfterEdits(
  site: Site,
  page: Page,
  lines: number[],
  count: number,
): Promise<number> {
  for (const line of lines) {
    await goToEndOf(page, line);
    for (let typed = 0; typed < count / lines.length; typed++) await typeLetter(page);
  }
  await timing(page, "gzip");
  return heapInUse(site);
}

/** Copies of a stream's documents, each one different, up to just under the limit. */
function filledToTheLimit(text: string): string {
  const documents = text
    .split(/^(?=---)/m)
    .map((document) => document.replace(/^(?!---)/, "---\n"));
  const copies: string[] = [];
  let room = LIMITS.textBytes;
  for (let index = 0; index < documents.length || room > 0.03 * LIMITS.textBytes; index++) {
    const copy = unseen(documents[index % documents.length] ?? "", index);
    if (Buffer.byteLength(copy) <= room) {
      copies.push(copy);
      room -= Buffer.byteLength(copy);
    } else if (index > 2 * copies.length + documents.length) break;
  }
  return copies.join("");
}

export async function memory({ inputs, site, scratch }: Bench): Promise<void> {
  const { title, text } = smallestOf(inputs);
  const lines = ordinaryLines(text, 20);
  const [before, after] = await site.withPage(async (page) => {
    await pasteAndSettle(page, text);
    // The first edits compile code and fill the undo history.
    return [
      await heapAfterEdits(site, page, lines, 300),
      await heapAfterEdits(site, page, lines, 1000),
    ];
  });
  const rows = [
    [
      `1,000 more edits of ${title}`,
      `${size(before)}, then ${size(after)}`,
      "",
      verdict("within 10%", after <= 1.1 * before),
    ],
  ];

  // Both run with a heap of 1 GB, and fail the run if they need more.
  const full = writeInput(scratch, "full.yaml", filledToTheLimit(largestOf(inputs).text));
  await site.withPage(async (page) => {
    const time = await pasteAndSettle(page, full.text);
    const used = await heapInUse(site);
    rows.push([
      `The page on ${full.title}`,
      `${size(used)} of heap kept`,
      ms(time),
      verdict("1 GB", used <= 2 ** 30),
    ]);
  });
  for (const command of ["check", "fmt"]) {
    const { peakBytes, milliseconds } = runOursConfined([command, full.path]);
    rows.push([
      `\`${command}\` on ${full.title}`,
      `${size(peakBytes)} resident at most`,
      ms(milliseconds),
      verdict("1 GB", peakBytes <= 2 ** 30),
    ]);
  }
  printTable("Memory", ["What", "Memory", "Time", "Target"], rows);
}
