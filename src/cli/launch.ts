#!/usr/bin/env node
import { nodeComplaint } from "../../scripts/node-version.js";
import { loadChunk } from "./load-chunk.ts";

const complaint = nodeComplaint(process.versions.node);
if (complaint) {
  console.error(`kyaml-playground: ${complaint}`);
  process.exitCode = 2;
} else {
  void loadChunk<typeof import("./main.ts")>(__dirname, "main.js").main(process.argv.slice(2));
}
