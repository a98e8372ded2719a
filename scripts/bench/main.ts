// npm run bench -- [--only SECTION,...] [--scale N] [FILE...]
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Bench } from "./bench.ts";
import { generatedInputs, readInput } from "./inputs.ts";
import { check } from "./sections/check.ts";
import { editing } from "./sections/editing.ts";
import { firstVisit } from "./sections/first-visit.ts";
import { limits } from "./sections/limits.ts";
import { memory } from "./sections/memory.ts";
import { oddShapes } from "./sections/odd-shapes.ts";
import { smoothness } from "./sections/smoothness.ts";
import { startSite } from "./site.ts";

const SECTIONS = new Map<string, (bench: Bench) => Promise<void>>([
  ["editing", editing],
  ["smoothness", smoothness],
  ["first-visit", firstVisit],
  ["check", check],
  ["memory", memory],
  ["limits", limits],
  ["shapes", oddShapes],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, scale: { type: "string", default: "1" } },
});
const names = values.only?.split(",") ?? [...SECTIONS.keys()];
if (!names.every((name) => SECTIONS.has(name))) {
  console.error(`--only takes some of: ${[...SECTIONS.keys()].join(",")}`);
  process.exit(2);
}

const given = positionals.map(readInput);
const scratch = mkdtempSync(join(tmpdir(), "kyaml-bench-"));
const site = await startSite();
try {
  const inputs = given.length > 0 ? given : generatedInputs(scratch);
  const machine = `${cpus().length} × ${cpus()[0]?.model}`;
  console.log(`${machine}; Node ${process.versions.node}; Chromium ${site.browser.version()}\n`);
  for (const name of names) {
    await SECTIONS.get(name)?.({ inputs, scratch, site, scale: Number(values.scale) });
    console.error(`(${name} done at ${Math.round(performance.now() / 1000)} s)\n`);
  }
} finally {
  await site.stop();
  rmSync(scratch, { recursive: true });
}
