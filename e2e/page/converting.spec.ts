import { gzipSync } from "node:zlib";
import { configMap, expect, test } from "../testing/playground.ts";

test.beforeEach(({ playground }) => playground.goto());

test("each tab is copied and downloaded as it is shown, at the size given", async ({
  playground,
}) => {
  await playground.paste(configMap("# ø", "country: NO"));
  for (const format of ["KYAML", "YAML", "JSON"] as const) {
    await playground.convertTo(format);
    const shown = await playground.text(playground.converted);
    await playground.button("Copy").click();
    await expect.poll(() => playground.clipboard()).toBe(shown);
    const name = format === "JSON" ? "manifest.json" : "manifest.yaml";
    expect(await playground.download(playground.button("Download"))).toEqual({ name, text: shown });
    await expect(
      playground.sizes.getByRole("row", { name: new RegExp(`^${format} `) }),
    ).toContainText(`${Buffer.byteLength(shown)} B`);
  }
  await expect(playground.converted).toContainText("JSON has no comments");
  await expect(playground.sizes).toContainText("1 comment");

  const { text } = await playground.download(playground.button("Download minified JSON"));
  expect(text).toBe(JSON.stringify(JSON.parse(await playground.text(playground.converted))));
  const minified = playground.sizes.getByRole("row", { name: /^Minified/ });
  await expect(minified).toContainText(`${text.length} B`);
  await playground.sizes.getByRole("radio", { name: "Lines" }).click();
  await expect(minified).toContainText("1 line");
  await playground.sizes.getByRole("radio", { name: "Gzipped" }).click();
  // Two builds of zlib need not agree to the byte.
  await expect
    .poll(async () =>
      Math.abs(parseInt(await minified.locator(".size").innerText()) - gzipSync(text).length),
    )
    .toBeLessThan(4);
});

test("an answer follows its value through edits, until the value is retyped", async ({
  playground,
}) => {
  const { page, converted } = playground;
  await converted.getByRole("combobox").selectOption("text");
  await expect(converted).toContainText("1 question answered");
  await playground.toEndOf("zip");
  await page.keyboard.type("\ncity: Oslo");
  await expect(playground.line(converted, "city")).toContainText('"Oslo"');
  await expect(converted).toContainText("1 question answered");

  await playground.toEndOf("home");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("~");
  await expect(converted).toContainText("1 open question");
  await playground.toEndOf("city");
  await page.keyboard.type("\nstreet: ~");
  await playground.button("All as written").click();
  await expect(converted).toContainText("2 questions answered");
});

test("Copy asks about an open question first", async ({ playground }) => {
  await playground.button("Copy").click();
  const dialog = playground.page.getByRole("dialog", { name: "Before you copy" });
  await dialog.getByRole("radio").last().check();
  await playground.button("Copy with this answer").click();
  await expect.poll(() => playground.clipboard()).toContain('commit: "1234e56",\n    greeting');
});

test("deleting the key, as an answer in the output, leaves neither the key nor its warning", async ({
  playground,
}) => {
  await playground.converted.getByRole("combobox").selectOption("value");
  await expect(playground.converted).toContainText("all 8 values are as meant");
  await expect(playground.page.getByRole("main")).not.toContainText("home");
  await playground.button("Undo").click();
  await expect(playground.line(playground.source, "home")).toBeVisible();
});

test("answering all at once deletes the keys too, as one step", async ({ playground }) => {
  const text = configMap("a: ~", "b: kept", "c:");
  await playground.paste(text);
  await expect(playground.converted).toContainText("values are as shown");
  await playground.button("All as read today").click();
  await expect(playground.findings).toContainText("No findings");
  expect(await playground.text()).toBe(configMap("b: kept"));
  await playground.button("Undo").click();
  await expect.poll(() => playground.text()).toBe(text);
});

test("Copy carries out a preselected deletion that it has shown", async ({ playground }) => {
  await playground.paste(configMap("a: b").replace("data:\n  a", "  labels: {x: z, tier: ~}\n$&"));
  await playground.button("Copy").click();
  await expect(playground.page.getByLabel("delete the key, from your text too")).toBeChecked();
  await playground.button("Copy with this answer").click();
  await expect.poll(() => playground.clipboard()).toContain('labels: {\n      x: "z",\n    }');
  expect(await playground.text()).not.toContain("tier");
});

test("Download names what is missing, and never hands over a last good view", async ({
  playground,
}) => {
  await playground.paste(`${configMap("a: first")}---\n${configMap("b: second")}`);
  await playground.toEndOf("b: second");
  await playground.page.keyboard.type(": x");
  await playground.button("Download").click();
  await expect(playground.page.getByRole("dialog", { name: "Before you download" })).toContainText(
    "Line 13",
  );
  const { text } = await playground.download(playground.button("Download anyway"));
  expect(text).toContain("first");
  expect(text).not.toContain("second");
});

test("the pane says when aliases are expanded", async ({ playground }) => {
  await playground.paste(configMap("a: &same text", "b: *same"));
  await expect(playground.converted).toContainText("Aliases and merges are expanded");
});

test("copying records the preselected answers, and undoing a paste brings them back", async ({
  playground,
  page,
}) => {
  await playground.paste(configMap("a: ~", "b: ~"));
  await playground.button("Copy").click();
  await playground.button("Copy with these answers").click();
  await expect(playground.converted).toContainText("2 questions answered");

  await playground.paste(configMap("other: text"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.converted).toContainText("2 questions answered");
});

test("Copy writes to the clipboard during the click, as Safari demands", async ({
  playground,
  page,
}) => {
  await playground.paste(configMap("a: b"));
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) =>
      window.event?.type === "click" ? write(items) : Promise.reject(new Error());
  });
  await playground.button("Copy").click();
  await expect(page.getByText("Copied the KYAML")).toBeVisible();
});
