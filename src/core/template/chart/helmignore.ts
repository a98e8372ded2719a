import { splitLines } from "../../text/index.ts";
import { baseName } from "../functions/paths.ts";
import { globMatcher } from "./glob.ts";

const ALWAYS_IGNORED = "templates/.?*";

/** Whether Helm leaves out a file or a folder, by its path from the chart and its .helmignore. */
export function helmIgnore(text: string): (path: string, isFolder: boolean) => boolean {
  const rules = [...splitLines(text), ALWAYS_IGNORED]
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const pattern = line.replace(/^!/, "").replace(/\/$/, "");
      const matches = globMatcher(pattern.replace(/^\//, "").replace(/[{}]/g, "\\$&"));
      return {
        isNegated: line.startsWith("!"),
        needsFolder: line.endsWith("/"),
        matches: pattern.includes("/") ? matches : (path: string) => matches(baseName(path)),
      };
    });
  // Helm's quirk: a rule with `!` takes nothing back, and leaves out all that it does not match.
  return (path, isFolder) =>
    rules.some(
      ({ isNegated, needsFolder, matches }) =>
        ((isFolder || !needsFolder) && matches(path)) !== isNegated,
    );
}
