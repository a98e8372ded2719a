import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  type FileContext,
  isNamedAsKustomization,
  isNamedAsPatch,
  referencesOf,
} from "../../core/index.ts";
import { type InputFile, readAll } from "./input.ts";
import { foldersUpFrom } from "./repository.ts";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/** A file that is listed in several ways counts as the last of these, which allows the least. */
const USES = [undefined, "resource", "values", "patch", "embedded"];

/** Kustomize reads only files in or below a kustomization's folder, unless told otherwise. */
function kustomizationsAbove(paths: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const path of paths) {
    for (const folder of foldersUpFrom(dirname(path))) {
      if (folders.has(folder)) break;
      folders.add(folder);
    }
  }
  return [...folders]
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .filter(existsSync);
}

/** Each file's context: its name, and how the kustomizations among and above the files list it. */
export async function contextsOf(
  files: readonly InputFile[],
): Promise<(file: InputFile) => FileContext> {
  const realPaths = files.flatMap(({ realPath }) => realPath ?? []);
  const known = new Set(realPaths);
  const above = kustomizationsAbove(realPaths).filter((path) => !known.has(path));
  const kustomizations = [
    ...files.filter(({ path }) => isNamedAsKustomization(path)),
    ...(await readAll(above.map((path) => ({ path, inFolder: true })))),
  ];
  const listings = new Map<string, FileContext>();
  for (const { path, text } of kustomizations) {
    for (const { path: listed, listedAs, target } of referencesOf(text)) {
      const place = resolve(realpathSync.native(dirname(path)), listed);
      if (!existsSync(place)) continue;
      const realPath = realpathSync.native(place);
      const earlier = listings.get(realPath);
      if (USES.indexOf(listedAs) < USES.indexOf(earlier?.listedAs)) continue;
      // A patch that serves several kinds has no one type.
      const isShared = earlier?.listedAs === listedAs && earlier.target?.kind !== target?.kind;
      listings.set(realPath, { listedAs, target: isShared ? { kind: "" } : target });
    }
  }
  const folders = new Set(kustomizations.map(({ path }) => realpathSync.native(dirname(path))));
  // Scaffolds come with patches that their kustomization lists only in a comment.
  const isSpare = (path: string): boolean =>
    isNamedAsPatch(path) && [dirname(path), dirname(dirname(path))].some((up) => folders.has(up));
  const withPatches = new Set(
    [...listings].flatMap(([path, { listedAs }]) => (listedAs === "patch" ? dirname(path) : [])),
  );
  // kubeadm takes a folder of patches with no list, and an overlay's may keep one that is off.
  const holdsPatches = (folder: string): boolean =>
    basename(folder) === "patches" || (withPatches.has(folder) && !folders.has(folder));
  const unlisted = (path: string): FileContext | undefined =>
    holdsPatches(dirname(path)) || isSpare(path) ? { listedAs: "patch" } : undefined;
  return ({ path, realPath }) =>
    realPath === undefined
      ? {}
      : { name: resolve(path), ...(listings.get(realPath) ?? unlisted(realPath)) };
}
