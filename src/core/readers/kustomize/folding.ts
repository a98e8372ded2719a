import type { ScalarNode } from "../../parse/tree.ts";

/** Text that go-yaml v3 writes in quotes, whatever its style was. */
const NEEDS_QUOTES = / \n| $|[^\t\n -~\xa0-\ud7ff\ue000-\ufffd]/;

/**
 * go-yaml v3's quirk: when it writes a `>` block again, a line at the margin gets an empty line
 * after it even where the next is indented, which then stays in the text. If the text starts with
 * an indent, no line gets one, and lines at the margin are joined.
 */
export function refolded(text: string): string {
  if (!text.includes("\n") || NEEDS_QUOTES.test(text)) return text;
  if (/^\n*[ \t]/.test(text))
    return text.replace(/^(\S.*)\n(?=(\n*)\S)/gm, (_, line, gap) => (gap ? line : `${line} `));
  return text.replace(/^\S.*\n(?=\n*[ \t]|\n+(?![^]))/gm, "$&\n");
}

/** go-yaml v3's quirk: it writes a block that starts with a tab in a way that it cannot read. */
export const isUnwritable = ({ style, text }: ScalarNode): boolean =>
  (style === "literal" || style === "folded") && text.startsWith("\t") && !NEEDS_QUOTES.test(text);
