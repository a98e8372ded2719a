import { isAbsolute, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";

const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/**
 * Whether a path, or a folder that it lies in, matches a glob. A glob counts from the working
 * folder and from the folder being walked; one that is a bare name matches at any depth.
 */
export function excluder(globs: readonly string[]): (path: string, top?: string) => boolean {
  const patterns = globs.flatMap((given) => {
    const glob = withSlashes(given).replace(/(?<=.)\/+$/, "");
    const anchored = glob.includes("/") ? glob : `**/${glob}`;
    return [anchored, `${anchored}/**`];
  });
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  const matchesAbsolute = picomatch(
    patterns.filter((pattern) => isAbsolute(pattern)),
    { dot: true, nonegate: true },
  );
  return (path, top = ".") =>
    [".", top].some((base) => matches(withSlashes(relative(base, path)))) ||
    matchesAbsolute(withSlashes(resolve(path)));
}
