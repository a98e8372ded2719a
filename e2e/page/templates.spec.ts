import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { configMap, expect, type Playground, test } from "../testing/playground.ts";

const TEMPLATE = configMap(
  "country: {{ .Values.country }}",
  "zip: {{ .Values.address.zip | quote }}",
);
const VALUES = 'country: "NO"\naddress:\n  zip: "0150"\n';
const HELPERS = '{{- define "app.name" -}}\n{{ .Chart.Name }}\n{{- end }}\n';
const NAMED = TEMPLATE.replace("demo", '{{ include "app.name" . }}');

async function pasteTemplate(playground: Playground, template = TEMPLATE) {
  await playground.paste(template);
  await playground.paste(VALUES, playground.values.getByRole("textbox"));
}

test.beforeEach(({ playground }) => playground.goto());

test("only a template shows Values, started with the paths that it uses", async ({
  playground,
}) => {
  const { values } = playground;
  await playground.paste(configMap('summary: "{{ $labels.job }} is down"'));
  await expect(values).toBeHidden();
  await playground.paste(TEMPLATE);
  await expect(values).toContainText("No value for country, address.zip");
  expect(await playground.text(values)).toBe("country:\naddress:\n  zip:\n");
  await expect(playground.reader("kubectl")).toContainText("Needs values");
  await playground.paste(configMap("a: b"));
  await expect(values).toBeHidden();
});

test("a quoted value is followed to its refusal, and mended in the template", async ({
  playground,
  page,
}) => {
  await pasteTemplate(playground);
  await expect(playground.line(playground.stored, "country")).toContainText('"false"');
  await expect(playground.reader("kubectl")).toContainText("Refused");
  await playground.stored.getByRole("tab", { name: "Rendered text" }).click();
  await expect(playground.line(playground.stored, "country")).toHaveText("  country: NO");

  await playground.rows.locator(".fix").click();
  const card = page.getByRole("dialog", { name: "Finding" });
  await expect(card).toContainText(/"NO" in values.yaml → printed as NO → .*false → refused/);
  expect(await playground.violations()).toEqual([]);
  await card.getByRole("button").click();
  await expect(playground.findings).toContainText("No findings");
  await expect(playground.reader("Helm")).toContainText(/✓\sRenders/);
  await playground.button("Copy").click();
  await expect.poll(() => playground.clipboard()).toContain('country: "NO",');
});

test("a finding in the values is fixed there", async ({ playground, page }) => {
  await playground.paste(configMap("country: {{ .Values.country | quote }}"));
  await playground.paste("# ø\r\ncountry: NO\r\n", playground.values.getByRole("textbox"));
  await expect(playground.values.locator(".squiggle")).toHaveText("NO");
  await playground.rows.locator(".fix").first().click();
  await page.getByRole("dialog", { name: "Finding" }).getByRole("button").first().click();
  await expect(playground.line(playground.values, "country")).toHaveText('country: "NO"');
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.line(playground.values, "country")).toHaveText("country: NO");
});

test("the cursor links a value, its action and what is stored", async ({ playground }) => {
  const { source, values, stored, converted } = playground;
  await pasteTemplate(playground);
  await values.getByText('"0150"').click();
  await expect(source.locator(".linked-line")).toContainText("zip");
  await expect(stored.locator(".linked-value")).toHaveText('"0150"');
  await source.getByText(".Values.country").click();
  await expect(values.locator(".linked-value")).toHaveText('"NO"');
  await expect(converted.locator(".linked-value")).toHaveText('"NO"');
  await stored.getByText('"0150"').click();
  await expect(values.locator(".linked-value")).toHaveText('"0150"');
});

test("a missing define is named, and can be pasted; a reload keeps all three texts", async ({
  playground,
  page,
}) => {
  await pasteTemplate(playground, NAMED);
  await expect(playground.values).toContainText("No define for app.name");
  await expect(page.getByRole("main")).not.toContainText("✓");
  await playground.button("Paste the helpers").click();
  await playground.paste(HELPERS, page.getByRole("textbox", { name: "Template helpers" }));
  await expect(playground.stored).toContainText('name: "mychart"');
  await page.reload();
  await expect(playground.stored).toContainText(/name: "mychart".*zip: "0150"/);
});

test("values stay in view, and can be removed, once the text is no template", async ({
  playground,
}) => {
  await pasteTemplate(playground);
  await playground.paste(configMap("a: b"));
  await playground.button("Remove", playground.values).click();
  await expect(playground.values).toBeHidden();
});

test("a dropped chart fills all three editors, and another template can be picked", async ({
  playground,
  page,
  context,
}, info) => {
  const folder = info.outputPath("shop");
  for (const [path, text] of Object.entries({
    "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
    "values.yaml": VALUES,
    "templates/_helpers.tpl": HELPERS,
    "templates/config.yaml": NAMED,
    "templates/plain.yaml": configMap("a: b"),
  })) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }
  await expect(playground.stored).toContainText('name: "shop"');
  await playground.paste(VALUES.replace("0150", "5003"), playground.values.getByRole("textbox"));

  const picker = page.getByRole("combobox", { name: "Template" });
  await picker.selectOption("plain.yaml");
  await expect(playground.stored).toContainText('a: "b"');
  await picker.selectOption("config.yaml");
  await expect(playground.stored).toContainText(/name: "shop".*zip: "5003"/);

  await playground.values.locator("input[type=file]").setInputFiles(join(folder, "templates"));
  await expect(page.getByRole("alert")).toContainText("templates is not a chart");
});

test("a value that is changed before it is printed gets no tick, and Copy says so", async ({
  playground,
  page,
}) => {
  await playground.paste(configMap("limit: {{ .Values.limit | quote }}"));
  await playground.paste("limit: 10000000\n", playground.values.getByRole("textbox"));
  await expect(playground.line(playground.stored, "limit")).toContainText("1e+07");
  await expect(playground.reader("YAML 1.2")).toContainText("see Findings");
  await expect(playground.converted).toContainText("as rendered");
  await expect(page.getByRole("main")).not.toContainText("✓");
  await playground.button("Copy").click();
  await expect(page.getByRole("dialog")).toContainText("have 1 finding");
});

test("Helm refuses a result that does not parse", async ({ playground }) => {
  await pasteTemplate(playground, configMap("a: b", "{{- toYaml .Values.address | indent 2 }}"));
  await expect(playground.reader("Helm")).toContainText("Refused");
});

test("a template that lacks many things leaves room to supply them", async ({ playground }) => {
  const { values, stored, converted } = playground;
  const lines = Array.from({ length: 8 }, (_, n) => [
    `a${n}: {{ include "some-chart.long.helper${n}" . }}`,
    `b${n}: {{ .Values.server.service.value${n} }}`,
  ]);
  await playground.paste(configMap(...lines.flat()));
  await expect(values.locator(".cm-line", { hasText: "value2:" })).toBeInViewport({ ratio: 0.1 });
  await expect(stored).not.toContainText("no error");
  await expect(converted.getByRole("listitem")).toHaveText([/helper0/, "and 7 more"]);
  await playground.button("others", values).first().click();
  await expect(values).toContainText("helper7");
});

test("the line in use stays in view when Values takes its room", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await page.goto("about:blank");
  await playground.goto("./#learn=helm");
  await expect(playground.stored).toContainText("Error from server");
  for (const pane of [playground.source, playground.stored]) {
    await expect(playground.line(pane, "country")).toBeInViewport({ ratio: 0.9 });
  }
});

test("deleting a key of the result is said to be the template's job", async ({
  playground,
  page,
}) => {
  const template = configMap("a: {{ .Release.Name }}", "b: ~");
  await playground.paste(template);
  await playground.converted.getByRole("combobox").selectOption("value");
  await expect(page.getByText("To delete it, edit the template")).toBeVisible();
  expect(await playground.text()).toBe(template);
});
