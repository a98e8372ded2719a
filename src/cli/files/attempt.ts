import { fail, reasonOf } from "../print.ts";

/** Runs one step on a path. A failure is reported and does not stop the other paths. */
export function attempt(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    fail(`cannot read ${path}: ${reasonOf(error)}`);
  }
}
