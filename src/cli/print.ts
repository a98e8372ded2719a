import { getSystemErrorMap } from "node:util";
import { terminalAt, write } from "./descriptors.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { inert, inertName } from "./report/inert.ts";

const [STANDARD_OUTPUT, STANDARD_ERROR] = [1, 2];

const broken = new Set<number>();
let showsProgress = false;

function clearProgress(): void {
  if (showsProgress) write(STANDARD_ERROR, "\r\u001b[K");
  showsProgress = false;
}

function printTo(descriptor: number, text: string): void {
  try {
    clearProgress();
    if (text !== "" && !broken.has(descriptor)) write(descriptor, text);
  } catch (error) {
    broken.add(descriptor);
    // A closed pipe ends the output but not the work, so that the exit status stays true.
    if (descriptor === STANDARD_ERROR || (error as NodeJS.ErrnoException).code === "EPIPE") return;
    fail(`cannot write to standard output: ${reasonOf(error)}`);
  }
}

export const print = (text: string): void => printTo(STANDARD_OUTPUT, text);

export const printAside = (text: string): void => printTo(STANDARD_ERROR, text);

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

const isCapable = (descriptor: number): boolean =>
  terminalAt(descriptor) !== undefined && process.env.TERM !== "dumb";

export const hasColour = ({ fd }: { readonly fd: number }): boolean =>
  isCapable(fd) && !process.env.NO_COLOR;

export const printsInColour = (): boolean => hasColour({ fd: STANDARD_OUTPUT });

/** Reports how far a long run is: in place on a terminal, and now and then in a log. */
export function startProgress(total: number): (done: number) => void {
  let shownAt = Date.now() + 400;
  return (done) => {
    if (done === total) return clearProgress();
    if (Date.now() < shownAt + 100) return;
    const inPlace = isCapable(STANDARD_ERROR);
    if (!inPlace && Date.now() < shownAt + 10_000) return;
    shownAt = Date.now();
    printAside(`${done} of ${total} files…${inPlace ? "" : "\n"}`);
    showsProgress = inPlace;
  };
}
