import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { STANDARD_INPUT } from "../arguments.ts";
import { fail, reasonOf } from "../output.ts";

export interface FoundFile {
  readonly path: string;
  /** It was met in a folder, not asked for, and so may be any kind of YAML. */
  readonly inFolder: boolean;
}

export interface Found {
  readonly files: readonly FoundFile[];
  /** How many YAML files lie in node_modules folders. */
  readonly inPackages: number;
}

export const isYamlName = (path: string): boolean => /\.(?:k?yaml|yml)$/i.test(path);
export const isJsonName = (path: string): boolean => /\.json$/i.test(path);

/** Runs one step on a path. A failure is reported and does not stop the other paths. */
function attempt(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    fail(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** Every file that the paths lead to, once each, in the order given and then by name. */
export async function findFiles(paths: readonly string[]): Promise<Found> {
  const files = new Map<string, FoundFile>();
  const folders = new Set<string>();
  let inPackages = 0;

  function add(identity: string, file: FoundFile): void {
    if (!file.inFolder || !files.has(identity)) files.set(identity, file);
  }

  function walk(folder: string): void {
    const real = realpathSync.native(folder);
    if (folders.has(real)) return;
    folders.add(real);
    const entries = readdirSync(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      const isWanted = isYamlName(path) || isJsonName(path);
      attempt(path, () => {
        const isLink = entry.isSymbolicLink() && (isWanted || existsSync(path));
        const kind = isLink ? statSync(path) : entry;
        if (kind.isDirectory()) {
          if (entry.name === "node_modules") inPackages += countYaml(path);
          else if (entry.name !== ".git") walk(path);
        } else if (isWanted && kind.isFile()) {
          add(isLink ? realpathSync.native(path) : join(real, entry.name), {
            path,
            inFolder: true,
          });
        }
      });
    }
  }

  for (const given of paths) {
    if (given === STANDARD_INPUT) {
      add(given, { path: given, inFolder: false });
      continue;
    }
    for (const path of await expand(given)) {
      attempt(path, () => {
        const kind = statSync(path);
        if (kind.isDirectory()) walk(path);
        else add(kind.isFile() ? realpathSync.native(path) : path, { path, inFolder: false });
      });
    }
  }
  return { files: [...files.values()], inPackages };
}

function countYaml(folder: string): number {
  let count = 0;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) count += countYaml(join(folder, entry.name));
    else if (isYamlName(entry.name)) count++;
  }
  return count;
}

/** Expands a glob that the shell left alone, because it was quoted or the shell is Windows'. */
async function expand(given: string): Promise<string[]> {
  if (!/[*?[{]/.test(given) || existsSync(given)) return [given];
  const { glob } = await import("tinyglobby");
  const matches = await glob(given.replaceAll(sep, "/"), {
    absolute: isAbsolute(given),
    expandDirectories: false,
    // `**` already reaches every file below, and would match each folder on the way too.
    onlyFiles: given.includes("**"),
    ignore: given.includes("node_modules") ? [] : ["**/node_modules/**"],
  });
  if (matches.length === 0) fail(`no file matches ${given}`);
  return matches.sort();
}
