import { configMap, expect, test } from "../testing/playground.ts";

test.beforeEach(({ playground }) => playground.goto());

test("the first visit shows the Norway problem in all three panes", async ({ playground }) => {
  const { source, stored, converted } = playground;
  await expect(source).toContainText("ConfigMap checkout");
  await expect(playground.line(stored, "country")).toHaveText(/country: "false"\s*≠ NO/);
  await expect(playground.line(converted, "country")).toHaveText(/country: "NO",/);
  await expect(playground.reader("Go map")).toContainText("5 values change silently");
  await expect(playground.reader("kubectl")).toContainText(/Refused: 4 values.*1 key dropped/);
  await expect(converted).toContainText("Read back: all 9 values");
});

test("a refusal is given word for word, with every offending line", async ({ playground }) => {
  await playground.choose("kubectl create");
  await expect(playground.stored).toContainText(/cannot unmarshal \w+ into Go struct field/);
  await expect(playground.stored.getByRole("button", { name: /^Line/ })).toHaveText([
    "7",
    "8",
    "9",
    "10",
  ]);
  await expect(playground.line(playground.stored, "greeting")).toHaveClass(/unstored-line/);
  await playground.button("Line 9", playground.stored).click();
  await expect(playground.source.locator(".cm-activeLine")).toHaveText(/version: 1.10/);
});

test("the cursor in any pane highlights and reveals the value in the others", async ({
  playground,
}) => {
  const { page, source, stored, converted } = playground;
  await playground.paste(configMap(...Array.from({ length: 300 }, (_, n) => `key${n}: value${n}`)));
  await page.keyboard.press("ArrowLeft");
  for (const pane of [stored, converted]) {
    await expect(pane.locator(".linked-value")).toHaveText('"value299"');
    await expect(pane.locator(".linked-value")).toBeInViewport();
  }

  await converted.getByRole("textbox").press("ControlOrMeta+Home");
  await converted.getByText('"value3"').click();
  await expect(source.locator(".linked-value")).toHaveText("value3");
  await expect(stored.locator(".linked-value")).toHaveText('"value3"');

  await stored.getByText('"value5"').click();
  await expect(source.locator(".linked-value")).toHaveText("value5");
  await expect(converted.locator(".linked-value")).toHaveText('"value5"');

  await page.mouse.wheel(0, 2000);
  const top = async (pane: typeof source) =>
    (await playground.line(pane, "key95:").boundingBox())!.y;
  await expect.poll(async () => (await top(source)) - (await top(stored))).toBe(0);
});

test("a document broken in mid-word stays in view, dimmed, beside the others", async ({
  playground,
}) => {
  const { page, source, stored, converted } = playground;
  await playground.paste(`${configMap("a: first")}---\n${configMap("b: second")}`);
  await playground.toEndOf("a: first");
  await page.keyboard.type("\nhalf");
  await expect(source.locator(".error-squiggle")).toHaveCount(1);
  await expect(playground.line(converted, "first")).toHaveClass(/outdated-line/);
  await expect(playground.line(converted, "second")).not.toHaveClass(/outdated-line/);
  await expect(stored).toContainText("the last view that parsed");
  await expect(playground.sizes).toContainText("Outputs lack 1 broken document");

  await page.keyboard.type(": done");
  await expect(playground.line(converted, "half")).toHaveText(/half: "done",/);
  await expect(page.locator(".outdated-line")).toHaveCount(0);
});

test("a stream says what it holds, and where a document of it is broken", async ({
  playground,
}) => {
  const { source, stored } = playground;
  await playground.paste(`${configMap("a: b")}---\nx: 1\nbad: b: c\n---\nimage: {tag: a}\n`);
  await expect(source).toContainText("3 documents");
  await expect(playground.reader("Go map")).toContainText("Refused: 1 of 3");
  await expect(stored.locator(".cm-line").nth(8)).toContainText("cannot be read");
  await expect(stored.locator(".refusal p").first()).toHaveText(/^Line/);
});

test("a flat map can be wrapped in a ConfigMap for kubectl", async ({ playground }) => {
  await playground.paste("country: NO\n");
  await playground.choose("kubectl");
  await expect(playground.reader("kubectl")).toContainText("Not a full manifest");
  await expect(playground.stored).toContainText("needs an apiVersion and a kind");
  await expect(playground.stored.getByRole("textbox")).toBeHidden();
  await playground.button("Wrap in a ConfigMap").click();
  await expect(playground.reader("kubectl")).toContainText("Refused: 1 value");
});

test("an empty editor says what each part is for", async ({ playground }) => {
  await playground.editor.press("ControlOrMeta+a");
  await playground.editor.press("Delete");
  await expect(playground.stored).toContainText("will show here");
  await expect(playground.button("Copy")).toBeDisabled();
  await playground.page.keyboard.type("# a comment");
  await expect(playground.stored).toContainText("only comments");
});

test("characters that cannot be seen are shown", async ({ playground }) => {
  await playground.paste("a:\u00a0b\u200b\n\tc: \u201cd\u201d \ufffd\n");
  await expect(playground.source.locator(".invisible-character")).toHaveText(["NBSP", "ZWSP"]);
  await expect(playground.source.getByTitle("Tab", { exact: true })).toHaveCount(1);
  await expect(playground.source.locator(".odd-character")).toHaveCount(3);
});

test("markup in keys and values stays text", async ({ playground }) => {
  const markup = "<img src=x id=injected>";
  await playground.paste(
    configMap(`${markup}: ~`, `b: ${markup} #1`).replace("demo", markup) + `${markup}: 1\n`,
  );
  await playground.choose("kubectl create");
  await playground.rows.first().click();
  await expect(playground.page.getByRole("dialog", { name: "Finding" })).toBeVisible();
  for (const region of [playground.stored, playground.converted, playground.findings]) {
    await expect(region).toContainText(markup);
  }
  await playground.button("Copy").click();
  await expect(playground.page.getByRole("dialog", { name: "Before you copy" })).toContainText(
    markup,
  );
  await expect(playground.page.locator("#injected")).toHaveCount(0);
});

test("the panes can be resized, and the source searched", async ({ playground }) => {
  const { page, source } = playground;
  const width = async () => (await source.boundingBox())!.width;
  const before = await width();
  await page.getByRole("separator").first().press("ArrowRight");
  await expect.poll(width).toBeGreaterThan(before);

  await playground.editor.press("ControlOrMeta+f");
  await source.getByRole("textbox", { name: "Find" }).pressSequentially("greeting");
  await page.keyboard.press("Enter");
  await expect(source.locator(".cm-searchMatch-selected")).toHaveText("greeting");
});
