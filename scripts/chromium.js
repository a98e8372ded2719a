import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function findOnPath(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}

/** The browser named in CHROMIUM, or else one on PATH. Undefined leaves it to Playwright's own. */
export function findChromium() {
  const named = process.env.CHROMIUM;
  if (named) return existsSync(named) ? named : findOnPath(named);
  return NAMES.map(findOnPath).find(Boolean);
}

/** Playwright's launch options for that browser, with its calls home switched off. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
