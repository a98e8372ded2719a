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
import { fail, reasonOf } from "../output.ts";
import { encodeLike, type Source } from "./source.ts";

/** Replaces a file's text in one step, or reports why not and leaves it as it was. */
export function replaceText(source: Source, text: string): boolean {
  try {
    replaceBytes(realpathSync(source.path), source.bytes, encodeLike(source, text));
    return true;
  } catch (error) {
    fail(`cannot write ${source.path}: ${reasonOf(error)}`);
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
  const file = openSync(path, "wx", 0o600);
  try {
    writeFileSync(file, bytes);
    const { uid, gid } = fstatSync(file);
    // Only root may give a file away; anyone may hand it to a group that they are in.
    if (uid === 0 || (gid !== old.gid && process.getgroups?.().includes(old.gid))) {
      fchownSync(file, uid === 0 ? old.uid : uid, old.gid);
    }
    fchmodSync(file, old.mode & 0o7777);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
