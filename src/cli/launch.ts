#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { nodeComplaint } from "../../scripts/node-version.js";
import { loadChunk } from "./load-chunk.ts";

const complaint = nodeComplaint(process.versions.node);
if (complaint) {
  console.error(`kyaml-playground: ${complaint}`);
  process.exitCode = 2;
} else {
  const { main } = loadChunk<typeof import("./main.ts")>(__dirname, "main.js", require);
  // A run is too short to repay inlining or pretenuring. V8 takes bytecode only under the flags
  // that it was made with, so these are set once it is loaded.
  setFlagsFromString("--no-turbo-inlining --no-allocation-site-pretenuring");
  // Left to end by itself, the process would wait for the optimiser to finish its work.
  void main(process.argv.slice(2)).then((isDone) => isDone && process.exit());
}
