import type { CST } from "yaml";
import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { Aliases, checkExpansion } from "./aliases.ts";
import {
  contentOf,
  isMergeKey,
  keyName,
  entriesOf,
  type Merges,
  entriesMergedBy,
  mergedMaps,
  type OpenEntry,
} from "./entries.ts";
import { checkKeys, collectionAsKey, isUnsupportedKey } from "./key-errors.ts";
import { MISSING_VALUE } from "./outline.ts";
import { tooDeep } from "./refusal.ts";
import { resolvePlain } from "./resolve.ts";
import { scalarText } from "./scalar-text.ts";
import type { Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";
import { resolveTagged, tagName } from "./tags.ts";
import type { Token } from "./token.ts";
import type { ContentNode, ListNode, MapNode, Node, Pair, Property, ScalarNode } from "./tree.ts";

type Before = readonly CST.SourceToken[] | undefined;
type Item = CST.CollectionItem;
type Properties = { tag?: Property; anchor?: Property };

/** Turns the parser's syntax tree into ours, as go-yaml decodes it, with the user's offsets. */
export class TreeBuilder {
  readonly aliases = new Aliases();
  readonly #source: Source;
  readonly #syntax: Syntax;
  #hasUnsupportedKey = false;
  #mergedEntries = 0;

  constructor(source: Source, syntax: Syntax) {
    this.#source = source;
    this.#syntax = syntax;
  }

  build(): Node | undefined {
    const { document, tokens } = this.#syntax;
    if (!document?.value || tokens.length === 0) return undefined;
    const root = this.#node(document.value, document.start, 0);
    if (this.#hasUnsupportedKey) checkKeys(root);
    return root;
  }

  #node(written: CST.Token, before: Before, depth: number): Node {
    if (written.type === "alias") {
      const { source, from, to } = this.#property(written);
      const target = this.aliases.resolve(source.slice(1), { from, to }, depth);
      return { kind: "alias", from, to, target };
    }
    const properties = this.#properties(before);
    if (!properties) return this.#content(written, undefined, depth);
    const read = (): ContentNode =>
      Object.assign(this.#content(written, properties.tag, depth), properties);
    const { anchor } = properties;
    return anchor ? this.aliases.define(anchor.source.slice(1), depth, read) : read();
  }

  #content(written: CST.Token, tag: Property | undefined, depth: number): ContentNode {
    switch (written.type) {
      case "block-map":
        return this.#map(written.items, this.#startOfEntry(written.items[0]), false, depth + 1);
      case "block-seq":
        return this.#list(written.items, this.#span(written), false, depth + 1);
      case "flow-collection": {
        const span = { from: this.#span(written).from, to: this.#span(written.end[0]).to };
        return written.start.source === "["
          ? this.#list(written.items, span, true, depth + 1)
          : this.#map(written.items, span, true, depth + 1);
      }
      default:
        return this.#scalar(written, tag, depth);
    }
  }

  #scalar(written: CST.Token, tag: Property | undefined, depth: number): ScalarNode {
    const token = this.#token(written);
    const missing = "source" in written && written.source === MISSING_VALUE;
    const to = this.#source.original(token.to);
    const from = missing ? to : this.#source.original(token.from);
    const style = missing ? "plain" : styleOf(token);
    const text = missing ? "" : scalarText(this.#source.content, token);
    this.aliases.count(text.length, depth);
    const untagged = style === "plain" ? resolvePlain(text) : text;
    const value = tag
      ? resolveTagged(tagName(tag.source, this.#syntax.handles), text, { from: tag.from, to })
      : untagged;
    return { kind: "scalar", from, to, style, text, value };
  }

  #list(written: readonly Item[], span: Span, flow: boolean, depth: number): ListNode {
    this.#enter(span, depth);
    const items: Node[] = [];
    for (const item of written) {
      // `[a: b]` holds a map of one pair.
      if (item.key) items.push(this.#map([item], this.#startOfEntry(item), true, depth + 1));
      else if (item.value) items.push(this.#node(item.value, item.start, depth));
    }
    return { kind: "list", from: span.from, to: endOf(span, items.at(-1)), flow, items };
  }

  #map(written: readonly Item[], span: Span, flow: boolean, depth: number): MapNode {
    this.#enter(span, depth);
    const pairs: (Pair | OpenEntry)[] = [];
    let merges: Merges | undefined;
    for (const item of written) {
      if (!item.key) continue;
      const pair = this.#pair(this.#node(item.key, item.start, depth), item, depth);
      if (!("name" in pair)) (merges ??= new Map()).set(pair, this.#merge(pair));
      pairs.push(pair);
    }
    const to = endOf(span, pairs.at(-1)?.value);
    return { kind: "map", from: span.from, to, flow, pairs, entries: entriesOf(pairs, merges) };
  }

  #pair(written: Node, item: Item, depth: number): Pair | OpenEntry {
    const content = contentOf(written);
    if (content.kind !== "scalar") throw collectionAsKey(written);
    const key = written.kind === "alias" ? written : content;
    const value = item.value ? this.#node(item.value, item.sep, depth) : this.#noValue(key, depth);
    if (isMergeKey(key)) {
      this.aliases.uncount();
      if (value.kind === "list") this.aliases.uncount();
      return { key, value };
    }
    this.#hasUnsupportedKey ||= isUnsupportedKey(content.value);
    return { key, value, name: keyName(content.value), keyText: content.text };
  }

  #merge(pair: Pair): OpenEntry[][] {
    const maps = mergedMaps(pair.value).map((map) => entriesMergedBy(pair, map));
    // Merges written inside one another copy entries with no alias to count them.
    for (const entries of maps) this.#mergedEntries += entries.length;
    checkExpansion(this.#mergedEntries, 0, pair.key);
    return maps;
  }

  /** The value of a key that has no colon: `{a}`. */
  #noValue({ to }: Span, depth: number): ScalarNode {
    this.aliases.count(0, depth);
    return { kind: "scalar", from: to, to, style: "plain", text: "", value: null };
  }

  #enter(span: Span, depth: number): void {
    if (depth > LIMITS.nesting) throw tooDeep({ from: span.from, to: span.from + 1 });
    this.aliases.count(0, depth);
  }

  #properties(before: Before): Properties | undefined {
    let properties: Properties | undefined;
    for (const written of before ?? []) {
      if (written.type !== "anchor" && written.type !== "tag") continue;
      properties = { ...properties, [written.type]: this.#property(written) };
    }
    return properties;
  }

  #property(written: CST.Token | CST.SourceToken): Property {
    const { from, to } = this.#token(written);
    return { ...this.#span(written), source: this.#source.text.slice(from, to) };
  }

  /** The `?`, anchor, tag or key that an entry starts with. */
  #startOfEntry(item: Item | undefined): Span {
    const first = item?.start.find(({ source }) => "?&!".includes(source));
    return this.#span(first ?? item?.key);
  }

  #span(written: { offset: number } | null | undefined): Span {
    return this.#source.originalSpan(this.#token(written));
  }

  #token(written: { offset: number } | null | undefined): Token {
    const token = this.#syntax.tokens[written?.offset ?? -1];
    if (!token) throw new Error("The parser gave a node that has no token");
    return token;
  }
}

function styleOf({ kind, block }: Token): ScalarNode["style"] {
  if (block) return block.folded ? "folded" : "literal";
  return kind === "single" || kind === "double" ? kind : "plain";
}

/** A collection with no closing bracket ends with its last value. */
const endOf = (span: Span, last: Node | undefined): number => Math.max(span.to, last?.to ?? 0);
