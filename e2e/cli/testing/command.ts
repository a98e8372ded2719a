import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { findOnPath } from "../../../scripts/chromium.js";

export const PROJECT = join(import.meta.dirname, "../../..");
export const BIN = join(PROJECT, "bin/kyaml-playground.js");

export const configMap = (data: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\ndata:\n${data.replace(/^/gm, "  ")}\n`;
export const NORWAY = configMap("country: NO");
export const CLEAN = configMap("country: SE");

/** A scratch folder to run the built command in. */
export class Folder {
  readonly path = mkdtempSync(join(tmpdir(), "kyaml-cli-"));
  readonly #servers: ChildProcess[] = [];

  at(name: string) {
    return join(this.path, name);
  }

  write(files: Record<string, string | Buffer>) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.at(name)), { recursive: true });
      writeFileSync(this.at(name), content);
    }
  }

  bytes(name: string) {
    return readFileSync(this.at(name));
  }

  text(name: string) {
    return this.bytes(name).toString();
  }

  /** Arguments in one string are split at spaces. No run may end in a stack trace. */
  run(args: string | string[], input: string | Buffer = "", bin = BIN) {
    const list = typeof args === "string" ? args.split(" ") : args;
    const options = { cwd: this.path, input, encoding: "utf8", maxBuffer: Infinity } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...list], options);
    expect(stderr).not.toMatch(/^\s+at .*:\d+|a fault in kyaml-playground/m);
    return { status, stdout, stderr, all: stdout + stderr };
  }

  findings(paths: string, input = "") {
    return JSON.parse(this.run(`check --format json ${paths}`, input).stdout);
  }

  /** Starts a server that stops with the test, and gives its address. */
  async serve(
    command = [process.execPath, BIN],
    args = ["--port", "0", "--no-open"],
    env = process.env,
  ) {
    const server = spawn(command[0], [...command.slice(1), ...args], { cwd: this.path, env });
    this.#servers.push(server);
    const [line] = await once(server.stdout, "data");
    return /http:\S+/.exec(String(line))![0];
  }

  remove() {
    for (const server of this.#servers) server.kill();
    rmSync(this.path, { recursive: true, force: true });
  }
}

export const test = base.extend<{ folder: Folder }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, provide) => {
    const folder = new Folder();
    await provide(folder);
    folder.remove();
  },
});

/** Skips a test that needs a POSIX shell, or POSIX's symlinks, modes, signals or file names. */
export const needsPosix = () =>
  test.skip(process.platform === "win32" || !findOnPath("sh"), "needs POSIX");

export { expect };
