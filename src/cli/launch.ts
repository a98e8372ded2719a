#!/usr/bin/env node
import { nodeComplaint } from "../../scripts/node-version.js";
import { loadChunk } from "./load-chunk.ts";

const complaint = nodeComplaint(process.versions.node);
if (complaint) {
  console.error(`kyaml-playground: ${complaint}`);
  process.exitCode = 2;
} else {
  const { main } = loadChunk<typeof import("./main.ts")>(__dirname, "main.js", require);
  // Left to end by itself, the process would wait for the optimiser to finish its work.
  void main(process.argv.slice(2)).then((isDone) => isDone && process.exit());
}
