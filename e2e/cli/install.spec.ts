import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Folder, needsPosix, NORWAY, PROJECT, test } from "./testing/command.ts";

test.setTimeout(600_000);
test.beforeEach(needsPosix);

// `npm test` hands its own settings down, such as the folder to install into.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:config_(?:local_|global_)?prefix|package|lifecycle)/.test(name),
  ),
);

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const install = (cwd: string, ...args: string[]) =>
  run(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);

/** The working tree as a repository of its own: nothing built, nothing installed. */
function freshClone(folder: Folder): string {
  const clone = folder.at("clone");
  const files = run(PROJECT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(join(PROJECT, name)))) {
    cpSync(join(PROJECT, file), join(clone, file));
  }
  run(clone, "git", "init");
  run(clone, "git", "add", ".");
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(clone, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Test");
  return clone;
}

async function expectToWork(folder: Folder, bin: string, installed: string) {
  const extras = readdirSync(installed).filter((name) => !/^(?:README|LICENSE)/.test(name));
  expect(extras.sort()).toEqual(["bin", "dist", "package.json"]);
  folder.write({ "app.yaml": NORWAY });
  expect(run(folder.path, bin, "fmt", "app.yaml")).toContain('country: "NO",');
  const address = await folder.serve([bin]);
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())![1];
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain(
    "javascript",
  );
}

test("a tarball packed in a fresh clone installs globally", async ({ folder }) => {
  const clone = freshClone(folder);
  const tarball = run(clone, "npm", "pack", "--silent").trim();
  install(folder.path, "--global", "--prefix", folder.at("global"), join(clone, tarball));
  await expectToWork(
    folder,
    folder.at("global/bin/kyaml-playground"),
    folder.at("global/lib/node_modules/kyaml-playground"),
  );
});

test("a git URL installs into a project", async ({ folder }) => {
  mkdirSync(folder.at("project"));
  folder.write({ "project/package.json": "{}" });
  install(folder.at("project"), `git+${pathToFileURL(freshClone(folder)).href}`);
  await expectToWork(
    folder,
    folder.at("project/node_modules/.bin/kyaml-playground"),
    folder.at("project/node_modules/kyaml-playground"),
  );
});

test("a git URL installs globally", async ({ folder }) => {
  const url = `git+${pathToFileURL(freshClone(folder)).href}`;
  install(folder.path, "--global", "--prefix", folder.at("global"), url);
  await expectToWork(
    folder,
    folder.at("global/bin/kyaml-playground"),
    folder.at("global/lib/node_modules/kyaml-playground"),
  );
});
