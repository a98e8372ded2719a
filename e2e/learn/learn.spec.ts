import { configMap, expect, test, type Playground } from "../testing/playground.ts";
import { expectText, SCREENS } from "../testing/sharing.ts";

const lessonOf = ({ page }: Playground) => page.getByRole("region", { name: "Lesson" });
const visit = (playground: Playground, id: string) => playground.page.goto(`./#learn=${id}`);

test("guess unaided, see, fix and be told so, by keyboard", async ({ playground, page }) => {
  const lesson = lessonOf(playground);
  const answer = playground.line(playground.stored, "norway");
  await visit(playground, "norway");
  await expect(lesson.getByRole("heading")).toBeFocused();
  await expect(answer).toBeHidden();
  await expect(page.getByText(/change[sd]? silently/).filter({ visible: true })).toHaveCount(0);
  await playground.button('"NO"', lesson).press("Enter");
  await expect(lesson.getByRole("status")).toContainText('Not quite. The answer: "false"');
  await expect(answer).toBeVisible();
  await expect(answer).toContainText('"false"');

  await playground.button("Next").press("Enter");
  await playground.button("It is refused").press("Enter");
  await expect(lesson.getByRole("status")).toContainText("Right:");
  await playground.button("Next").press("Enter");
  await expect(lesson).toContainText(/Go: "false".*kubectl: It is refused.*YAML 1\.2: "NO"/);
  await playground.button("Next").press("Enter");
  await expect(lesson).toContainText("should be stored");
  await playground.editor.press("End");
  for (const key of ['"', "ArrowLeft", "ArrowLeft", "ArrowLeft", '"'])
    await page.keyboard.press(key);
  await expect(lesson.getByRole("status")).toContainText("Fixed.");
  await page.reload();
  await expect(lesson.getByRole("status")).toContainText("Fixed.");
});

/** What a learner types, as changes to the text of each exercise. */
const solve = (text: string) =>
  text
    .replace(/(  tier: production\n)(  <<.*\n)/, "$2$1")
    .replace(/: (NO|1\.10|010|1234e56|~|1000000)(?=,?$)/gm, ': "$1"')
    .replace(/^  (y|on):/gm, '  "$1":')
    .replace(/"(3|false|8443)"/g, "$1")
    .replace(" }}", " | quote }}")
    .replace("my_shop", "my-shop")
    .replace("always", "Always");

test("every lesson can be finished, and then the user's text is back", async ({
  playground,
  page,
}) => {
  test.slow();
  const lesson = lessonOf(playground);
  const mine = configMap("from: me");
  await playground.goto();
  await playground.paste(mine);
  await playground.button("Learn").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(9);
  await page.getByRole("link", { name: "The Norway problem" }).click();
  for (let label = ""; label !== "Finish";) {
    await expect(lesson).toBeVisible();
    const guesses = lesson.getByRole("group", { name: "Your guess" }).getByRole("button");
    if (await guesses.count()) await guesses.first().click();
    else if (await lesson.getByText("make the values hold").count())
      await playground.paste('country: "NO"', playground.values.getByRole("textbox"));
    else if (await playground.button("Skip").count())
      await playground.paste(solve(await playground.text()));
    const next = playground.button(/^(Next|Next lesson|Finish)$/, lesson);
    label = await next.innerText();
    await next.click();
  }
  await expect(lesson).toHaveCount(0);
  await expectText(playground, mine);
});

test("leaving a lesson returns to an opened link too", async ({ playground, page }) => {
  await playground.goto("./#yaml=from:%20link");
  await playground.button("Learn").click();
  await page.getByRole("link", { name: "Helm reads it twice" }).click();
  await playground.button("Leave lesson").click();
  await expectText(playground, "from: link");
});

test("the value table opens on the classic experiment and takes any value", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.button("Learn").click();
  await playground.button("Value table").click();
  const dialog = page.getByRole("dialog", { name: "Value table" });
  await expect(dialog).toContainText("refuses 10, drops 2 and keeps 1");
  await dialog.getByRole("textbox", { name: "Try a value" }).fill("0x1F");
  await expect(dialog.getByRole("row").nth(1)).toContainText(/0x1F.*"31".*refused/);
  await expect(dialog.getByRole("row").nth(2)).toHaveText(/^("0x1F"){6}0x1F/);
  await playground.button("Quoted").click();
  await expect(dialog).toContainText("refuses 0, drops 0 and keeps 13");
});

test("on a phone, a long value leaves its results in view, and a doubt is named", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.goto();
  await playground.button("Learn").click();
  await playground.button("Value table").click();
  const dialog = page.getByRole("dialog", { name: "Value table" });
  await dialog.getByRole("textbox").fill(`“${"a".repeat(38)}”`);
  const row = dialog.getByRole("row").nth(1);
  await expect(row.getByRole("rowheader")).toContainText(/quotes/i);
  await expect(row.getByRole("cell").first()).toBeInViewport({ ratio: 1 });
});

test("a guess is not marked against an edited text", async ({ playground }) => {
  const lesson = lessonOf(playground);
  await visit(playground, "norway");
  await expect(lesson.getByRole("group", { name: "Your guess" })).toBeVisible();
  await playground.paste(configMap('norway: "NO"'));
  await expect(lesson.getByRole("group", { name: "Your guess" })).toHaveCount(0);
  await playground.button("Put it back").click();
  await playground.button('"false"', lesson).click();
  await expect(lesson.getByRole("status")).toContainText("Right:");
});

test("on a phone, each step opens on the pane that it speaks of", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(playground, "kyaml");
  await expect(playground.converted).toBeVisible();
  await playground.button("Next").click();
  await playground.button("Next").click();
  await expect(playground.source).toBeVisible();
  await playground.button('"false"', lessonOf(playground)).click();
  await expect(playground.stored).toBeVisible();
  await playground.button("Next").click();
  await expect(playground.source).toBeVisible();
});

test("an example opens under the reader that shows its point", async ({ playground }) => {
  await playground.goto();
  await playground.button("Examples").click();
  await playground.button(/^Helm values tag/).click();
  await expect(playground.reader("Helm")).toBeChecked();
  await expect(playground.stored).toContainText("1.048576e+07");
});

for (const [name, size] of Object.entries(SCREENS)) {
  test(`lessons and dialogs fit ${name}, and axe finds nothing`, async ({ playground, page }) => {
    test.slow();
    const check = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      expect(await playground.violations()).toEqual([]);
    };
    await page.setViewportSize(size);
    await visit(playground, "vanishing-key");
    await expect(lessonOf(playground)).toBeVisible();
    await check();
    for (const press of ['"~"', "Next", "Next", "Learn", "Value table"]) {
      await playground.button(press).click();
      if (/^[LV]/.test(press))
        await expect(page.getByRole("dialog", { name: press })).toBeVisible();
      else if (press === "Next")
        await expect(lessonOf(playground).getByRole("heading")).toBeInViewport();
      await check();
    }
    await page.keyboard.press("Escape");
    await playground.button("Examples").click();
    await expect(page.getByRole("dialog", { name: "Examples" })).toBeVisible();
    await check();
  });
}
