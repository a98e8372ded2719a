import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, watch } from "node:fs";
import { findOnPath } from "../../scripts/chromium.js";
import { BIN, configMap, expect, needsPosix, NORWAY, test } from "./testing/command.ts";

const LONG = `---\n${NORWAY}`.repeat(300);

test.beforeEach(needsPosix);

for (const call of ["fmt", "decode", "check", "check --format json"]) {
  test(`a short write of ${call} is status 2`, ({ folder }) => {
    folder.write({ "a.yaml": LONG });
    const script = `ulimit -f 8; "$0" "$1" ${call} a.yaml > out`;
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, BIN], {
      cwd: folder.path,
    });
    expect(folder.bytes("out").length).toBeGreaterThan(0);
    expect(status).toBe(2);
    expect(String(stderr).match(/cannot write to standard output: file too large/g)).toHaveLength(
      1,
    );
  });
}

test("a slow reader of a pipe gets all of the output", ({ folder }) => {
  folder.write({ "a.yaml": LONG.repeat(10) });
  const script = '"$0" "$1" fmt a.yaml | (sleep 2; cat)';
  const { stdout } = spawnSync("sh", ["-c", script, process.execPath, BIN], { cwd: folder.path });
  expect(String(stdout).match(/country: "NO",/g)).toHaveLength(3000);
});

test("a terminal gets colour, unless NO_COLOR is set", ({ folder }) => {
  test.skip(process.platform !== "linux" || !findOnPath("script"), "needs util-linux's script");
  folder.write({ "a.yaml": NORWAY });
  const isColoured = (NO_COLOR: string) =>
    spawnSync("script", ["-qc", '"$NODE" "$BIN" check a.yaml', "/dev/null"], {
      cwd: folder.path,
      env: { PATH: process.env.PATH, TERM: "xterm", NODE: process.execPath, BIN, NO_COLOR },
    }).stdout.includes("\u001b[1;31merror");
  expect([isColoured(""), isColoured("1")]).toEqual([true, false]);
});

test("a file that cannot be written whole is left as it was", ({ folder }) => {
  folder.write({ "a.yaml": LONG });
  const script = 'ulimit -f 8; "$0" "$1" fmt --write a.yaml';
  expect(spawnSync("sh", ["-c", script, process.execPath, BIN], { cwd: folder.path }).status).toBe(
    2,
  );
  expect(readdirSync(folder.path)).toEqual(["a.yaml"]);
  expect(folder.text("a.yaml")).toBe(LONG);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  test(`${signal} during --write stops the run and leaves only whole files`, async ({ folder }) => {
    const text = configMap(`a: ${"x".repeat(1e6)}`);
    const names = Array.from({ length: 40 }, (_, index) => `${10 + index}.yaml`);
    folder.write(Object.fromEntries(names.map((name) => [name, text])));
    const converted = folder.run("fmt -", text).stdout;
    const watcher = watch(folder.path);
    const child = spawn(process.execPath, [BIN, "fmt", "--write", "."], { cwd: folder.path });
    // The first change to the folder is the first draft.
    await once(watcher, "change");
    child.kill(signal);
    watcher.close();
    expect(await once(child, "close")).toEqual([null, signal]);
    expect(readdirSync(folder.path)).toEqual(names);
    expect(names.every((name) => [text, converted].includes(folder.text(name)))).toBe(true);
  });
}
