import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { attempt } from "./attempt.ts";
import { enter, type IgnoreFiles, ignoreFilesAbove, isIgnored } from "./gitignore.ts";
import { isReadableName } from "./names.ts";
import type { PassedOver, Reason } from "./passed-over.ts";

export interface Walk {
  readonly isExcluded: (path: string) => boolean;
  readonly passedOver: PassedOver;
  readonly found: (path: string, realPath: string) => void;
}

function reasonToLeaveFolder(entry: Dirent): Reason | undefined {
  if (entry.name.startsWith(".")) return "hidden";
  if (entry.name === "node_modules") return "packages";
  return entry.isSymbolicLink() ? "symlink" : undefined;
}

/** Finds the YAML and JSON files in and below a folder, by name, without leaving it. */
export function walkFolder(top: string, { isExcluded, passedOver, found }: Walk): void {
  const realTop = realpathSync.native(top);

  function meet(entry: Dirent, path: string, real: string, ignoreFiles: IgnoreFiles): void {
    const isLink = entry.isSymbolicLink();
    const isFolder = isLink ? leadsToFolder(path) : entry.isDirectory();
    if (isFolder ? entry.name === ".git" : !isReadableName(entry.name)) return;
    const reason = isExcluded(path)
      ? "excluded"
      : isIgnored(ignoreFiles, entry.name + (entry.isDirectory() ? "/" : ""))
        ? "ignored"
        : isFolder && reasonToLeaveFolder(entry);
    if (reason) return passedOver.add(isFolder ? path + sep : path, reason);
    if (isFolder) return walk(path, real, ignoreFiles);
    if (!(isLink ? statSync(path) : entry).isFile()) return;
    const target = isLink ? realpathSync.native(path) : real;
    if (target.startsWith(join(realTop, sep))) found(path, target);
    else passedOver.add(path, "symlink");
  }

  function walk(folder: string, real: string, outer: IgnoreFiles): void {
    const ignoreFiles = enter(outer, real);
    const entries = readdirSync(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      attempt(path, () => meet(entry, path, join(real, entry.name), ignoreFiles));
    }
  }

  walk(top, realTop, ignoreFilesAbove(realTop));
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    // A dangling or circular link matters only if it is named as a file to read.
    return false;
  }
}
