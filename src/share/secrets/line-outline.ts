import type { Span } from "../../core/index.ts";
import { outlineByBrackets } from "./bracket-outline.ts";
import {
  addProperty,
  emptyOutline,
  trimmed,
  type Anchors,
  type Outline,
  type OutlineEntry,
} from "./outline.ts";

/** Indents, odd spaces, and the margins of diffs and quoted mail. */
const MARGIN = /^(?:[\s\u200b>+|│]|-(?=\s\s+[\w.-]+:))*/;
const KEY = /^(?:"([^"]*)"\s*:|'([^']*)'\s*:|([^\s"'#[{](?:[^:#]|:(?=\S)){0,253}):(?=\s|$))\s*/;
const QUOTED = /^(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*(?:''[^']*)*')(?=,?(?:\s+#|\s*$))/;
const ONE_LINE_MAP = /^\[?\{[^{][^:]*:.*\}\]?,?$/;
const DOCUMENT_START = /^---(?:\s|$)/;
const NO_CONTENT = /^(?:[\][{},\s]*|```\w*|\{\{-?\s*(?:if|else|end|range|with)\b[^{}]*\}\})$/;

interface Open {
  readonly column: number;
  readonly entry: OutlineEntry;
  /** Where the value's text starts, if deeper lines continue it. */
  continuesFrom?: number;
}

/**
 * Outlines text that need not be YAML by its indents alone: a broken document, a template, a
 * terminal session, an embedded file. Where in doubt, a value takes in more text, not less.
 */
export function outlineByLines(
  text: string,
  range: Span,
  anchors: Anchors,
): { root: Outline; comments: Span[] } {
  const root = emptyOutline();
  const comments: Span[] = [];
  const open: Open[] = [];
  let document = emptyOutline();
  let contentEnd = range.from;
  let unclosedQuote = "";

  function closeTo(column: number, isItem: boolean): void {
    for (let top = open.at(-1); top && top.column >= column; top = open.at(-1)) {
      const { entry, continuesFrom } = top;
      // A list may stand at the same indent as its key.
      if (isItem && top.column === column && entry.key && continuesFrom === undefined) return;
      if (continuesFrom !== undefined && contentEnd > continuesFrom && entry.value.entries[0]) {
        const span = trimmed(text, { from: continuesFrom, to: contentEnd });
        entry.value.scalar = { ...span, outlined: true };
      }
      open.pop();
    }
  }

  function add(key: string, from: number, column: number): Open {
    const start = /["']/.test(text.charAt(from)) ? from + 1 : from;
    const written = { from: start, to: start + key.length };
    const entry = { key, from, written, value: emptyOutline() };
    (open.at(-1)?.entry.value ?? document).entries.push(entry);
    const opened = { column, entry };
    open.push(opened);
    return opened;
  }

  function readValue(opened: Open, from: number, to: number): void {
    const { entry } = opened;
    for (const property of text
      .slice(from, to)
      .match(/^(?:[!&]\S*\s*){1,2}/)?.[0]
      .split(/(?<=\s)(?=\S)/) ?? []) {
      addProperty(entry.value, property.trimEnd(), from, anchors);
      from += property.length;
    }
    const rest = text.slice(from, to);
    const quoted = QUOTED.exec(rest)?.[0];
    const comment = rest.slice(quoted?.length).search(/(?<!\S)#/);
    const end = comment < 0 ? to : from + (quoted?.length ?? 0) + comment;
    if (end < to) comments.push({ from: end, to });
    const value = text.slice(from, end).trimEnd();
    const target = value.startsWith("*") && anchors.targets.get(value.slice(1));
    if (target) entry.value = { ...emptyOutline(), entries: [{ key: "<<", from, value: target }] };
    else if (/^[|>][\d+-]{0,2}$/.test(value)) opened.continuesFrom = to;
    else if (quoted) {
      entry.value.scalar = { from: from + 1, to: from + quoted.length - 1, quote: rest.charAt(0) };
    } else if (ONE_LINE_MAP.test(value)) {
      for (const { value: map } of outlineByBrackets(text, { from, to: end }, anchors).entries) {
        for (const inner of map.entries) entry.value.entries.push(inner);
      }
    } else if (!NO_CONTENT.test(value)) {
      entry.value.scalar = { from, to: from + value.length };
      opened.continuesFrom = from;
      if (/^["']/.test(value) && !value.includes(value.charAt(0), 1))
        unclosedQuote = rest.charAt(0);
    }
  }

  root.entries.push({ key: "", from: range.from, value: document });
  for (const { 0: line, index } of text.slice(range.from, range.to).matchAll(/[^\r\n]+/g)) {
    const start = range.from + index;
    const to = start + line.trimEnd().length;
    let column = MARGIN.exec(line)?.[0].length ?? 0;
    const content = text.slice(start + column, to);
    if (DOCUMENT_START.test(content)) {
      closeTo(0, false);
      document = emptyOutline();
      root.entries.push({ key: "", from: start, value: document });
      continue;
    }
    if (content.startsWith("#")) comments.push({ from: start + column, to });
    if (content.startsWith("#") || NO_CONTENT.test(content)) continue;

    const dashes = /^(?:-(?:\s+|$)){0,20}/.exec(content)?.[0] ?? "";
    const key = KEY.exec(content.slice(dashes.length));
    // Wrapped base64, a pasted key and the rest of a quoted text often lose their indent.
    const continues = !key && !dashes && (unclosedQuote || /^(?:\S+|-----.*)$/.test(content));
    if (!continues) closeTo(column, dashes !== "");
    else if (open.at(-1)?.entry.key === "") closeTo(open.at(-1)?.column ?? 0, false);
    if (key || content.includes(unclosedQuote)) unclosedQuote = "";

    let opened = dashes ? add("", start + column, column) : undefined;
    column += dashes.length;
    const name = key?.[1] ?? key?.[2] ?? key?.[3]?.trimEnd() ?? "";
    if (key || !opened) opened = add(name, start + column, continues ? Infinity : column);
    readValue(opened, start + column + (key?.[0].length ?? 0), to);
    contentEnd = to;
  }
  closeTo(0, false);
  return { root, comments };
}
