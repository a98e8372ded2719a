import { LIMITS } from "../../src/core/limits.ts";
import { configMap, expect, test } from "../testing/playground.ts";

const CRLF = configMap("a: b", "country: NO").replaceAll("\n", "\r\n");

test.beforeEach(({ playground }) => playground.goto());

for (const how of ["pasted", "opened"]) {
  test(`${how} CRLF text keeps its bytes, and fixes land on the right characters`, async ({
    playground,
  }) => {
    await (how === "pasted" ? playground.paste(CRLF) : playground.openFile("crlf.yaml", CRLF));
    const size = playground.sizes.getByRole("row", { name: /^Your text/ });
    await expect(size).toContainText(`${CRLF.length} B`);
    await expect(playground.source.locator(".squiggle")).toHaveText("NO");
    await playground.rows.locator(".fix").click();
    await expect(size).toContainText(`${CRLF.length + 2} B`);
    expect(await playground.text()).toBe(configMap("a: b", 'country: "NO"'));
  });
}

test("a UTF-16 file opens, and opening can be undone", async ({ playground }) => {
  const before = await playground.text();
  await playground.openFile("windows.yaml", Buffer.from(`\ufeff${configMap("a: ø")}`, "utf16le"));
  await expect(playground.stored).toContainText('a: "ø"');
  await playground.button("Undo").click();
  await expect(playground.stored).toContainText('country: "false"');
  expect(await playground.text()).toBe(before);
});

test("a dropped file replaces the text", async ({ playground }) => {
  await playground.drop({ "dropped.yaml": configMap("a: dropped") });
  await expect.poll(() => playground.text()).toBe(configMap("a: dropped"));
});

test("past the limit, a file is refused and pasted text is kept", async ({ playground }) => {
  const before = await playground.text();
  const large = `# ${"x".repeat(997)}\n`.repeat(LIMITS.textBytes / 1000 + 1);
  await playground.openFile("large.yaml", large);
  await expect(playground.page.getByRole("alert")).toContainText(/large.yaml .* 10 MB/);
  expect(await playground.text()).toBe(before);

  await playground.editor.press("x");
  await expect(playground.page.getByRole("alert")).toHaveCount(0);
  await playground.paste(large);
  await expect(playground.page.getByRole("alert").first()).toContainText("10 MB");
  expect((await playground.text()).length).toBe(large.length);
});

test("a limit of the page is named, and is not passed off as a tool's refusal", async ({
  playground,
}) => {
  await playground.paste(`a: ${"[".repeat(LIMITS.nesting + 1)}${"]".repeat(LIMITS.nesting + 1)}`);
  await expect(playground.page.getByRole("alert")).toContainText(`${LIMITS.nesting} levels`);
  await expect(playground.reader("kubectl")).toContainText("Past a limit");
  await expect(playground.page.getByRole("main")).not.toContainText(/refused/i);
});

test("a paste with no click first replaces the sample, but never the user's text", async ({
  playground,
  page,
}) => {
  for (const text of ["first: 1", "second: 2"]) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await playground.choose("Helm");
    await page.keyboard.press("ControlOrMeta+v");
    await expect.poll(() => playground.text()).toBe("first: 1");
  }
});

test("a whole text pasted just after a click is shown from its top", async ({
  playground,
  page,
}) => {
  await page.clock.install();
  await playground.editor.click();
  await playground.paste(configMap(...Array.from({ length: 45 }, (_, n) => `key${n}: value`)));
  await page.clock.runFor(1000);
  for (const pane of [playground.source, playground.stored, playground.converted]) {
    await expect(playground.line(pane, "apiVersion")).toBeInViewport();
  }
});

test("a picture is not opened", async ({ playground, page }) => {
  const before = await playground.text();
  await page.locator("input[type=file]").setInputFiles("public/preview.png");
  await expect(page.getByRole("alert")).toContainText("preview.png is not a text file");
  expect(await playground.text()).toBe(before);
});

test("a file's name decides its role, until another text is pasted over it", async ({
  playground,
}) => {
  const text = "data:\n  enabled: false\n";
  await playground.openFile("values.yaml", text);
  await expect(playground.source).toContainText("Helm values");
  await playground.paste(text);
  await expect(playground.source).toContainText("ConfigMap");
});
