import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { foldersUpFrom, isRepository } from "./repository.ts";

/** The .gitignore files that hold in a folder, nearest first, each with the way from it to there. */
export type IgnoreFiles = readonly { readonly rules: Ignore; readonly way: string }[];

const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** As in git, the nearest file with a matching line decides. A folder's name ends in a slash. */
export function isIgnored(files: IgnoreFiles, name: string): boolean {
  for (const { rules, way } of files) {
    const { ignored, unignored } = rules.test(way + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** What holds in `folder`, given what holds in its parent. */
export function enter(outer: IgnoreFiles, folder: string): IgnoreFiles {
  const name = folder.slice(folder.lastIndexOf(sep) + 1);
  const inherited = (isRepository(folder) ? [] : outer).map(({ rules, way: above }) => {
    const way = `${above}${name}/`;
    if (!rules.ignores(way)) return { rules, way };
    // The user named the folder, or a nearer file let it in, so its contents start afresh.
    const letIn = `!/${way.replace(/[\\*?[]/g, "\\$&")}`;
    return { rules: ignore(OPTIONS).add(rules).add(letIn), way };
  });
  const path = join(folder, ".gitignore");
  if (!existsSync(path)) return inherited;
  return [{ rules: ignore(OPTIONS).add(readFileSync(path, "utf8")), way: "" }, ...inherited];
}

/** What holds in the parent of a folder. Outside a repository, nothing above the folder counts. */
export function ignoreFilesAbove(folder: string): IgnoreFiles {
  const above = [...foldersUpFrom(folder)].slice(1).reverse();
  return above[0] !== undefined && isRepository(above[0]) ? above.reduce(enter, []) : [];
}
