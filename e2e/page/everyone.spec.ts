import { configMap, expect, test } from "../testing/playground.ts";

test("axe finds nothing in any view, light or dark", async ({ playground }) => {
  test.slow();
  const { page } = playground;
  const views = {
    "first visit": () => playground.goto(),
    async "refusal, card and search"() {
      await playground.choose("kubectl");
      await playground.editor.press("ControlOrMeta+f");
      await playground.rows.first().click();
      await expect(page.getByRole("dialog", { name: "Finding" })).toBeVisible();
    },
    async "last good view"() {
      await page.keyboard.type('"');
      await expect(playground.stored).toContainText("the last view that parsed");
    },
    async "a template and a question before copying"() {
      await playground.paste(`${configMap("a: {{ .Values.a }}")}---\n${configMap("b: ~")}`);
      await expect(playground.values).toBeVisible();
      await playground.button("Copy").click();
      await expect(page.getByRole("dialog")).toBeVisible();
    },
    async empty() {
      await page.keyboard.press("Escape");
      await playground.paste("\n");
    },
  };
  for (const [name, show] of Object.entries(views)) {
    await show();
    expect(await playground.violations(), name).toEqual([]);
  }
});

test("Tab passes through all three editors, and arrows choose a reader", async ({ playground }) => {
  const { page } = playground;
  await playground.goto();
  await playground.reader("Go map").press("ArrowRight");
  await expect(playground.reader("kubectl")).toBeFocused();
  await expect(
    page.getByRole("status").filter({ hasText: "kubectl apply: Refused: 4 values" }),
  ).toBeAttached();

  const stops: (string | null)[] = [];
  while (!stops.includes("Download minified JSON") && stops.length < 60) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement!.ariaLabel));
  }
  expect(stops).toEqual(
    expect.arrayContaining(["YAML source", "Stored values", "Output", "Download minified JSON"]),
  );
});

for (const [name, viewport] of Object.entries({
  "a phone": { width: 390, height: 844 },
  "a laptop at 200% zoom": { width: 640, height: 360 },
})) {
  test(`on ${name} the panes are tabs, and nothing scrolls sideways`, async ({ playground }) => {
    const { page } = playground;
    await page.setViewportSize(viewport);
    await playground.goto();
    await playground.toEndOf("greeting");
    await page.keyboard.type(" there");
    await expect(playground.converted).toBeHidden();
    await page.getByRole("tab", { name: "Converted" }).click();
    await expect(playground.converted).toContainText('"hello there"');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    expect(await playground.violations()).toEqual([]);

    await playground.button(/^Line 8/, playground.findings).click();
    await expect(playground.source.locator(".cm-activeLine")).toBeInViewport();
  });
}

test("on a phone the source itself shows what each value becomes", async ({ playground }) => {
  await playground.page.setViewportSize({ width: 390, height: 844 });
  await playground.goto();
  const country = playground.line(playground.source, "country");
  await expect(country).toHaveAttribute("data-hint", '→ "false"');
  await playground.choose("kubectl");
  await expect(country).toHaveAttribute("data-hint", /refused/);
});

test("a reason is not cut short by the answers beside it", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await playground.goto("./#yaml=country:%20NO");
  const why = playground.rows.getByText("Reads as the boolean false");
  const hidden = (cell: Element) =>
    cell.scrollWidth - cell.clientWidth + cell.scrollHeight - cell.clientHeight;
  expect(await why.evaluate(hidden)).toBeLessThan(3);
});

test("on a 1280x720 laptop everything is in view at once", async ({ playground }) => {
  await playground.page.setViewportSize({ width: 1280, height: 720 });
  await playground.goto();
  const { source, stored, converted, findings, sizes } = playground;
  for (const region of [source, stored, converted, findings, sizes]) {
    await expect(region).toBeInViewport({ ratio: 0.99 });
  }
});
