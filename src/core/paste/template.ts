import type { Span } from "../text/span.ts";
import { hasLineOutsideText, lineEndAt, valueOf } from "./line-shapes.ts";

/** Whether a hole stands where it breaks the YAML. Inside text it is data, as in an alert rule. */
function breaksYaml(line: string): boolean {
  const value = valueOf(line).slice(0, 500);
  const opensValue = /^(?:\[\s*)?\{[{%]/;
  const cutsQuotes = /^"[^"\\{]*\{\{[^"\\}]*"[^"]*"[^}]*\}\}/;
  return opensValue.test(value) || cutsQuotes.test(value);
}

/** Every `{{ }}` and `{% %}` of an unrendered template; none if the text is not one. */
export function templateHoles(text: string): Span[] {
  if (!["{{", "{%"].some((mark) => hasLineOutsideText(text, mark, breaksYaml))) return [];
  const holes: Span[] = [];
  let open: number | undefined;
  for (const { 0: mark, index } of text.matchAll(/\{[{%]|[}%]\}/g)) {
    if (mark.startsWith("{")) {
      if (open !== undefined) holes.push(unclosed(text, open, index));
      open = index;
    } else if (open !== undefined) {
      holes.push({ from: open, to: index + mark.length });
      open = undefined;
    }
  }
  if (open !== undefined) holes.push(unclosed(text, open, text.length));
  // Brackets that are never closed as a pair are a slip in flow style, not a template.
  return holes.some(({ to }) => /^[}%]\}$/.test(text.slice(to - 2, to))) ? holes : [];
}

const unclosed = (text: string, from: number, limit: number): Span => ({
  from,
  to: from + lineEndAt(text.slice(from, limit), 0),
});
