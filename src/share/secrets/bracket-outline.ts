import { LIMITS, type Span } from "../../core/index.ts";
import { addProperty, emptyOutline, type Anchors, type Outline, type Written } from "./outline.ts";

const TOKEN =
  /\{\{[^{}\n]*\}\}|[[\]{},:]|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<![\w])'[^'\n]*'(?!\w)|[!&][\w!-]+|[^\s[\]{},:"']+(?:(?: +|:)[^\s[\]{},:"'#]+)*/g;

/** Outlines whatever stands in brackets, such as JSON or KYAML, in text that need not parse. */
export function outlineByBrackets(text: string, range: Span, anchors: Anchors): Outline {
  const root = emptyOutline();
  const source = text.slice(range.from, range.to);
  if (!/[[{]/.test(source)) return root;
  const open: { outline: Outline; column: number }[] = [];
  let key: Written | undefined;
  let pending: Written | undefined;
  let next = emptyOutline();
  let lineStart = 0;
  let read = 0;
  let indent = 0;

  function add(from: number): Outline {
    const value = next;
    const name = key ? text.slice(key.from, key.to) : "";
    (open.at(-1)?.outline ?? root).entries.push({
      key: name,
      from: key?.from ?? from,
      written: key,
      value,
    });
    key = undefined;
    next = emptyOutline();
    return value;
  }

  function flush(): void {
    if (pending && open.length > 0) {
      const word = text.slice(pending.from, pending.to);
      const target = word.startsWith("*") && anchors.targets.get(word.slice(1));
      const value = add(pending.from);
      if (target) value.entries.push({ key: "<<", from: pending.from, value: target });
      else value.scalar = pending;
    }
    if (pending) key = undefined;
    pending = undefined;
  }

  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const from = range.from + index;
    const lineBreak = source.slice(read, index).lastIndexOf("\n");
    if (lineBreak >= 0) {
      lineStart = read + lineBreak + 1;
      indent = index - lineStart;
      flush();
      // A bracket that is never closed must not swallow the block YAML that follows it.
      const isBlock = /^(?:[A-Za-z]|---)/.test(token);
      while (isBlock && (open.at(-1)?.column ?? -1) >= indent) open.pop();
    }
    read = index + token.length;
    if (token === ":") {
      const name = pending;
      if (key) flush();
      [key, pending] = [name, undefined];
      continue;
    }
    flush();
    if (token === "{" || token === "[") {
      const outline = add(from);
      if (open.length < LIMITS.nesting) open.push({ outline, column: indent });
    } else if (token === "}" || token === "]" || token === ",") {
      if (token !== ",") open.pop();
      key = undefined;
    } else if (/^["']/.test(token)) {
      pending = { from: from + 1, to: from + token.length - 1, quote: token.charAt(0) };
    } else if (/^[!&]/.test(token) && open.length > 0) {
      addProperty(next, token, from, anchors);
      pending = { from: from + token.length, to: from + token.length };
      if (/^ +[^\s,}]/.test(source.slice(read, read + 8))) pending = undefined;
    } else if (!token.startsWith("#")) {
      pending = { from, to: from + token.length };
    }
  }
  flush();
  return root;
}
