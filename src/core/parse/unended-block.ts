import { isLineBreak, lineStartAt } from "../text/line-breaks.ts";
import type { ParsedDocument, ScalarNode } from "./tree.ts";

/**
 * The `|` or `>` block whose last line break is not in the text. kubectl ends the last line before
 * it parses, and so does our parser; a tool that does not gets this value without that break.
 */
export function unendedBlock({ root, text }: ParsedDocument): ScalarNode | undefined {
  if (isLineBreak(text.at(-1))) return undefined;
  let last = root;
  while (last?.kind === "map" || last?.kind === "list")
    last = last.kind === "map" ? last.pairs.at(-1)?.value : last.items.at(-1);
  if (last?.kind !== "scalar" || (last.style !== "literal" && last.style !== "folded"))
    return undefined;
  if (!last.text.endsWith("\n") || last.to < text.trimEnd().length) return undefined;
  const hasText = text.slice(lineStartAt(text, text.length)).trim() !== "";
  const keepsBlankLines = /^.\d?\+/.test(text.slice(last.from, last.from + 3));
  return hasText || keepsBlankLines || /\n[ \t]+\n$/.test(last.text) ? last : undefined;
}
