// Runs the built command on samples, and saves the bytecode that V8 then has for its main chunk.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bytecodePathOf, chunks, loadChunk } from "../src/cli/load-chunk.ts";

const project = join(import.meta.dirname, "..");
const path = join(project, "bin/main.js");
const samples = ["src/learn/examples", "e2e/reference/fixtures/ground-truth/manifests"];

const { main } = loadChunk<typeof import("../src/cli/main.ts")>(
  join(project, "bin"),
  "main.js",
  createRequire(import.meta.url),
);
await main(["check", ...samples.map((folder) => join(project, folder))]);
const script = chunks.get(path)?.script;
if (script) writeFileSync(bytecodePathOf(path), script.createCachedData());
// The samples have findings, which is no failure of the build.
process.exitCode = 0;
