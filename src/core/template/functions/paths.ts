import { fixed, type Functions } from "../language/function.ts";
import { mapString } from "./strings.ts";

/** Go's `path.Clean`. */
export function cleanPath(path: string): string {
  const isRooted = path.startsWith("/");
  const kept: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== "" && part !== "." && !(part === ".." && isRooted)) kept.push(part);
  }
  return (isRooted ? "/" : "") + kept.join("/") || ".";
}

export const baseName = (path: string): string =>
  path.split("/").findLast(Boolean) ?? (path ? "/" : ".");

export const PATH_FUNCTIONS: Functions = {
  base: mapString(baseName),
  clean: mapString(cleanPath),
  dir: mapString((path) => cleanPath(path.slice(0, path.lastIndexOf("/") + 1))),
  ext: mapString((path) => /\.[^./]*$/.exec(path)?.[0] ?? ""),
  isAbs: fixed(["string"], (path) => path.startsWith("/")),
};
