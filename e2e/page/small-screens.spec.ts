import type { Locator } from "@playwright/test";
import { configMap, expect, test } from "../testing/playground.ts";

const LONG = configMap(
  ...Array.from({ length: 60 }, (_, n) => `key${n}: ${n % 20 === 15 ? "NO" : "text"}`),
);

for (const [width, height] of [
  [960, 470],
  [683, 325],
  [844, 390],
] as const) {
  test(`at ${width}x${height} the cursor's line and its card stay in view`, async ({
    playground,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await playground.goto();
    await playground.choose("kubectl");
    await playground.paste(LONG);
    const cursor = playground.source.locator(".cm-activeLine");
    const card = page.getByRole("dialog", { name: "Finding" });
    const expectInView = async (line: string, ...more: Locator[]) => {
      await expect(cursor).toContainText(line);
      for (const part of [cursor, ...more]) await expect(part).toBeInViewport({ ratio: 0.8 });
    };
    for (const line of ["key15", "key35"]) {
      await page.keyboard.press("F8");
      await expectInView(line, card);
    }
    await page.keyboard.press("ControlOrMeta+.");
    await expect(card.getByRole("button")).toBeFocused();
    await expectInView("key35", card.getByRole("button"));

    await page.keyboard.press("Escape");
    for (let line = 36; line < 46; line++) {
      await page.keyboard.press("ArrowDown");
      await expectInView(`key${line}`);
    }
    await playground.findings.getByText("data.key55").click();
    await expectInView("key55", card);
  });
}

test("at any width the panes' headers hold their titles and buttons", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.choose("kubectl");
  for (const width of [667, 740, 844, 896, 932, 960, 1024, 1180]) {
    await page.setViewportSize({ width, height: 430 });
    const overflowing = () =>
      page
        .locator(".panes .pane:visible > header")
        .evaluateAll((headers) =>
          headers
            .filter(
              (each) =>
                each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight,
            )
            .map((each) => each.textContent),
        );
    await expect.poll(overflowing, { message: `at ${width}` }).toEqual([]);
  }
});

test("at 1280x640 the footers leave the panes their lines", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await playground.goto();
  await expect(playground.line(playground.stored, "commit")).toBeInViewport({ ratio: 0.9 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the hint for an empty value stays on its line", async ({ playground }) => {
    await playground.goto();
    await playground.paste(configMap("empty:", "next: line"));
    const line = playground.line(playground.source, "empty");
    await expect(line).toHaveAttribute("data-hint");
    expect(await line.evaluate((each) => each.scrollHeight - each.clientHeight)).toBeLessThan(4);
  });

  test("nothing that takes typing is small enough to make iOS zoom", async ({
    playground,
    page,
  }) => {
    await playground.goto();
    await playground.button("Search").click();
    await expect(page.getByRole("textbox", { name: "Find" })).toBeVisible();
    const sizes = await page
      .locator("[contenteditable=true], select, input:not([type=checkbox], [type=file])")
      .evaluateAll((inputs) => inputs.map((input) => parseFloat(getComputedStyle(input).fontSize)));
    expect(Math.min(...sizes)).toBe(16);
  });
});
