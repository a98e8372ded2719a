// Makes a fresh clone ready: the locked packages and, with --browser, a Chromium to test in.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findChromium, findOnPath } from "./chromium.js";
import { nodeComplaint } from "./node-version.js";

// Node 18, which has to get as far as the complaint, has no import.meta.dirname.
const project = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(project, path), "utf8"));

/** @param {string} command */
function run(command) {
  console.error(`> ${command}`);
  // Output goes to standard error, since `npm pack` prints only the tarball's name on the other.
  return spawnSync(command, { cwd: project, shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function hasLockedPackages() {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, locked]) => {
    const manifest = join(folder, "package.json");
    if (!existsSync(join(project, manifest))) return locked.optional === true;
    return folder === "" || readJson(manifest).version === locked.version;
  });
}

function installPackages() {
  // No package needs its install script, and ours would build what the caller is about to build.
  // The other flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
  const flags = "--ignore-scripts --include=dev --no-audit --no-fund";
  if (!run(`npm ci ${flags} --global=false --location=project --dry-run=false`)) {
    fail("The packages could not be installed.");
  }
}

async function installBrowser() {
  if (process.env.CHROMIUM) {
    if (findChromium()) return;
    fail(`CHROMIUM is set to ${process.env.CHROMIUM}, which is not a program.`);
  }
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  // Debian's package comes first for root, as it brings the system libraries that a download lacks.
  if (process.getuid?.() === 0 && findOnPath("apt-get") && isDebian()) {
    const install = "DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends";
    run("apt-get update -q");
    if (run(`${install} chromium fonts-dejavu-core`) && findChromium()) return;
  }
  const withLibraries = process.getuid?.() === 0 && findOnPath("apt-get") ? "--with-deps" : "";
  if (run(`npx playwright install ${withLibraries} chromium`)) return;
  fail("No browser could be installed. Install Chromium or Chrome, or name one in CHROMIUM.");
}

// Ubuntu's chromium package is only a pointer to a snap, which does not run in a container.
function isDebian() {
  const release = "/etc/os-release";
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}

const complaint = nodeComplaint(process.versions.node);
if (complaint) fail(complaint);
if (!hasLockedPackages()) installPackages();
if (process.argv.includes("--browser")) await installBrowser();
