import { version } from "../../package.json";
import { readArguments } from "./arguments.ts";
import type { Call } from "./calls.ts";
import { check } from "./check.ts";
import { decode } from "./decode.ts";
import { usesTerminal } from "./descriptors.ts";
import { CallError, EXIT, raiseExitStatus } from "./exit.ts";
import { fmt } from "./fmt.ts";
import { fail, print } from "./print.ts";
import { USAGE } from "./usage.ts";

async function run(call: Call): Promise<void> {
  switch (call.command) {
    case "help":
      return print(USAGE);
    case "version":
      return print(`${version}\n`);
    case "serve":
      return (await import("./serve.ts")).serve(call);
    case "check":
      return check(call);
    case "fmt":
      return fmt(call);
    case "decode":
      return decode(call);
  }
}

/** Carries out a call, and says whether the process has nothing more to serve or to print. */
export async function main(args: readonly string[]): Promise<boolean> {
  try {
    const call = readArguments(args);
    await run(call);
    if (call.command === "serve") return false;
  } catch (error) {
    if (error instanceof CallError) fail(error.message);
    else {
      // Left uncaught, a fault of ours would exit with 1 and pass for a finding.
      console.error(error);
      raiseExitStatus(EXIT.failed);
      return false;
    }
  }
  return !usesTerminal();
}
