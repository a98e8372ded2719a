import type { Span } from "../text/span.ts";

/** The parts of a `|` or `>` scalar, as go-yaml measures them. */
export interface BlockText {
  readonly folded: boolean;
  readonly chomping: "+" | "-" | "";
  readonly comment: Span | undefined;
  /** Where the header's line should end. */
  readonly headerEnd: number;
  readonly indent: number;
  /** Whole lines, with the empty ones at the end. */
  readonly body: Span;
  /** The end of the last line that adds to the value, or of the header. */
  readonly to: number;
  /** The first character after the body that is not a space. */
  readonly reach: number;
}

const HEADER = /([|>](?:[+-][1-9]?|[1-9][+-]?)?)[ \t]*(#.*)?/y;

export function measureBlockText(text: string, from: number, parentIndent: number): BlockText {
  HEADER.lastIndex = from;
  const [line = "", header = "", comment] = HEADER.exec(text) ?? [];
  const headerEnd = from + line.length;
  const chomping = header.includes("+") ? "+" : header.includes("-") ? "-" : "";
  const stated = Number(/\d/.exec(header)?.[0] ?? 0);
  const indent = stated
    ? Math.max(parentIndent, 0) + stated
    : Math.max(leadingIndent(text, headerEnd + 1), parentIndent + 1, 1);

  let to = from + header.length;
  let lineStart = headerEnd + 1;
  let reach = skipSpaces(text, lineStart);
  while (reach < text.length && (reach - lineStart >= indent || text[reach] === "\n")) {
    const lineEnd = text.indexOf("\n", reach);
    if (lineEnd - lineStart > indent || chomping === "+") to = lineEnd;
    lineStart = lineEnd + 1;
    reach = skipSpaces(text, lineStart);
  }
  return {
    folded: header.startsWith(">"),
    chomping,
    comment: comment ? { from: headerEnd - comment.length, to: headerEnd } : undefined,
    headerEnd,
    indent,
    body: { from: headerEnd + 1, to: lineStart },
    to,
    reach,
  };
}

function skipSpaces(text: string, from: number): number {
  let offset = from;
  while (text[offset] === " ") offset++;
  return offset;
}

/** go-yaml's quirk: spaces on the empty lines before the first line of text count as its indent. */
function leadingIndent(text: string, from: number): number {
  let deepest = 0;
  for (let lineStart = from; ;) {
    const end = skipSpaces(text, lineStart);
    deepest = Math.max(deepest, end - lineStart);
    if (text[end] !== "\n") return deepest;
    lineStart = end + 1;
  }
}

const FOLDING_BREAK = /^(?![ \t])(.+)\n([\n\u2028\u2029]*)(?![ \t])(?=.)/gm;

export function blockTextValue(content: string, block: BlockText): string {
  const lines = content
    .slice(block.body.from, block.body.to)
    .replace(new RegExp(`^ {1,${block.indent}}`, "gm"), "");
  let end = lines.length;
  while (end > 0 && "\n\u2028\u2029".includes(lines.charAt(end - 1))) end--;
  const keepsOneBreak = block.chomping === "" && end > 0;
  const kept = block.chomping === "+" ? lines : lines.slice(0, keepsOneBreak ? end + 1 : end);
  if (!block.folded) return kept;
  return kept.replace(FOLDING_BREAK, (_, line: string, empty: string) => line + (empty || " "));
}
