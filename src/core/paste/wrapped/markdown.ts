import { commonPrefixLength } from "../../text/common-ends.ts";
import { opensYaml } from "./line-kinds.ts";
import { isBlank } from "./pieces.ts";

export interface FencedBlock {
  /** In lower case; empty when none is named. */
  readonly language: string;
  readonly lines: string[];
}

/** Any quoting or indent, the fence, and the language. */
const FENCE = /^([ >]*)(`{3,}|~{3,}) *([\w+-]*)[^`~]*$/;

const fenceOn = (line: string): RegExpExecArray | null =>
  line.length < 200 ? FENCE.exec(line) : null;

export const hasFence = (line: string): boolean =>
  fenceOn(line) !== null || line.startsWith("```") || line.trimEnd().endsWith("```");

/** Chat tools put the fences on the first and the last line of the code itself. */
function withFencesApart(lines: readonly string[]): string[] {
  let isOpen = false;
  const last = lines.findLastIndex((line) => !isBlank(line));
  return lines.flatMap((line, index) => {
    const [, fence, code = ""] = /^(```(?:k?ya?ml )?) *([^`].*)$/.exec(line) ?? [];
    const parts = fence && !isOpen && opensYaml(code) ? [fence, code] : [line];
    if (fenceOn(parts[0] ?? "")?.[1] === "") isOpen = !isOpen;
    const end = parts.at(-1)?.trimEnd() ?? "";
    const endsHere = index === last || (isOpen && !/^\s/.test(lines[index + 1] ?? ""));
    if (!endsHere || fenceOn(end) || !/[^`]```$/.test(end.slice(-4))) return parts;
    isOpen = false;
    return [...parts.slice(0, -1), end.slice(0, -3), "```"];
  });
}

/** The code blocks of Markdown text. A fence that is indented more than its block's is code. */
export function fencedBlocks(pasted: readonly string[]): FencedBlock[] {
  const lines = withFencesApart(pasted);
  const fences = [...lines.keys()].filter((index) => fenceOn(lines[index] ?? ""));
  const [first = 0] = fences;
  // A selection that started inside a block holds its closing fence first.
  const before = lines.slice(0, first).filter((line) => !isBlank(line));
  const startsInside =
    fences.length % 2 === 1 &&
    !fenceOn(lines[first] ?? "")?.[3] &&
    before.length > 0 &&
    !opensYaml(lines[first + 1] ?? "");
  const blocks: FencedBlock[] = startsInside ? [{ language: "", lines: [] }] : [];
  let open = startsInside ? { margin: "", fence: "" } : undefined;
  for (const line of lines) {
    const [, margin = "", fence = "", language = ""] = fenceOn(line) ?? [];
    if (open === undefined) {
      if (fence === "") continue;
      open = { margin, fence };
      blocks.push({ language: language.toLowerCase(), lines: [] });
    } else if (
      fence &&
      fence.startsWith(open.fence) &&
      !language &&
      margin.length <= open.margin.length
    ) {
      open = undefined;
    } else {
      blocks.at(-1)?.lines.push(line.slice(commonPrefixLength(line, open.margin)));
    }
  }
  return blocks;
}
