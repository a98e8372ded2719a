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
  const { dialog, link, preview } = await openShare(playground);
  const blanked = mixed.replace("0123", "010101");
  expect(textOf(await link())).toBe(blanked);
  expect(await playground.text(dialog)).toBe(blanked);
  await expect(preview.locator("mark")).toHaveText(["010101"]);
  expect((await playground.download(playground.button("Download", dialog))).text).toBe(blanked);

  await playground.button("Copy Markdown summary").click();
  await expect(dialog.getByRole("status")).toContainText("copied");
  const summary = await playground.clipboard();
  expect(summary).toContain("`data.country` | `NO`");
  expect(summary).not.toContain("0123");
  expect(textOf(summary)).toBe(blanked);

  await dialog.getByRole("checkbox", { name: "Include the secrets" }).check();
  expect(textOf(await link())).toBe(mixed);
  await expect(dialog).toContainText("1 likely secret included");
  await page.keyboard.press("Escape");
  await openShare(playground);
  expect(textOf(await link())).toBe(blanked);
});

test("a refused Secret arrives refused", async ({ playground, page }) => {
  await playground.goto(linkTo(secret("port: 5432")));
  const link = await (await openShare(playground)).link();
  await page.goto(link);
  await expect(playground.source).not.toContainText("5432");
  await expect(playground.rows).toHaveText([/stringData\.port/]);
});

test("a click or Enter blanks or restores one value, and a tick blanks the rest", async ({
  playground,
  page,
}) => {
  await playground.goto(
    linkTo(configMap("password: hunter2", "owner: Ada", "city: Oslo", "country: NO")),
  );
  const { dialog, link, preview } = await openShare(playground);
  const expectSent = (...data: string[]) =>
    expect.poll(async () => textOf(await link())).toBe(configMap(...data, "country: NO"));
  await preview.getByText("Ada", { exact: true }).click();
  await expectSent("password: REDACTED", "owner: REDACTED", "city: Oslo");
  await preview.locator("mark").first().click();
  await expectSent("password: hunter2", "owner: REDACTED", "city: Oslo");
  await playground.button("Next mark").click();
  await page.keyboard.press("Enter");
  await expectSent("password: hunter2", "owner: Ada", "city: Oslo");

  await dialog.getByRole("checkbox", { name: "Blank every value that has no finding" }).check();
  await expect(preview).not.toContainText(/hunter2|Ada|Oslo|demo/);
  expect(textOf(await link())).toBe(await playground.text(dialog));
  await expect(preview).toContainText("country: NO");
});

test("the dialog names a finding that blanking hides", async ({ playground }) => {
  await playground.goto(linkTo(configMap("a: b").replace("v1", "apps/v1")));
  const { dialog, preview } = await openShare(playground);
  await expect(dialog).toContainText("Nothing is blanked");
  await expect(dialog).toContainText("a secret can look like any other value");
  await preview.getByText("ConfigMap").click();
  await expect(dialog.getByRole("list", { name: /Findings that blanking/ }).first()).toContainText(
    /Line \d/,
  );
});

test("a template's link holds its values, blanked where they are printed as secrets", async ({
  playground,
  page,
}) => {
  const template = secret("a: {{ .Values.first | quote }}");
  await playground.goto(linkTo(template, `&values=${linkTo("first: hunter2\n").slice(6)}`));
  const { dialog, link } = await openShare(playground);
  await expect(dialog.getByRole("textbox", { name: "Values that will be sent" })).toHaveText(
    "first: REDACTED",
  );
  await page.goto(await link());
  await expect(page.getByRole("region", { name: "Values" })).toContainText("first: REDACTED");
  await page.getByRole("region", { name: "Values" }).getByRole("textbox").fill("first: typed");
  await page.reload();
  await expect(page.getByRole("region", { name: "Values" })).toContainText("first: typed");
});

test("the clipboard is asked during the click, before the link is made", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
    navigator.clipboard.write = async () => void (document.title = "asked");
  });
  await playground.button("Share").click();
  await playground.button("Copy link").click();
  await expect(page).toHaveTitle("asked");
});

test("on a low screen the word that the link is copied is in view", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await playground.goto(linkTo(mixed));
  const { dialog } = await openShare(playground);
  await playground.button("Copy link").click();
  await expect(dialog.getByText("Link copied")).toBeInViewport({ ratio: 1 });
});

test("on a phone no text box is so small that iOS would zoom in", async ({ playground, page }) => {
  await page.setViewportSize(SCREENS["a phone"]);
  await playground.goto();
  const { dialog } = await openShare(playground);
  await expect(dialog.getByRole("textbox")).toHaveCount(2);
  for (const box of await dialog.getByRole("textbox").all())
    await expect(box).toHaveCSS("font-size", "16px");
});

test("a long link gets a warning, and the current document alone cures it", async ({
  playground,
}) => {
  const hashes = Array.from(
    { length: 80 },
    (_, n) => `checksum${n}: h${createHash("sha256").update(`${n}`).digest("hex")}`,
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
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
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
