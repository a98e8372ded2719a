import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { BIN, expect, needsPosix, test } from "./testing/command.ts";

/** Sends the path as it is written, which `fetch` would tidy. */
async function statusOf(address: string, path: string, headers = {}) {
  const [response] = await once(get(address, { path, headers }), "response");
  response.resume();
  return response.statusCode;
}

test("serves the page on loopback, and nothing else", async ({ folder }) => {
  folder.write({ "mine.yaml": "a: b" });
  const address = await folder.serve();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ["/mine.yaml", "/../package.json", "/%2e%2e/package.json", "/%", "/assets/"]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, "/", { range: "bytes=9-1" })).toBe(200);
  expect(await (await fetch(address)).text()).toContain("KYAML Playground");
});

test("the page and the command carry the notices of what they bundle", async ({ folder }) => {
  const ofPage = await (await fetch(`${await folder.serve()}licenses.txt`)).text();
  // The page itself, only a worker, and the service worker use these.
  for (const name of ["react-dom", "yaml", "workbox-core"]) expect(ofPage).toContain(`\n${name} `);
  expect(readFileSync(join(BIN, "../licenses.txt"), "utf8")).toMatch(/^sirv .*\n\nCopyright/m);
});

test("opens the address that it prints", async ({ folder }) => {
  needsPosix();
  for (const opener of ["xdg-open", "open"]) {
    folder.write({ [opener]: '#!/bin/sh\necho "$1" > opened\n' });
    chmodSync(folder.at(opener), 0o755);
  }
  const address = await folder.serve([process.execPath, BIN], ["--port", "0"], {
    PATH: folder.path,
  });
  await expect
    .poll(() => existsSync(folder.at("opened")) && folder.text("opened"))
    .toBe(`${address}\n`);
});

test("a busy port gets a clear message", async ({ folder }) => {
  const { port } = new URL(await folder.serve());
  expect(folder.run(`--no-open --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test("--help has examples, --version a version, and a wrong call exits with 2", ({ folder }) => {
  expect(folder.run("check --help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:"),
  });
  expect(folder.run("--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(folder.run("fmt --wirte .")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--wirte"),
  });
});
