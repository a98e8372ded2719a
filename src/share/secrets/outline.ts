import type { Node, Span } from "../../core/index.ts";

/** A value as redaction sees it, whether or not its document parses. Aliases share their target. */
export interface Outline {
  scalar?: Written;
  /** A tag or anchor that may be the start of the value, such as the `!abc` of `password: !abc`. */
  readonly properties: Span[];
  readonly entries: OutlineEntry[];
  /** For an anchored value, the ways it was searched: once each, however many aliases it has. */
  searchedAs?: Set<string>;
  /** Kept once worked out, since merges ask again. */
  traits?: Traits;
}

/** What the keys of a map say about the keys beside them. */
export interface Traits {
  kind?: "Secret" | "other";
  /** Its `name`, as in an `env` item, when that is named like a secret. */
  secretName?: string;
}

/** A scalar's content, without its quotes or block header. */
export interface Written extends Span {
  readonly quote?: string;
  /** Its lines are also among the entries, so it need not be searched again. */
  readonly outlined?: boolean;
}

export interface OutlineEntry {
  /** Empty for a list item or a line with no key. */
  readonly key: string;
  /** Where the key starts. */
  readonly from: number;
  /** The key's own text. */
  readonly written?: Written;
  /** A word in braces with no colon: in `{a: b,c}`, `c` was meant as part of a value. */
  readonly stray?: boolean;
  value: Outline;
}

/** Kept for a whole stream: an alias to another document fails, but still points at the secret. */
export interface Anchors {
  readonly targets: Map<string, Outline>;
  readonly aliased: ReadonlySet<string>;
}

export const emptyOutline = (): Outline => ({ properties: [], entries: [] });

export function anchorsOf(text: string): Anchors {
  return { targets: new Map(), aliased: new Set(text.match(/(?<=\*)[\w-]+/g)) };
}

/** Notes a tag or an anchor; one that plainly does its job in YAML is no part of the value. */
export function addProperty(outline: Outline, source: string, at: number, anchors: Anchors): void {
  if (source.startsWith("&")) {
    anchors.targets.set(source.slice(1), outline);
    outline.searchedAs = new Set();
  }
  if (/^!!(?:str|binary|int|map|seq)$/.test(source) || source.length === 1) return;
  if (source.startsWith("&") && anchors.aliased.has(source.slice(1))) return;
  outline.properties.push({ from: at + 1, to: at + source.length });
}

export function trimmed(text: string, { from, to }: Span): Span {
  const content = text.slice(from, to);
  const start = to - content.trimStart().length;
  return { from: start, to: Math.max(start, from + content.trimEnd().length) };
}

/** Where the spaces and tabs before an offset start. */
export function indentStart(text: string, offset: number): number {
  while (text[offset - 1] === " " || text[offset - 1] === "\t") offset--;
  return offset;
}

/** The outline of a parsed document that starts at `start` in `text`. */
export function outlineOfTree(root: Node, text: string, start: number, anchors: Anchors): Outline {
  const anchored = new Map<Node, Outline>();

  function visit(node: Node): Outline {
    if (node.kind === "alias") return anchored.get(node.target) ?? emptyOutline();
    const outline = emptyOutline();
    if (node.anchor) anchored.set(node, outline);
    for (const property of [node.tag, node.anchor]) {
      if (property) addProperty(outline, property.source, start + property.from, anchors);
    }
    if (node.kind === "scalar") {
      outline.scalar = contentOf(node.style, start + node.from, start + node.to);
    } else if (node.kind === "list") {
      for (const item of node.items) {
        outline.entries.push({ key: "", from: start + item.from, value: visit(item) });
      }
    } else {
      for (const { key, value } of node.pairs) {
        const name = key.kind === "alias" ? key.target : key;
        const written = visit(key);
        const strayKey = node.flow && value.from === value.to && text[start + key.to] !== ":";
        outline.entries.push({
          key: name.kind === "scalar" && !strayKey ? name.text : "",
          from: start + key.from,
          written: written.scalar,
          stray: strayKey,
          value: strayKey ? written : visit(value),
        });
      }
    }
    return outline;
  }

  function contentOf(style: string, from: number, to: number): Written {
    if (style === "plain") return { from, to };
    if (style === "single" || style === "double") {
      return { from: from + 1, to: to - 1, quote: text.charAt(from) };
    }
    const header = text.slice(from, to).search(/[\r\n]|$/);
    return trimmed(text, { from: from + header, to });
  }

  return visit(root);
}
