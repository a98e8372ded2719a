import { hasLineOutsideText, splitLines } from "./line-shapes.ts";

export interface FencedBlock {
  /** In lower case; empty when none is named. */
  readonly language: string;
  readonly lines: string[];
}

/** Any quoting or indent, the fence, and the language. */
const FENCE = /^([ >]*)(`{3,}|~{3,}) *([\w+-]*)[^`~]*$/;

const fenceOn = (line: string): RegExpExecArray | null =>
  line.length < 200 ? FENCE.exec(line) : null;

/** The code blocks of Markdown text. Fences inside a YAML text value are part of that value. */
export function fencedBlocks(text: string): FencedBlock[] {
  const isFence = (line: string): boolean => fenceOn(line) !== null;
  if (!["```", "~~~"].some((mark) => hasLineOutsideText(text, mark, isFence))) return [];
  const lines = splitLines(text.trimEnd());
  // A selection that started inside a block holds only its closing fence.
  if (lines.findIndex(isFence) === lines.length - 1) {
    return [{ language: "", lines: lines.slice(0, -1) }];
  }
  const blocks: FencedBlock[] = [];
  let open: { margin: string; fence: string } | undefined;
  for (const line of lines) {
    const [, margin = "", fence = "", language = ""] = fenceOn(line) ?? [];
    if (open === undefined) {
      if (fence === "") continue;
      open = { margin, fence };
      blocks.push({ language: language.toLowerCase(), lines: [] });
    } else if (fence.startsWith(open.fence) && !language && margin.length <= open.margin.length) {
      open = undefined;
    } else {
      blocks.at(-1)?.lines.push(withoutMargin(line, open.margin));
    }
  }
  return blocks;
}

function withoutMargin(line: string, margin: string): string {
  let shared = 0;
  while (shared < margin.length && line[shared] === margin[shared]) shared++;
  return line.slice(shared);
}
