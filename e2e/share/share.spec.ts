import { createHash } from "node:crypto";
import { configMap, expect, Playground, test } from "../testing/playground.ts";
import { expectText, linkTo, openShare, SCREENS, secret, textOf } from "../testing/sharing.ts";

const mixed = `${secret("pin: 0123")}---\n${configMap("country: NO", "home: ~")}`;

test("a link restores the text, reader, format, answers and line", async ({
  playground,
  page,
  context,
}) => {
  const text = configMap("home: ~", "by: Tromsø").replaceAll("\n", "\r\n");
  const options = `&as=create&to=json&answers=${text.indexOf("~")}:value&line=7`;
  await playground.goto(linkTo(text, options));
  const link = await (await openShare(playground)).link();
  expect(textOf(link)).toBe(text);
  expect(link.slice(link.indexOf("&"))).toBe(options);
  await page.close();

  const other = new Playground(await context.newPage());
  await other.goto(link);
  await expect(other.reader("kubectl create")).toBeChecked();
  expect(JSON.parse(await other.text(other.converted)).data.home).toBeNull();
  await expect(other.source.locator(".cm-activeLine")).toHaveText("  by: Tromsø");
});

test("a link to a line far down opens with that line in view", async ({ playground }) => {
  const entries = Array.from({ length: 300 }, (_, index) => `key${index}: value`);
  await playground.goto(linkTo(configMap(...entries), "&line=206"));
  for (const pane of [playground.source, playground.stored, playground.converted]) {
    await expect(playground.line(pane, "key200:")).toBeInViewport();
  }
});

test("the Link box is there only once it holds the link", async ({ playground, page }) => {
  await playground.goto();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await playground.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("Making the link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
});

test("secrets stay out until one tick, which is not remembered", async ({ playground, page }) => {
  await playground.goto(linkTo(mixed));
  const { dialog, link } = await openShare(playground);
  const blanked = mixed.replace("0123", "REDACTED");
  expect(textOf(await link())).toBe(blanked);
  await expect(dialog.getByRole("listitem")).toHaveText(["Line 6 pin a Secret's data"]);
  expect((await playground.download(playground.button("Download", dialog))).text).toBe(blanked);

  await playground.button("Copy Markdown summary").click();
  await expect(dialog.getByRole("status")).toContainText("copied");
  const summary = await playground.clipboard();
  expect(summary).toContain("`data.country` | `NO`");
  expect(summary).not.toContain("0123");
  expect(textOf(summary)).toBe(blanked);

  await dialog.getByRole("checkbox", { name: "Include the secrets" }).check();
  expect(textOf(await link())).toBe(mixed);
  await page.keyboard.press("Escape");
  await openShare(playground);
  expect(textOf(await link())).toBe(blanked);
});

test("a long link gets a warning, and the current document alone cures it", async ({
  playground,
}) => {
  const hashes = Array.from(
    { length: 80 },
    (_, n) => `k${n}: h${createHash("sha256").update(`${n}`).digest("hex")}`,
  );
  const short = configMap("country: NO");
  await playground.goto(linkTo(`${short}---\n${configMap(...hashes)}`));
  const { dialog, link } = await openShare(playground);
  const length = (await link()).length.toLocaleString("en");
  await expect(dialog).toContainText(`${length} characters: chat tools are likely to cut it`);
  await dialog.getByRole("checkbox", { name: "Only the current document" }).check();
  expect(textOf(await link())).toBe(short);
  await expect(dialog).toContainText("short enough for chat");
});

test("Back closes the dialog, which was about another text", async ({ playground, page }) => {
  await playground.goto();
  await page.goto(linkTo(mixed));
  await expectText(playground, mixed);
  await openShare(playground);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await playground.editor.press("ControlOrMeta+z");
  await expectText(playground, mixed);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a refused clipboard is shown, with the text to copy by hand", async ({
  playground,
  page,
}) => {
  await page.addInitScript(
    () => (navigator.clipboard.write = () => Promise.reject(new Error("no"))),
  );
  await playground.goto();
  const { dialog } = await openShare(playground);
  await playground.button("Copy Markdown summary").click();
  await expect(dialog.getByRole("alert")).toContainText("refused the clipboard");
  await expect(dialog.getByRole("textbox", { name: "Text to copy" })).toHaveValue(/data\.country/);
});

test("sharing works by keyboard alone", async ({ playground, page }) => {
  await playground.goto();
  await playground.button("Share").press("Enter");
  await expect(playground.button("Copy link")).toBeEnabled();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Link copied");
  expect(textOf(await playground.clipboard())).toContain("country: NO");
  await page.keyboard.press("Escape");
  await expect(playground.button("Share")).toBeFocused();
});

for (const [name, size] of Object.entries(SCREENS)) {
  test(`the dialog fits ${name}, and axe finds nothing`, async ({ playground, page }) => {
    await page.setViewportSize(size);
    await playground.goto(linkTo(mixed));
    const { dialog } = await openShare(playground);
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await playground.violations()).toEqual([]);
  });
}
