import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../chromium.js";
import { BIN } from "./commands.ts";
import { median, type Runs, sample } from "./figures.ts";
import type { Answer, Editor } from "./in-page/probe.ts";

/** The built page, served by the built command, and a browser whose heaps are held to 1 GB. */
export interface Site {
  readonly browser: Browser;
  /** Uses the page in a tab of its own, from its first result on. */
  withPage<T>(act: (page: Page) => Promise<T>, options?: PageOptions): Promise<T>;
  /**
   * Takes turns with js-yaml, which loads and dumps the text in a blank tab of the same browser,
   * so that a slow moment of the machine slows both. Gives our results and its median time.
   */
  besideJsYaml<T>(
    text: string,
    runs: Runs,
    run: (index: number) => Promise<T>,
  ): Promise<[T[], number]>;
  stop(): Promise<void>;
}

interface PageOptions {
  /** Sees the tab while it is still blank. */
  readonly before?: (page: Page) => void;
}

async function bundle(name: string): Promise<string> {
  const entry = join(import.meta.dirname, "in-page", name);
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, formats: ["iife"], name: "bundle" } },
  });
  const [first] = [built].flat();
  if (!first || !("output" in first)) throw new Error(`${name} could not be bundled.`);
  return first.output[0].code;
}

export async function startSite(): Promise<Site> {
  const [probe, peer] = [await bundle("probe.ts"), await bundle("peer.ts")];
  const { executablePath, args } = launchOptions();
  const browser = await chromium.launch({
    executablePath,
    args: [...args, "--js-flags=--max-old-space-size=1024"],
  });
  const server = spawn(process.execPath, [BIN, "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const address = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";

  async function inTab<T>(act: (page: Page) => Promise<T>): Promise<T> {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(120_000);
    try {
      return await act(page);
    } finally {
      await page.close();
    }
  }

  return {
    browser,
    withPage: (act, { before } = {}) =>
      inTab(async (page) => {
        before?.(page);
        await page.addInitScript(probe);
        await page.goto(address, { waitUntil: "commit" });
        await timing(page, "edit");
        return act(page);
      }),
    besideJsYaml: (text, runs, run) =>
      inTab(async (page) => {
        await page.addScriptTag({ content: peer });
        const whole = await page.evaluateHandle((given) => ({ text: given }), text);
        const turns = await sample(runs, async (index) => ({
          theirs: await page.evaluate((given) => loadAndDump(given.text), whole),
          ours: await run(index),
        }));
        return [turns.map(({ ours }) => ours), median(turns.map(({ theirs }) => theirs))];
      }),
    async stop() {
      server.kill();
      await browser.close();
    },
  };
}

export const timing = (page: Page, name: string): ReturnType<typeof bench.timing> =>
  page.evaluate((wanted) => bench.timing(wanted), name);

export const paste = (page: Page, text: string, editor: Editor = "source"): Promise<Answer> =>
  page.evaluate((given) => bench.paste(...given), [text, editor] as const);

/** Pastes, and waits until the page has nothing left to do. */
export async function pasteAndSettle(page: Page, text: string): Promise<Answer> {
  const answer = await paste(page, text);
  await timing(page, "gzip");
  return answer;
}

export const goToEndOf = (page: Page, line: number, editor: Editor = "source"): Promise<void> =>
  page.evaluate((given) => bench.goToEndOf(...given), [line, editor] as const);

export const typeLetter = (page: Page, editor: Editor = "source"): Promise<Answer> =>
  page.evaluate((name) => bench.typeLetter(name), editor);

export const begin = (page: Page): Promise<void> => page.evaluate(() => bench.begin());
