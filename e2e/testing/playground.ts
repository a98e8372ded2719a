import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const configMap = (...data: string[]) =>
  ["apiVersion: v1", "kind: ConfigMap", "metadata:", "  name: demo", "data:"]
    .concat(data.map((line) => `  ${line}`))
    .join("\n") + "\n";

/** The page, as someone uses it. */
export class Playground {
  readonly page: Page;
  readonly source: Locator;
  readonly values: Locator;
  readonly stored: Locator;
  readonly converted: Locator;
  readonly findings: Locator;
  readonly sizes: Locator;
  readonly editor: Locator;
  readonly rows: Locator;

  constructor(page: Page) {
    const region = (name: string) => page.getByRole("region", { name, exact: true });
    this.page = page;
    this.source = region("Your YAML");
    this.values = region("Values");
    this.stored = region("What gets stored");
    this.converted = region("Converted");
    this.findings = region("Findings");
    this.sizes = region("Sizes");
    this.editor = page.getByRole("textbox", { name: "YAML source" });
    this.rows = this.findings.locator("tbody").getByRole("row");
  }

  async goto(address = "./") {
    await this.page.goto(address);
    await this.settled();
  }

  /** Waits until the result on the page is about the text on the page. */
  async settled() {
    await expect(this.page.getByRole("region", { name: "Readers" })).toHaveAttribute(
      "aria-busy",
      "false",
    );
  }

  /** Replaces the whole text by pasting over it. */
  async paste(text: string, into = this.editor) {
    await into.press("ControlOrMeta+a");
    await into.evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
    await this.settled();
  }

  async openFile(name: string, content: string | Uint8Array) {
    const file = { name, mimeType: "application/yaml", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]").first().setInputFiles(file);
  }

  async drop(files: Record<string, string>) {
    const dataTransfer = await this.page.evaluateHandle((given) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  /** The whole text of a pane's editor, and not only the lines in view. */
  text(pane: Locator = this.source): Promise<string> {
    return pane
      .locator(".cm-content")
      .evaluate((content: any) => content.cmTile.view.state.doc.toString());
  }

  line(pane: Locator, text: string | RegExp) {
    return pane.locator(".cm-line", { hasText: text });
  }

  /** Puts the cursor at the end of the source line that holds some text. */
  async toEndOf(text: string) {
    await this.line(this.source, text).click({ position: { x: 8, y: 8 } });
    await this.page.keyboard.press("End");
  }

  reader(name: string) {
    return this.page.getByRole("radiogroup", { name: "Reader" }).getByRole("radio", { name });
  }

  /** Takes a card's name, and for kubectl perhaps a verb after it. */
  async choose(name: string) {
    const [, tool = name, verb] = /^(kubectl) (.+)/.exec(name) ?? [];
    await this.reader(tool).click();
    if (verb) await this.stored.getByRole("radio", { name: verb }).click();
    await this.settled();
  }

  async convertTo(format: "KYAML" | "YAML" | "JSON") {
    await this.converted.getByRole("tab", { name: format, exact: true }).click();
    await this.settled();
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(button: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return {
      name: download.suggestedFilename(),
      text: await readFile(await download.path(), "utf8"),
    };
  }

  /** What axe finds, in the light scheme and in the dark one. */
  async violations() {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
    const found: string[] = [];
    for (const colorScheme of ["light", "dark"] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await new AxeBuilder({ page: this.page }).analyze();
      for (const { id, nodes } of violations) {
        found.push(
          ...nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
        );
      }
    }
    return found;
  }
}

/** Every test also fails on an error that the page does not catch. */
export const test = base.extend<{ playground: Playground }>({
  playground: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await provide(new Playground(page));
    expect(errors).toEqual([]);
  },
});
