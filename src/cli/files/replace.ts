import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fail, reasonOf } from "../print.ts";
import { encodeLike, type InputFile } from "./input.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A listener runs only between files, so no signal can end the process while a draft exists. */
function deferSignals(): void {
  for (const signal of SIGNALS) {
    if (process.listenerCount(signal) > 0) continue;
    process.once(signal, () => process.kill(process.pid, signal));
  }
}

/** Replaces a file's text in one step, or reports why not and leaves it as it was. */
export function replaceText(file: InputFile, text: string): boolean {
  deferSignals();
  try {
    replaceBytes(realpathSync(file.path), file.bytes, encodeLike(file, text));
    return true;
  } catch (error) {
    fail(`cannot write ${file.path}: ${reasonOf(error)}`);
    return false;
  }
}

function replaceBytes(path: string, expected: Buffer, bytes: Buffer): void {
  const old = statSync(path);
  if (!old.isFile()) throw new Error("it is not a regular file");
  // A rename needs only the folder's permission, and would overrule a read-only file.
  accessSync(path, constants.W_OK);
  const draft = join(dirname(path), `.kyaml-playground-${crypto.randomUUID()}.tmp`);
  try {
    writeLike(old, draft, bytes);
    if (!readFileSync(path).equals(expected)) throw new Error("it has changed since it was read");
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeLike(old: Stats, path: string, bytes: Buffer): void {
  const draft = openSync(path, "wx", 0o600);
  try {
    writeFileSync(draft, bytes);
    const { uid, gid } = fstatSync(draft);
    // Only root may give a file away; anyone may hand it to a group that they are in.
    if (uid === 0 || (gid !== old.gid && process.getgroups?.().includes(old.gid))) {
      fchownSync(draft, uid === 0 ? old.uid : uid, old.gid);
    }
    fchmodSync(draft, old.mode & 0o7777);
    fsyncSync(draft);
  } finally {
    closeSync(draft);
  }
}
