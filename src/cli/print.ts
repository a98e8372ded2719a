import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { inert, inertName } from "./report/inert.ts";

const STANDARD_OUTPUT = 1;

let showsProgress = false;
let writeOut: ((text: string) => void) | undefined;

function stopPrinting(error: NodeJS.ErrnoException): void {
  writeOut = () => {};
  // A closed pipe ends the output but not the work, so that the exit status stays true.
  if (error.code !== "EPIPE") fail(`cannot write to standard output: ${reasonOf(error)}`);
}

function openStandardOutput(): (text: string) => void {
  // Node's stream for a file writes once, and does not notice a short write. This call does.
  if (fstatSync(STANDARD_OUTPUT).isFile()) return (text) => writeFileSync(STANDARD_OUTPUT, text);
  process.stdout.on("error", stopPrinting);
  return (text) => process.stdout.writable && process.stdout.write(text);
}

function clearProgress(): void {
  if (showsProgress) process.stderr.write("\r\u001b[K");
  showsProgress = false;
}

export function print(text: string): void {
  clearProgress();
  try {
    if (text !== "") (writeOut ??= openStandardOutput())(text);
  } catch (error) {
    stopPrinting(error as NodeJS.ErrnoException);
  }
}

export function printAside(text: string): void {
  clearProgress();
  if (text === "") return;
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  if (process.stderr.writable) process.stderr.write(text);
}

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

export const hasColour = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Reports how far a long run is: in place on a terminal, and now and then in a log. */
export function startProgress(total: number): (done: number) => void {
  let shownAt = Date.now() + 400;
  return (done) => {
    if (done === total) return clearProgress();
    if (Date.now() < shownAt + 100) return;
    const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
    if (!inPlace && Date.now() < shownAt + 10_000) return;
    shownAt = Date.now();
    printAside(`${done} of ${total} files…${inPlace ? "" : "\n"}`);
    showsProgress = inPlace;
  };
}
