#!/usr/bin/env node
import { version } from "../../package.json";
import { nodeComplaint } from "../../scripts/node-version.js";
import { readArguments } from "./arguments.ts";
import type { Call } from "./calls.ts";
import { CallError, EXIT, raiseExitStatus } from "./exit.ts";
import { fail, print } from "./print.ts";
import { USAGE } from "./usage.ts";

/** Each command is loaded only when it is called, which keeps start-up short. */
async function run(call: Call): Promise<void> {
  switch (call.command) {
    case "help":
      return print(USAGE);
    case "version":
      return print(`${version}\n`);
    case "serve":
      return (await import("./serve.ts")).serve(call);
    case "check":
      return (await import("./check.ts")).check(call);
    case "fmt":
      return (await import("./fmt.ts")).fmt(call);
    case "decode":
      return (await import("./decode.ts")).decode(call);
  }
}

try {
  const complaint = nodeComplaint(process.versions.node);
  if (complaint) throw new CallError(complaint);
  await run(readArguments(process.argv.slice(2)));
} catch (error) {
  if (error instanceof CallError) fail(error.message);
  else {
    // Left uncaught, a fault of ours would exit with 1 and pass for a finding.
    console.error(error);
    raiseExitStatus(EXIT.failed);
  }
}
