import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { readText } from "../../src/core/testing/fixtures.ts";
import { configMap, expect, Playground, test } from "../testing/playground.ts";
import { expectText, linkTo, openShare } from "../testing/sharing.ts";

const docs = readText(join(import.meta.dirname, "../../docs/links.md"));
const FLAGS = /sandbox="(.*?)"/.exec(docs)![1].split(" ");
const linked = configMap("country: NO");

/** A page of another origin, with the playground in a frame. */
async function blogWith(context: BrowserContext, iframe: string) {
  const blog = await context.newPage();
  await blog.setContent(iframe);
  const frame = blog.frameLocator("iframe");
  const type = async (text: string) => {
    await frame.getByRole("textbox", { name: "YAML source" }).fill(text);
    await expect(frame.getByRole("region", { name: "What gets stored" })).toContainText('"true"');
  };
  return { blog, frame, type };
}

const sandboxed = (baseURL: string | undefined, flags: string[]) =>
  `<iframe width="1200" height="600" sandbox="${flags.join(" ")}" src="${new URL(linkTo(linked, "&embed"), baseURL)}"></iframe>`;
const without = (flag: string) => FLAGS.filter((each) => each !== flag);

test("the iframe snippet shows an editable view that saves nothing", async ({
  playground,
  page,
  context,
}) => {
  await playground.goto(linkTo(linked));
  await openShare(playground);
  await playground.button("Copy iframe snippet").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("copied");
  const { blog, type } = await blogWith(context, await playground.clipboard());
  await type("answer: yes");

  const alone = new Playground(await context.newPage());
  await alone.goto((await blog.locator("iframe").getAttribute("src"))!);
  await alone.paste("answer: yes");
  await alone.page.reload();
  await expectText(alone, linked);
  expect(await alone.page.evaluate(() => sessionStorage.length)).toBe(0);
  expect(await alone.violations()).toEqual([]);
});

test("with the documented flags, Full page takes the typing along, outside the address", async ({
  context,
  baseURL,
}) => {
  const { blog, frame, type } = await blogWith(context, sandboxed(baseURL, FLAGS));
  await type("answer: yes");
  const opening = context.waitForEvent("page");
  await frame.getByRole("link", { name: "Full page" }).click();
  const full = new Playground(await opening);
  await expectText(full, "answer: yes");
  await expect(full.findings).toBeVisible();
  expect(new URL(full.page.url()).hash).toBe("");
  await full.page.reload();
  await expectText(full, "answer: yes");

  await frame.getByRole("button", { name: "Share" }).click();
  const downloading = blog.waitForEvent("download");
  await frame.getByRole("dialog").getByRole("button", { name: "Download" }).click();
  expect((await downloading).suggestedFilename()).toBe("shared.yaml");
});

for (const flag of ["allow-scripts", "allow-same-origin"]) {
  test(`without ${flag} the page does not start`, async ({ context, baseURL }) => {
    const blog = await context.newPage();
    const blocked = blog.waitForEvent("console", (message) => /blocked/i.test(message.text()));
    await blog.setContent(sandboxed(baseURL, without(flag)));
    await blocked;
    await expect(blog.frameLocator("iframe").getByRole("textbox")).toHaveCount(0);
  });
}

test("without allow-popups, Full page says that it cannot open", async ({ context, baseURL }) => {
  const { frame } = await blogWith(context, sandboxed(baseURL, without("allow-popups")));
  await frame.getByRole("link", { name: "Full page" }).click();
  await expect(frame.getByRole("alert")).toContainText("may not open a new tab");
});

test("without allow-downloads the browser refuses a download", async ({ context, baseURL }) => {
  const { blog, frame } = await blogWith(context, sandboxed(baseURL, without("allow-downloads")));
  await frame.getByRole("button", { name: "Share" }).click();
  const first = blog.waitForEvent("download");
  await frame.getByRole("dialog").getByRole("button", { name: "Download" }).click();
  // The refusal is silent. Once a later request is answered, the blog's own download comes first.
  await frame.getByRole("button", { name: "Copy iframe snippet" }).click();
  await expect(frame.getByText(/copied|refused the clipboard/)).toBeVisible();
  await blog.evaluate(() =>
    Object.assign(document.createElement("a"), { href: "data:,", download: "blog.txt" }).click(),
  );
  expect((await first).suggestedFilename()).toBe("blog.txt");
});
