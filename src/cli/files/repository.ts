import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

export const isRepository = (folder: string): boolean => existsSync(join(folder, ".git"));

/** A real path and the folders above it, up to the top of its repository or else of the disk. */
export function* foldersUpFrom(folder: string): Generator<string> {
  yield folder;
  for (let at = folder; !isRepository(at) && dirname(at) !== at;) yield (at = dirname(at));
}
