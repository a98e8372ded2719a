// The main journeys in an ordinary Firefox, which Playwright cannot drive.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { findOnPath } from "../../scripts/chromium.js";
import { serveSite } from "../testing/site.ts";
import { Tab } from "./testing/tab.ts";

const STORED = "What gets stored";
const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: demo\ndata:\n";
const TEXT = `${HEAD}  country: NO\n  city: Tromsø\n`;

const executablePath = process.env.FIREFOX ?? findOnPath("firefox");
assert.ok(executablePath, "Put firefox on PATH, or give its path in FIREFOX.");
const browser = await launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1440, height: 900 },
  // Lets a test fill and read the clipboard.
  extraPrefsFirefox: { "dom.events.testing.asyncClipboard": true },
});
after(() => browser.close());

/** Each journey has a server, and so an origin, of its own. An uncaught error fails it. */
function journey(name: string, go: (tab: Tab, stopServer: () => void) => Promise<void>): void {
  void test(name, async (context) => {
    const site = await serveSite();
    context.after(() => site.stop());
    const tab = new Tab(await browser.newPage());
    const errors: unknown[] = [];
    tab.page.on("pageerror", (error) => errors.push(error));
    await tab.page.goto(site.address);
    await tab.shows("Read back", "Converted");
    await go(tab, () => site.stop());
    assert.deepEqual(errors, []);
    await tab.page.close();
  });
}

journey("paste, fix and copy", async (tab) => {
  await tab.paste(TEXT);
  await tab.shows('city: "Tromsø"', STORED);
  await tab.shows('country: "false"', STORED);
  await tab.press("Fix all");
  await tab.shows("No findings remain");
  assert.equal(await tab.text("Your YAML"), TEXT.replace("NO", '"NO"'));
  await tab.press("Copy");
  await tab.shows("Copied the KYAML");
  assert.equal(
    await tab.page.evaluate(() => navigator.clipboard.readText()),
    await tab.text("Converted"),
  );
});

journey("share, and open the link in another tab", async (tab) => {
  await tab.paste(TEXT);
  await tab.shows("Tromsø", STORED);
  await tab.press("Share");
  const link = await tab.page.waitForFunction(
    () =>
      [...document.querySelectorAll<HTMLInputElement>("dialog input")].find(({ value }) =>
        value.includes("#v1="),
      )?.value,
  );
  const address = String(await link.jsonValue());
  const other = new Tab(await browser.newPage());
  await other.page.goto(address);
  await other.shows("Tromsø", STORED);
  assert.equal(await other.text("Your YAML"), TEXT);
});

journey("type, and reload", async (tab) => {
  await tab.paste(TEXT);
  await tab.page.keyboard.type("  zip: 010");
  await tab.shows('zip: "8"', STORED);
  await tab.page.reload();
  await tab.shows('zip: "8"', STORED);
});

journey("go offline, and use what loads on demand", async (tab, stopServer) => {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  stopServer();
  await tab.page.reload();
  await tab.paste("apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n  dnsNames: [NO]\n");
  await tab.shows('"NO"', "Converted");
  await tab.shows("Reads as written", "Readers");
  await tab.paste(`${HEAD}  country: {{ .Values.country }}\n`);
  await tab.paste('country: "NO"\n', "Values");
  await tab.shows('country: "false"', STORED);
});
