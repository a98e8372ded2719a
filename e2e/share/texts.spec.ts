import { configMap, expect, type Playground, test } from "../testing/playground.ts";
import { expectText, linkTo, SCREENS } from "../testing/sharing.ts";

const mine = configMap("from: me");
/** Cheap to analyse, whatever its size. */
const fileOf = (megabytes: number, word: string) =>
  `# ${word}\n${`# ${"x".repeat(97)}\n`.repeat(megabytes * 10_000)}a: b\n`;

async function openExample(playground: Playground, index = 0) {
  await playground.button("Examples").click();
  await playground.page.getByRole("dialog").getByRole("listitem").nth(index).click();
}

async function startLesson(playground: Playground, index = 0) {
  await playground.button("Learn").click();
  await playground.page.getByRole("dialog").getByRole("link").nth(index).click();
  await expect(playground.button("Leave lesson")).toBeVisible();
}

async function openTexts(playground: Playground) {
  await playground.button(/^Your texts/).click();
  const rows = playground.page.getByRole("dialog", { name: "Your texts" }).getByRole("listitem");
  await expect(rows.first()).toBeVisible();
  return rows;
}

async function countChoices(playground: Playground, button: string) {
  await playground.button(button).click();
  const items = playground.page.getByRole("dialog").getByRole("listitem");
  await expect(items.first()).toBeVisible();
  const count = await items.count();
  await playground.page.keyboard.press("Escape");
  return count;
}

test("typing outlasts every example and lesson, in the list and behind Back", async ({
  playground,
  page,
}) => {
  test.slow();
  await playground.goto();
  await playground.paste(mine);
  await expect(playground.button("Your texts")).toHaveCount(0);
  const examples = await countChoices(playground, "Examples");
  const lessons = await countChoices(playground, "Learn");
  for (let index = 0; index < examples; index++) await openExample(playground, index);
  for (let index = 0; index < lessons; index++) await startLesson(playground, index);
  await page.reload();
  await expect(await openTexts(playground)).toHaveText([/Typed here.*from: me/]);
  await page.keyboard.press("Escape");
  await page.evaluate((steps) => history.go(-steps), examples + lessons);
  await expectText(playground, mine);
});

test("typing outlasts three large files", async ({ playground, page }) => {
  await playground.goto();
  await playground.paste(mine);
  for (const word of ["one", "two", "three"]) {
    await playground.openFile("large.yaml", fileOf(1.9, word));
    await expect(playground.source).toContainText(`# ${word}`);
  }
  await page.reload();
  await expect(playground.source).toContainText("# three");
  await page.evaluate(() => history.go(-3));
  await expectText(playground, mine);
});

for (const button of ["Skip", "Leave lesson"]) {
  test(`text pasted in a lesson is kept after ${button}, and the page says where`, async ({
    playground,
    page,
  }) => {
    await playground.goto();
    await startLesson(playground);
    await playground.paste("mine: 1\nyours: 2\n");
    await playground.button(button).click();
    await expect(playground.source).not.toContainText("mine: 1");
    await expect(page.getByText("What you typed is kept in Your texts.")).toBeVisible();
    await page.goBack();
    await expectText(playground, "mine: 1\nyours: 2\n");
    await page.goForward();
    await page.reload();
    await (await openTexts(playground)).getByRole("button", { name: /^Lesson: .*edited/ }).click();
    await expectText(playground, "mine: 1\nyours: 2\n");
    await expect(playground.button("Leave lesson")).toHaveCount(0);
  });
}

test("a text that Back and an example cut out of the history is still listed", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await openExample(playground);
  await playground.paste(mine);
  await page.goBack();
  await expect(playground.source).toContainText("name: checkout");
  await openExample(playground, 1);
  await page.reload();
  await (await openTexts(playground)).getByRole("button", { name: /from: me/ }).click();
  await expectText(playground, mine);
});

test("Undo after Back overwrites no text", async ({ playground, page }) => {
  await playground.goto();
  await playground.paste(mine);
  await openExample(playground);
  await page.goBack();
  await expectText(playground, mine);
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.source).not.toContainText("from: me");
  await page.reload();
  await expect(await openTexts(playground)).toHaveText([/from: me/]);
});

test("typing in a file too large to save is guarded for as long as it is at risk", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.openFile("huge.yaml", fileOf(6, "huge"));
  await playground.toEndOf("# huge");
  await page.keyboard.type(" typed");
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  await playground.button("Dismiss").click();
  await openExample(playground);
  await expect(playground.button("Your texts not all saved")).toBeVisible();

  const refuseReload = async () => {
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();
  };
  await refuseReload();
  await page.goBack();
  await expect(playground.source).toContainText("# huge typed");
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  await refuseReload();
  const rows = await openTexts(playground);
  const { text } = await playground.download(playground.button("Download", rows));
  expect(text === fileOf(6, "huge typed")).toBe(true);

  await page.reload();
  await expect(page.getByRole("alert")).toContainText("no longer kept");
});

test("a text can be discarded, and put back until the list closes", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.paste(mine);
  await openExample(playground);
  const rows = await openTexts(playground);
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
  await playground.button(/^Discard/, rows).click();
  expect(await stored()).not.toContain("from: me");
  await playground.button(/^Put back/, rows).click();
  expect(await stored()).toContain("from: me");
});

test("a draft of the first release opens, and is listed once another text is", async ({
  playground,
  page,
}) => {
  await page.goto("./icon.svg");
  await page.evaluate((text) => {
    sessionStorage.setItem("kyaml-playground:v1:text:7", text);
    sessionStorage.setItem("kyaml-playground:v1:changes:7", "&to=json&line=6\n");
    sessionStorage.setItem("kyaml-playground:v1:latest", "7");
  }, mine);
  await playground.goto();
  await expectText(playground, mine);
  expect(JSON.parse(await playground.text(playground.converted)).data).toEqual({ from: "me" });
  await openExample(playground);
  await expect(await openTexts(playground)).toHaveText([/from: me/]);
});

for (const [name, size] of Object.entries(SCREENS)) {
  test(`the list fits ${name}, and axe finds nothing`, async ({ playground, page }) => {
    await page.setViewportSize(size);
    await playground.goto(linkTo(configMap("from: link")));
    await playground.openFile(`${"long-".repeat(20)}.yaml`, mine);
    await expect(playground.source).toContainText("from: me");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    await expect(await openTexts(playground)).toHaveCount(2);
    const dialog = page.getByRole("dialog");
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await playground.violations()).toEqual([]);
  });
}
