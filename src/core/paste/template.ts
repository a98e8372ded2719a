import type { Span } from "../text/span.ts";
import { hasLineOutsideText, lineEndAt, valueOf } from "./line-shapes.ts";
import type { PasteHelp } from "./types.ts";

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

export function templateHelp(text: string): PasteHelp | undefined {
  const holes = templateHoles(text);
  if (holes.length === 0) return undefined;
  const count = holes.length === 1 ? "one {{ }} hole" : `${holes.length} {{ }} holes`;
  return {
    kind: "template",
    message:
      `This is an unrendered template with ${count}. Kubernetes reads only what Helm, ` +
      "or the tool it was written for, makes of it, so render it first.",
    holes,
    command: "helm template my-release ./my-chart",
  };
}
