import { join } from "node:path";
import { readRows } from "../../src/core/testing/fixtures.ts";
import { configMap, expect, test } from "../testing/playground.ts";
import { expectText, linkTo } from "../testing/sharing.ts";

const linked = configMap("from: link");
const mine = configMap("from: me");
const whole = linkTo(linked);

test("every released link opens", async ({ playground, page }) => {
  for (const { link, text } of readRows(
    join(import.meta.dirname, "../../src/share/fixtures/released-links.jsonl"),
  )) {
    await page.goto(`./${link}`);
    await expectText(playground, text.replaceAll("\r\n", "\n"));
  }
});

for (const [says, link] of Object.entries({
  "cut short": whole.slice(0, -25),
  damaged: `${whole.slice(0, 40)}AAAA${whole.slice(44)}`,
  "newer version": "./#v2=abc",
  "10 MB": linkTo("a".repeat(100 * 1024 * 1024)),
  "no lesson": "./#learn=nothing",
})) {
  test(`a bad link gets an alert (${says}) and leaves the text alone`, async ({
    playground,
    page,
  }) => {
    await playground.goto();
    await playground.paste(mine);
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(says);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(says);
    await expectText(playground, mine);
  });
}

test("typing changes neither the address nor the history, and survives a reload", async ({
  playground,
  page,
}) => {
  await playground.goto();
  const where = () =>
    page.evaluate(() => JSON.stringify([location.href, history.length, history.state]));
  const before = await where();
  await playground.choose("Helm");
  await playground.toEndOf("greeting: hello");
  await page.keyboard.type(" again");
  expect(await where()).toBe(before);
  await page.reload();
  await expectText(playground, expect.stringContaining("hello again"));
  await expect(playground.reader("Helm")).toBeChecked();
  expect(await page.evaluate(() => localStorage.length + document.cookie.length)).toBe(0);
});

test("a restored tab has its draft, and a new tab does not", async ({
  playground,
  page,
  context,
}) => {
  await playground.goto();
  await playground.paste(mine);
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(sessionStorage)))
    .toContain("from: me");
  // A tab that a page opens gets a copy of its session storage, as a restored one does.
  const [restored] = await Promise.all([
    context.waitForEvent("page"),
    page.evaluate(() => void open("./")),
  ]);
  await expect(restored.getByRole("region", { name: "Your YAML" })).toContainText("from: me");
  const fresh = await context.newPage();
  await fresh.goto("./");
  await expect(fresh.getByRole("region", { name: "Your YAML" })).toContainText("country: NO");
});

test("the first edit clears a link, and Back still finds the earlier draft", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.paste(mine);
  await page.goto(whole);
  await expectText(playground, linked);
  await playground.toEndOf("from: link");
  await page.keyboard.type("ed");
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expectText(playground, configMap("from: linked"));
  await page.goBack();
  await expectText(playground, mine);
  await page.goForward();
  await expectText(playground, configMap("from: linked"));
});

test("a link that loads the page afresh can be undone", async ({ playground, page }) => {
  await playground.goto();
  await playground.paste(mine);
  await page.goto("about:blank");
  await playground.goto(whole);
  await playground.button("Undo").click();
  await expectText(playground, mine);
  await page.reload();
  await expectText(playground, mine);
});

test("links open as meant after chat tools have had them", async ({ playground, page }) => {
  await playground.goto(`${whole}&to=json)`);
  expect(JSON.parse(await playground.text(playground.converted)).data).toEqual({ from: "link" });
  await page.goto(`${whole}&as=helm.`);
  await expect(playground.reader("Helm")).toBeChecked();
  await page.goto("about:blank");
  await playground.goto(linkTo(mine).replace("=", "%3D"));
  await expectText(playground, mine);
});

test("a reload keeps the reader chosen on an opened link", async ({ playground, page }) => {
  await playground.goto(whole);
  await playground.choose("Helm");
  await page.reload();
  await expect(playground.reader("Helm")).toBeChecked();
  expect(page.url()).toContain("#v1=");
});

const OPENERS: Record<string, (playground: any) => Promise<void>> = {
  "a file": (playground) => playground.openFile("app.yaml", linked),
  "an example": async (playground) => {
    await playground.button("Examples").click();
    await playground.button(/^Helm values tag/).click();
  },
  "a lesson": async (playground) => {
    await playground.button("Learn").click();
    await playground.page.getByRole("link", { name: "The Norway problem" }).click();
  },
};

for (const [name, open] of Object.entries(OPENERS)) {
  test(`Back and Undo both return from ${name}`, async ({ playground, page }) => {
    await playground.goto();
    await playground.paste(mine);
    for (const goBack of [() => page.goBack(), () => playground.button("Undo").click()]) {
      await open(playground);
      await expect(playground.source).not.toContainText("from: me");
      await goBack();
      await expectText(playground, mine);
      await expect(playground.line(playground.stored, '"me"')).toBeVisible();
      await expect(page.getByRole("region", { name: "Lesson" })).toHaveCount(0);
    }
  });
}

test("a draft that cannot be saved is said to be, and can be downloaded", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await playground.goto();
  await playground.paste(mine);
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  expect((await playground.download(playground.button("Download the text"))).text).toBe(mine);
});
