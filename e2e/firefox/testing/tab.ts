import type { KeyInput, Page } from "puppeteer-core";

const COMMAND: KeyInput = process.platform === "darwin" ? "Meta" : "Control";

const region = (name: string) => `section[aria-label="${name}"]`;

/** The page in one tab, used with real keys and the real clipboard. */
export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Waits until a region, or with no name the whole page, shows some words. */
  async shows(words: string, name?: string) {
    await this.page.waitForFunction(
      (selector, wanted) => document.querySelector(selector)?.textContent.includes(wanted),
      {},
      name ? region(name) : "body",
      words,
    );
  }

  async press(button: string) {
    await this.page.locator(`::-p-xpath(//button[normalize-space()="${button}"])`).click();
  }

  async paste(text: string, into = "Your YAML") {
    await this.page.locator(`${region(into)} .cm-content`).click();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.down(COMMAND);
    await this.page.keyboard.press("a");
    await this.page.keyboard.press("v");
    await this.page.keyboard.up(COMMAND);
  }

  text(name: string): Promise<string> {
    return this.page.$eval(`${region(name)} .cm-content`, (content: any) =>
      content.cmTile.view.state.doc.toString(),
    );
  }
}
