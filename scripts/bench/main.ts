// npm run bench -- [--only SECTION,...] [FILE...]
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Bench } from "./bench.ts";
import { readInput, usualInputs } from "./inputs.ts";
import { command } from "./sections/command.ts";
import { edit } from "./sections/edit.ts";
import { firstVisit } from "./sections/first-visit.ts";
import { growth } from "./sections/growth.ts";
import { keyPress } from "./sections/key-press.ts";
import { paste } from "./sections/paste.ts";
import { template } from "./sections/template.ts";
import { startSite } from "./site.ts";

const SECTIONS = new Map<string, (bench: Bench) => Promise<void>>([
  ["paste", paste],
  ["edit", edit],
  ["command", command],
  ["key-press", keyPress],
  ["first-visit", firstVisit],
  ["template", template],
  ["growth", growth],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" } },
});
const names = values.only?.split(",") ?? [...SECTIONS.keys()];
if (!names.every((name) => SECTIONS.has(name))) {
  console.error(`--only takes some of: ${[...SECTIONS.keys()].join(",")}`);
  process.exit(2);
}

const extra = positionals.map(readInput);
const scratch = mkdtempSync(join(tmpdir(), "kyaml-bench-"));
const site = await startSite();
try {
  const usual = usualInputs(scratch);
  const inputs = [
    ...usual,
    ...extra.filter(({ text }) => !usual.some((input) => input.text === text)),
  ];
  const machine = `${cpus().length} × ${cpus()[0]?.model}`;
  console.log(`${machine}; Node ${process.versions.node}; Chromium ${site.browser.version()}\n`);
  for (const name of names) {
    await SECTIONS.get(name)?.({ inputs, scratch, site }).catch((error: unknown) => {
      console.error(`${name} could not be measured:`, error);
      process.exitCode = 1;
    });
    console.error(`(${name} done at ${Math.round(performance.now() / 1000)} s)\n`);
  }
} finally {
  await site.stop();
  rmSync(scratch, { recursive: true });
}
