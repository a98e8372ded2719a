import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base, configMap, expect } from "../testing/playground.ts";
import { expectText, openShare } from "../testing/sharing.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A static host of the built page under a sub-path, on an origin of its own. */
async function startHost() {
  const host = { address: "", requests: [] as string[], isReleased: false, stop: () => {} };
  const server = createServer(async (request, response) => {
    host.requests.push(request.url!);
    const name =
      new URL(request.url!, host.address).pathname.replace("/tools/kyaml/", "") || "index.html";
    const file = await readFile(join(import.meta.dirname, "../../dist", name), "utf8").catch(
      () => undefined,
    );
    // A release changes the page, and so its revision in the service worker's list.
    const body = host.isReleased
      ? file?.replace("<title>", "<title>New ").replace(/(index\.html",\s*revision:\s*")/, "$1new")
      : file;
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
      "Cache-Control": "no-store",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${(server.address() as any).port}/tools/kyaml/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ page }, provide) => {
    const host = await startHost();
    await provide(host);
    await page.close();
    host.stop();
  },
});

const mine = configMap("private: NO");
const isCached = () => navigator.serviceWorker.controller?.state === "activated";

test("using every part asks only for the page's own files", async ({
  playground,
  page,
  context,
  host,
}) => {
  const asked: string[] = [];
  context.on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await playground.goto(host.address);
  await playground.paste(mine);
  await openShare(playground);
  await page.keyboard.press("Escape");
  await playground.button("Learn").click();
  await playground.button("Value table").click();
  await expect(page.getByRole("dialog")).toContainText("refuses 10");
  await page.waitForFunction(isCached);

  expect(asked.filter((request) => !request.startsWith(`GET ${host.address}`))).toEqual([]);
  const ownFile = /^\/tools\/kyaml\/(index\.html|sw\.js|icon\.svg|assets\/[\w.-]+)?$/;
  expect(host.requests.filter((path) => !ownFile.test(path))).toEqual([]);
  expect(complaints).toEqual([]);
});

test("the policy stops every way of reaching another origin", async ({
  playground,
  page,
  host,
}) => {
  await playground.goto();
  await page.evaluate((elsewhere) => {
    const blocked = ((window as any).blocked = new Set());
    addEventListener("securitypolicyviolation", (event) => blocked.add(event.effectiveDirective));
    const add = (tag: string, properties: object) =>
      document.body.appendChild(Object.assign(document.createElement(tag), properties));
    fetch(elsewhere).catch(() => {});
    navigator.sendBeacon(elsewhere);
    new FontFace("outside", `url(${elsewhere})`).load().catch(() => {});
    for (const tag of ["img", "script", "iframe"]) add(tag, { src: elsewhere });
    add("link", { rel: "stylesheet", href: elsewhere });
    (add("form", { action: elsewhere }) as HTMLFormElement).submit();
  }, host.address);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...(window as any).blocked].sort((a, b) => a.localeCompare(b)).join(" "),
      ),
    )
    .toBe("connect-src font-src form-action frame-src img-src script-src-elem style-src-elem");
  expect(host.requests).toEqual([]);
});

test("after one visit everything works with the host gone", async ({ playground, page, host }) => {
  await playground.goto(host.address);
  await page.waitForFunction(isCached);
  host.stop();
  await openShare(playground);
  await playground.goto(`${host.address}?from=chat#learn=norway`);
  await playground.button('"false"').click();
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("Right:");
});

for (const way of ["its notice", "a reload"]) {
  test(`a new release is taken up from ${way}, and the draft stays`, async ({
    playground,
    page,
    host,
  }) => {
    await playground.goto(host.address);
    await page.waitForFunction(isCached);
    host.isReleased = true;
    await page.reload();
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await playground.paste(mine);
    await (way === "a reload" ? page.reload() : playground.button("Reload").click());
    await expect(page).toHaveTitle(/^New /);
    await playground.settled();
    await expectText(playground, mine);
  });
}

test("has a title, an icon and a link preview", async ({ playground, page, request }) => {
  await playground.goto();
  await expect(page).toHaveTitle(/KYAML Playground/);
  await expect(page.locator("meta[property='og:description']")).toHaveAttribute(
    "content",
    /Kubernetes/,
  );
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const file of [icon, preview]) {
    expect((await request.get(file!)).headers()["content-type"]).toMatch(/^image\//);
  }
});
