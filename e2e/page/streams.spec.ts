import type { Locator } from "@playwright/test";
import { configMap, expect, test } from "../testing/playground.ts";

const stream = (count: number, data: (index: number) => string[]) =>
  Array.from({ length: count }, (_, n) => configMap(...data(n)).replace("demo", `map-${n}`)).join(
    "---\n",
  );

const height = async (part: Locator) => (await part.boundingBox())!.height;

test.beforeEach(({ playground }) => playground.goto());

test("the outline is searched, and leads to a document in every pane", async ({
  playground,
  page,
}) => {
  await playground.paste(stream(50, (n) => [n === 41 ? "country: NO" : `key${n}: value`]));
  await playground.button("50 documents").click();
  const outline = page.getByRole("dialog", { name: "Documents" });
  await expect(outline.getByRole("listitem")).toHaveCount(50);
  expect(await playground.violations()).toEqual([]);

  await page.keyboard.type("configmap -41");
  await expect(outline.getByRole("listitem")).toHaveText([/ConfigMap\s+map-41.*1 error/]);
  await page.keyboard.press("Enter");
  await expect(outline).toBeHidden();
  await expect(playground.editor).toBeFocused();
  for (const pane of [playground.source, playground.stored, playground.converted]) {
    await expect(playground.line(pane, "country")).toBeInViewport();
  }
});

test("wrapped lines are whole, and the panes stay line for line", async ({ playground, page }) => {
  const { source, stored, converted } = playground;
  // A comment is long in the source only, and a changed value with its hint in the other pane only.
  const data = (n: number) => [
    `# ${"comment ".repeat(30)}`,
    `long: ${"word ".repeat(n)}end`,
    `a${"b".repeat(40)}: 010`,
  ];
  await playground.paste(stream(60, data));
  await playground.button("Wrap long lines").click();
  const tops = (pane: Locator) =>
    pane.locator(".cm-scroller").evaluate((scroller) => {
      const { top } = scroller.getBoundingClientRect();
      return [...scroller.querySelectorAll(".cm-lineNumbers .cm-gutterElement")]
        .map(
          (number) =>
            [number.textContent, Math.round(number.getBoundingClientRect().top - top)] as const,
        )
        .filter(([, y]) => y > 0 && y < 400)
        .join(" ");
    });
  const seen = new Set<string>();
  for (const [pane, by] of [
    [source, 0],
    [source, 3000],
    [stored, 5000],
    [stored, -700],
  ] as const) {
    await pane.hover();
    await page.mouse.wheel(0, by);
    await expect(async () => {
      const shown = await tops(source);
      expect(seen).not.toContain(shown);
      expect(await tops(stored)).toBe(shown);
      expect(await height(playground.line(source, "comment").first())).toBeGreaterThan(60);
    }).toPass({ timeout: 10_000 });
    seen.add(await tops(source));
  }
  for (const pane of [source, stored, converted]) {
    expect(
      await pane.locator(".cm-scroller").evaluate((each) => each.scrollWidth - each.clientWidth),
    ).toBe(0);
  }
});

test("an empty Findings gives its room to the panes, until there is a finding", async ({
  playground,
  page,
}) => {
  const { source, findings, sizes } = playground;
  const before = await height(source);
  await playground.paste(configMap("a: b"));
  await expect.poll(() => height(findings)).toBeLessThan(50);
  expect(await height(source)).toBeGreaterThan(before + 150);
  await expect(sizes.getByRole("row", { name: /^Minified/ })).toBeInViewport();

  await page.keyboard.type("  c: NO");
  await expect(playground.rows).toHaveCount(1);
  expect(await height(source)).toBe(before);
});

test("Findings starts at its top for another text", async ({ playground, page }) => {
  await playground.paste(stream(60, (n) => [`old${n}: NO`]));
  await playground.rows.first().hover();
  await page.mouse.wheel(0, 900);
  await expect(playground.findings.getByText("data.old0", { exact: true })).toBeHidden();
  await playground.paste(stream(60, (n) => [`new${n}: NO`]));
  await expect(playground.findings.getByText("data.new0", { exact: true })).toBeInViewport();
});
