import { getSystemErrorMap } from "node:util";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { inert, inertName } from "./report/inert.ts";

let showsProgress = false;

function write(stream: NodeJS.WriteStream, text: string): void {
  if (showsProgress) process.stderr.write("\r\u001b[K");
  showsProgress = false;
  if (text !== "" && stream.writable) stream.write(text);
}

export const print = (text: string): void => write(process.stdout, text);

export const printAside = (text: string): void => write(process.stderr, text);

/** One line on standard error. It may hold the user's text. */
export const tell = (line: string): void => printAside(`${inert(line)}\n`);

export const tellAbout = (file: string, line: string): void =>
  printAside(`${inertName(file)}: ${inert(line)}\n`);

export function fail(line: string): void {
  tell(`kyaml-playground: ${line}`);
  raiseExitStatus(EXIT.failed);
}

/** "no such file or directory", without Node's code, call and path. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A closed pipe ends the output but not the work, so that the exit status stays true. */
export function guardOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(`cannot write to standard output: ${reasonOf(error)}`);
  });
}

export const hasColour = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Reports how far a long run is: in place on a terminal, and now and then in a log. */
export function startProgress(total: number): (done: number) => void {
  const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
  let due = performance.now() + (inPlace ? 500 : 10_000);
  return (done) => {
    if (done === total) return printAside("");
    if (performance.now() < due) return;
    due = performance.now() + (inPlace ? 100 : 10_000);
    printAside(`${done} of ${total} files…${inPlace ? "" : "\n"}`);
    showsProgress = inPlace;
  };
}
