import { spawn } from "node:child_process";

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>;
}

export const missingTool = (tool: string): Error =>
  new Error(`Cannot run ${tool}. Put it on PATH; docs/readers.md says where to get it.`);

/** Runs a tool from PATH to its end. A tool that exits with an error is an answer, not a failure. */
export function run(tool: string, args: readonly string[], options: RunOptions = {}): Promise<Run> {
  return new Promise((resolve, reject) => {
    const child = spawn(tool, args, { cwd: options.cwd, env: { ...process.env, ...options.env } });
    let stdout = "";
    let stderr = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
    child.on("error", () => reject(missingTool(tool)));
    child.on("close", (status) => resolve({ status, stdout, stderr }));
    // A tool may stop reading at its first error.
    child.stdin.on("error", () => undefined).end(options.input);
  });
}

/** The output of a run that has to succeed. */
export async function outputOf(running: Promise<Run>): Promise<string> {
  const { status, stdout, stderr } = await running;
  if (status !== 0) throw new Error(stderr);
  return stdout;
}
