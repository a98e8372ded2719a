import { configMap, expect, test } from "../testing/playground.ts";

test.beforeEach(({ playground }) => playground.goto());

test("a hover card explains a value and fixes it", async ({ playground }) => {
  await playground.source.locator(".squiggle", { hasText: "NO" }).hover();
  const card = playground.page.getByRole("dialog", { name: "Finding" });
  await expect(card).toContainText(/false/);
  await expect(card).toContainText('country: "NO"');
  await card.getByRole("button").click();
  await expect(playground.line(playground.source, "country")).toHaveText('  country: "NO"');
  await expect(card).toBeHidden();
});

test("findings can be visited and fixed from the keyboard", async ({ playground }) => {
  const { keyboard } = playground.page;
  const card = playground.page.getByRole("dialog", { name: "Finding" });
  await playground.editor.press("ControlOrMeta+Home");
  await keyboard.press("F8");
  await keyboard.press("F8");
  await keyboard.press("ControlOrMeta+.");
  await expect(card.getByRole("button")).toBeFocused();
  await keyboard.press("Enter");
  await expect(playground.line(playground.source, "zip")).toHaveText('  zip: "010"');
  await expect(playground.editor).toBeFocused();
});

test("a row leads to its line, and a question offers both answers", async ({ playground }) => {
  await playground.rows.filter({ hasText: "data.commit" }).getByText("data.commit").click();
  await expect(playground.source.locator(".cm-activeLine")).toHaveText(/commit/);
  const choices = playground.rows.filter({ hasText: "data.home" }).locator(".fix");
  await expect(choices).toHaveCount(2);
  await choices.first().click();
  await expect(playground.line(playground.source, "home")).toHaveText('  home: "~"');
});

test("Fix all is one undo step, and leaves questions open", async ({ playground }) => {
  const before = await playground.text();
  await playground.button("Fix all").click();
  await expect(playground.rows).toHaveText([/data.home/]);
  await expect(playground.page.getByText("1 finding remains")).toBeVisible();
  expect(await playground.text()).toBe(before.replace(/: (NO|010|1\.10|1234e56)$/gm, ': "$1"'));
  await playground.editor.press("ControlOrMeta+z");
  expect(await playground.text()).toBe(before);
});

test("thousands of findings are paged down to the last, and the cap is said", async ({
  playground,
}) => {
  await playground.paste(configMap(...Array.from({ length: 3000 }, (_, n) => `key${n}: NO`)));
  await expect(playground.findings).toContainText(/3,000 errors.*1,000 are listed, and 2,000 more/);
  expect(await playground.rows.count()).toBeLessThan(30);
  expect(await playground.source.locator(".squiggle").count()).toBeLessThan(200);
  await playground.rows.first().hover();
  await playground.page.mouse.wheel(0, 1e6);
  await playground.findings.getByText("data.key999").click();
  await playground
    .button("Quote", playground.page.getByRole("dialog", { name: "Finding" }))
    .click();
  await expect(playground.findings).toContainText("2,999 errors");
  expect(await playground.text()).toContain('key998: NO\n  key999: "NO"\n');
});

test("a suggestion shows its lines, and only its own click makes it", async ({
  playground,
  page,
}) => {
  const text = configMap("a: NO", "greeting: \u201chello\u201d");
  await playground.paste(text);
  await playground.button("Fix all").click();
  await expect(page.getByText("1 finding remains")).toBeVisible();
  await playground.rows.locator(".fix").click();
  const card = page.getByRole("dialog", { name: "Finding" });
  await expect(card.locator("del").first()).toHaveText("  greeting: \u201chello\u201d");
  await expect(card.locator("ins").first()).toHaveText('  greeting: "hello"');
  expect(await playground.text()).toBe(text.replace("NO", '"NO"'));
  await expect(card.getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(playground.findings).toContainText("No findings");
});

test("an answer settles its finding", async ({ playground }) => {
  await playground.paste(configMap("a: b", "home: ~"));
  await playground.button("delete the key").click();
  await expect(playground.findings).toContainText("No findings");
  expect(await playground.text()).toBe(configMap("a: b"));
});

test("what the server added can be removed", async ({ playground }) => {
  const added = 'name: demo\n  resourceVersion: "12"\n  uid: 0b5d9f0e-5f0e-4c1b-9d55-3a3f6a1c2b7d';
  await playground.paste(configMap("a: b").replace("name: demo", added));
  await playground.button("Remove what the server added").click();
  expect(await playground.text()).toBe(configMap("a: b"));
});

test("YAML is taken out of a Markdown fence", async ({ playground }) => {
  await playground.paste(`Try this:\n\n\`\`\`yaml\n${configMap("a: b")}\`\`\`\n`);
  await playground.button("Take the YAML out").click();
  expect(await playground.text()).toBe(configMap("a: b"));
});

test("an error message is explained, with an example that causes it", async ({ playground }) => {
  await playground.paste("yaml: line 5: mapping values are not allowed in this context");
  await playground.button("Open an example that causes it").click();
  await expect(playground.source).toContainText("kind:");
  await playground.choose("kubectl");
  await expect(playground.stored).toContainText("mapping values are not allowed in this context");
});

test("an error message alone is not answered with errors of its own", async ({ playground }) => {
  await playground.paste(
    "error: json: cannot unmarshal bool into Go struct field A.b of type string",
  );
  await expect(playground.reader("kubectl")).toContainText("Not YAML");
  await expect(playground.stored).toContainText("This is an error message");
  await expect(playground.stored).not.toContainText("mapping values");
  await expect(playground.source.locator(".squiggle")).toHaveCount(0);
  await expect(playground.button("Fix all")).toBeDisabled();
});

test("a fix is undone and redone by key, wherever the focus went", async ({ playground, page }) => {
  const country = playground.line(playground.source, "country");
  for (const button of [playground.button("Quote").first(), playground.button("Fix all")]) {
    await button.click();
    await expect(country).toHaveText('  country: "NO"');
    await page.keyboard.press("ControlOrMeta+z");
    await expect(country).toHaveText("  country: NO");
    await playground.settled();
  }
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(country).toHaveText('  country: "NO"');
});

test("with only questions left, Fix all asks before it quotes", async ({ playground }) => {
  await playground.paste("country: NO\nzip: 010\n");
  await playground.button("Fix all").click();
  await expect(playground.page.getByText("2 values could mean two things")).toBeVisible();
  expect(await playground.text()).toBe("country: NO\nzip: 010\n");

  // The offer was about those two values, and no others.
  await playground.paste("country: NO\nzip: 010\nmore: 1.10\n");
  await expect(playground.button("Keep the text as written")).toHaveCount(0, { timeout: 2000 });
  await playground.button("Fix all").click();
  await playground.button("Keep the text as written").click();
  await expect.poll(() => playground.text()).toBe('country: "NO"\nzip: "010"\nmore: "1.10"\n');
});

test("a double click makes one fix", async ({ playground }) => {
  await playground.button("Quote").first().dblclick({ delay: 150 });
  await playground.settled();
  expect((await playground.text()).match(/"/g)).toHaveLength(2);
});

test("the focus stays by the text after Fix all and after a toast's action", async ({
  playground,
  page,
}) => {
  const heading = playground.source.getByRole("heading");
  await playground.paste(configMap("a: NO"));
  await playground.button("Fix all").press("Enter");
  await expect(page.getByText("No findings remain")).toBeVisible();
  await expect(heading).toBeFocused();
  await playground.button("Undo").press("Enter");
  await expect(heading).toBeFocused();
});

test("the first screen and a finding's card lead to a lesson", async ({ playground, page }) => {
  const lesson = page.getByRole("region", { name: "Lesson" });
  await expect(playground.source).toContainText(/Norway problem.*KYAML is/);
  await page.getByRole("link", { name: "Learn why" }).click();
  await expect(lesson).toContainText("The Norway problem");
  await playground.button("Leave lesson").press("Enter");
  await expect(playground.source.getByRole("heading")).toBeFocused();

  await playground.findings.getByText("data.zip").click();
  await page.getByRole("dialog", { name: "Finding" }).getByRole("link").click();
  await expect(lesson).toContainText("Numbers");
});
