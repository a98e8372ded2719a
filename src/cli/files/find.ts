import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { fail } from "../print.ts";
import { attempt } from "./attempt.ts";
import { STANDARD_INPUT } from "./names.ts";
import type { PassedOver } from "./passed-over.ts";

export interface FoundFile {
  readonly path: string;
  /** With symlinks resolved. Standard input and pipes have none. */
  readonly realPath?: string;
  /** It was met in a folder, not asked for, and so may be any kind of YAML. */
  readonly inFolder: boolean;
}

/** Every file that the paths lead to, once each, in the order given and then by name. */
export async function findFiles(
  paths: readonly string[],
  exclude: readonly string[],
  passedOver: PassedOver,
): Promise<FoundFile[]> {
  const files = new Map<string, FoundFile>();
  const excludes = exclude.length > 0 && (await import("./exclude.ts")).excluder(exclude);

  function add(file: FoundFile): void {
    const identity = file.realPath ?? file.path;
    if (!file.inFolder || !files.has(identity)) files.set(identity, file);
  }

  function addNamed(path: string): void {
    const realPath = statSync(path).isFile() ? realpathSync.native(path) : undefined;
    add({ path, realPath, inFolder: false });
  }

  async function addFolder(top: string): Promise<void> {
    const { walkFolder } = await import("./walk.ts");
    attempt(top, () =>
      walkFolder(top, {
        isExcluded: (path) => excludes && excludes(path, top),
        passedOver,
        found: (path, realPath) => add({ path, realPath, inFolder: true }),
      }),
    );
  }

  for (const given of paths) {
    for (const path of await expand(given)) {
      if (path === STANDARD_INPUT) add({ path, inFolder: false });
      else if (existsSync(path) && statSync(path).isDirectory()) await addFolder(path);
      else if (excludes && excludes(path)) passedOver.add(path, "excluded");
      else attempt(path, () => addNamed(path));
    }
  }
  return [...files.values()];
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
    followSymbolicLinks: !given.includes("**"),
    ignore: given.includes("node_modules") ? [] : ["**/node_modules/**"],
  });
  if (matches.length === 0) fail(`no file matches ${given}`);
  return matches.sort();
}
