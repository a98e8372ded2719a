import { kindOf, opensYaml } from "./line-kinds.ts";
import { asYaml, dedent, indentOf, isBlank } from "./pieces.ts";

const HUNK_HEADER = /^@@ -[\d,]+ \+[\d,]+ @@/;
const FILE_HEADER = /^(?:---|\+\+\+) \S/;

const isBody = (line: string): boolean => /^(?:[ +\\-]|$)/.test(line) && !FILE_HEADER.test(line);

/** The runs of a diff's lines, from after each header. A selection may have none. */
function hunksOf(lines: readonly string[]): string[][] {
  const hasHeaders = lines.some((line) => HUNK_HEADER.test(line));
  const isBare =
    lines.some((line) => line.startsWith("+") && opensYaml(line.slice(1))) &&
    lines.every((line) => isBody(line) || FILE_HEADER.test(line) || kindOf(line) !== "yaml");
  if (!hasHeaders && !isBare) return [];
  const hunks: string[][] = [[]];
  for (const line of lines) {
    if (isBody(line)) hunks.at(-1)?.push(line);
    else hunks.push([]);
  }
  return hunks.filter((hunk) => hunk.some((line) => /^[+-]/.test(line)));
}

/** A hunk starts anywhere in a document, so each step out past its first line starts a new piece. */
function fragmentsOf(lines: readonly string[]): string[][] {
  const fragments: string[][] = [];
  let first: string | undefined;
  const isItem = (line: string): boolean => /^ *-(?: |$)/.test(line);
  for (const line of lines) {
    const counts = !isBlank(line) && !/^\s*#/.test(line);
    const depth = first === undefined ? 0 : indentOf(line) - indentOf(first);
    if (
      counts &&
      first !== undefined &&
      (depth < 0 || (depth === 0 && isItem(first) && !isItem(line)))
    ) {
      first = undefined;
      fragments.push([]);
    }
    if (fragments.length === 0) fragments.push([]);
    if (counts && !line.startsWith("---")) first ??= line;
    else if (counts) first = undefined;
    fragments.at(-1)?.push(line);
  }
  return fragments;
}

/** The YAML as it is after a diff: its added lines and those around them. */
export function afterDiff(lines: readonly string[]): string[] {
  return hunksOf(lines)
    .flatMap((hunk) =>
      fragmentsOf(dedent(hunk.filter((line) => !/^[\\-]/.test(line)).map((line) => line.slice(1)))),
    )
    .filter((fragment) => opensYaml(fragment.find((line) => !/^\s*(?:#|$)/.test(line)) ?? ""))
    .flatMap((fragment) => asYaml(dedent(fragment)) ?? []);
}
