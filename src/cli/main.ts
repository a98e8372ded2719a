import { version } from "../../package.json";
import { readArguments } from "./arguments.ts";
import type { Call } from "./calls.ts";
import { check } from "./check.ts";
import { decode } from "./decode.ts";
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

export async function main(args: readonly string[]): Promise<void> {
  try {
    await run(readArguments(args));
  } catch (error) {
    if (error instanceof CallError) fail(error.message);
    else {
      // Left uncaught, a fault of ours would exit with 1 and pass for a finding.
      console.error(error);
      raiseExitStatus(EXIT.failed);
    }
  }
}
