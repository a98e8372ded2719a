import { configMap, expect, test } from "../testing/playground.ts";
import { serveSite } from "../testing/site.ts";

test("under a sub-path, all that loads on demand is there offline too", async ({
  playground,
  page,
}) => {
  const site = await serveSite("/some/folder");
  try {
    await playground.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    site.stop();
  }
  await page.reload();
  await playground.paste(
    "apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n  dnsNames: [NO]\n",
  );
  await expect(playground.source).toContainText(/cert-manager \d/);
  await expect(playground.reader("YAML 1.2")).toContainText("Reads as written");

  await playground.paste(configMap("country: {{ .Values.country }}"));
  await playground.paste('country: "NO"\n', playground.values.getByRole("textbox"));
  await expect(playground.stored).toContainText('country: "false"');
});
