import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findOnPath } from "../chromium.js";
import { median, type Runs, sample } from "./figures.ts";

export const BIN = join(import.meta.dirname, "../../bin/kyaml-playground.js");

export interface Finished {
  readonly milliseconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end. A status of 1 is a verdict on the input; any higher is a failure. */
function timed(program: string, args: readonly string[], input?: string): Finished {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { input, maxBuffer: Infinity });
  const milliseconds = performance.now() - start;
  if (status !== 0 && status !== 1)
    throw new Error(`${program} ${args.join(" ")} failed: ${String(stderr)}`);
  return { milliseconds, stdout: String(stdout), stderr: String(stderr) };
}

const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

export const runOurs = (args: readonly string[]): Finished =>
  timed(process.execPath, [BIN, ...args]);

/** Runs our command within a 1 GB heap, and also gives the most memory that it held. */
export function runOursConfined(args: readonly string[]): Finished & { peakBytes: number } {
  const node = ["--max-old-space-size=1024", "--import", REPORT_PEAK, BIN, ...args];
  // Linux starts a child's peak at the size of its parent, so a small shell stands in between.
  const finished =
    process.platform === "linux"
      ? timed("sh", ["-c", '"$@"; exit $?', "sh", process.execPath, ...node])
      : timed(process.execPath, node);
  return { ...finished, peakBytes: Number(/peak (\d+)\n$/.exec(finished.stderr)?.[1]) * 1024 };
}

export const NOT_FOUND = "skipped: not on PATH";

/** The median time of a tool, or nothing if it is not on PATH. */
export async function timePeer(
  runs: Runs,
  tool: string,
  args: readonly string[],
  input?: string,
): Promise<number | undefined> {
  const program = findOnPath(tool);
  if (!program) return undefined;
  const results = await sample(runs, () => timed(program, args, input));
  // A tool that refuses its flags is quick, and must not pass for a fast peer.
  const idle = results.find(({ stdout, stderr }) => stdout === "" && stderr !== "");
  if (idle) throw new Error(`${tool} did no work: ${idle.stderr}`);
  return median(results.map(({ milliseconds }) => milliseconds));
}
