import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findOnPath } from "../chromium.js";
import { median, type Runs, sample } from "./figures.ts";

export const BIN = join(import.meta.dirname, "../../bin/kyaml-playground.js");

export interface Program {
  readonly name: string;
  readonly args: readonly string[];
  readonly input?: string;
}

export const ours = (...args: string[]): Program => ({
  name: process.execPath,
  args: [BIN, ...args],
});

interface Finished {
  readonly milliseconds: number;
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

function run({ name, args, input }: Program): Finished {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(name, args, {
    input,
    // With this set, Node reads certificates at every start, which would flatter us beside `node -e 0`.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    maxBuffer: Infinity,
    timeout: 30_000,
  });
  return {
    milliseconds: performance.now() - start,
    status,
    stdout: String(stdout),
    stderr: String(stderr),
  };
}

function timeOf(program: Program): number {
  const { milliseconds, status, stdout, stderr } = run(program);
  // A run that refuses its input is quick, and must not pass for a fast one.
  if (status !== 0 && (status !== 1 || stdout === "")) {
    throw new Error(`${program.name} ${program.args.join(" ")} failed: ${stderr.slice(0, 1000)}`);
  }
  return milliseconds;
}

/** The median time of each program, run in turns. One that is not on PATH has none. */
export async function timeInTurns(
  runs: Runs,
  programs: readonly Program[],
): Promise<(number | undefined)[]> {
  const isThere = programs.map(({ name }) => name === process.execPath || findOnPath(name));
  const rounds = await sample(runs, () =>
    programs.map((program, index) => (isThere[index] ? timeOf(program) : NaN)),
  );
  return programs.map((_, index) =>
    isThere[index] ? median(rounds.map((round) => round[index] ?? NaN)) : undefined,
  );
}

const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** Runs our command within a 1 GB heap, and also gives the most memory that it held. */
export function runConfined(args: readonly string[]): Finished & { peakBytes: number } {
  const node = ["--max-old-space-size=1024", "--import", REPORT_PEAK, BIN, ...args];
  // Linux starts a child's peak at the size of its parent, so a small shell stands in between.
  const finished = run(
    process.platform === "linux"
      ? { name: "sh", args: ["-c", 'timeout 25 "$@"; exit $?', "sh", process.execPath, ...node] }
      : { name: process.execPath, args: node },
  );
  return { ...finished, peakBytes: Number(/peak (\d+)\n$/.exec(finished.stderr)?.[1]) * 1024 };
}
