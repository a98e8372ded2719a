import { compile } from "../functions/regex.ts";

const PART = /\\[^]|\*\*|\[!?[^\]]+\]|[^]/gu;

/** Whether a path fits a pattern of `*`, `**`, `?`, `[a-z]` and `{a,b}`, as Helm's globs have. */
export function globMatcher(pattern: string): (path: string) => boolean {
  let braces = 0;
  const source = pattern.replace(PART, (part) => {
    if (part === "**") return ".*";
    if (part === "*" || part === "?") return part === "*" ? "[^/]*" : "[^/]";
    if (part.length > 2 && part.startsWith("[")) return part.replace("[!", "[^");
    if (braces > 0 && part === ",") return "|";
    if (part === "{" || (braces > 0 && part === "}")) {
      braces += part === "{" ? 1 : -1;
      return part === "{" ? "(?:" : ")";
    }
    return part.replace(/^\\/, "").replace(/[^\w\x80-\uffff]/, "\\$&");
  });
  const regex = compile(`(?s)^${source}$`);
  return (path) => regex.test(path);
}
