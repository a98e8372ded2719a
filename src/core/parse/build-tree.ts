import type { CST } from "yaml";
import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { Aliases, checkExpansion } from "./aliases.ts";
import {
  contentOf,
  entriesMergedBy,
  entriesOf,
  isMergeKey,
  keyName,
  mergedMaps,
  type Merges,
  type OpenEntry,
} from "./entries.ts";
import { checkKeys, collectionAsKey, isUnsupportedKey } from "./key-errors.ts";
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
  readonly #merges: Merges = new Map();
  #hasUnsupportedKey = false;
  #mergedEntries = 0;

  constructor(source: Source, syntax: Syntax) {
    this.#source = source;
    this.#syntax = syntax;
  }

  build(): Node | undefined {
    const { document } = this.#syntax;
    if (!document?.value) return undefined;
    const root = this.#node(document.value, document.start, 0);
    if (this.#hasUnsupportedKey) checkKeys(root);
    return root;
  }

  #node(written: CST.Token, before: Before, depth: number): Node {
    if (written.type === "alias") {
      const { source, from, to } = this.#property(written.offset);
      const target = this.aliases.resolve(source.slice(1), { from, to }, depth);
      return { kind: "alias", from, to, target };
    }
    const properties = before && this.#properties(before);
    if (!properties) return this.#content(written, undefined, depth);
    const { tag, anchor } = properties;
    const read = (): ContentNode => Object.assign(this.#content(written, tag, depth), properties);
    return anchor ? this.aliases.define(anchor.source.slice(1), depth, read) : read();
  }

  #content(written: CST.Token, tag: Property | undefined, depth: number): ContentNode {
    switch (written.type) {
      case "block-map":
        return this.#map(written.items, this.#span(startOf(written.items[0])), false, depth + 1);
      case "block-seq":
        return this.#list(written.items, this.#span(written.offset), false, depth + 1);
      case "flow-collection": {
        const { from } = this.#span(written.offset);
        const { to } = this.#span(written.end[0]?.offset);
        return written.start.source === "["
          ? this.#list(written.items, { from, to }, true, depth + 1)
          : this.#map(written.items, { from, to }, true, depth + 1);
      }
      default:
        return this.#scalar(written.offset, tag, depth);
    }
  }

  #scalar(index: number, tag: Property | undefined, depth: number): ScalarNode {
    const token = this.#token(index);
    const from = this.#source.original(token.from);
    const to = this.#source.original(token.to);
    const style = styleOf(token);
    const text = scalarText(this.#source.content, token);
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
      if (item.key) items.push(this.#map([item], this.#span(startOf(item)), true, depth + 1));
      else if (item.value) items.push(this.#node(item.value, item.start, depth));
    }
    return {
      kind: "list",
      from: span.from,
      to: endOf(span, items.at(-1)),
      flow,
      items: trim(items),
    };
  }

  #map(written: readonly Item[], span: Span, flow: boolean, depth: number): MapNode {
    this.#enter(span, depth);
    const read: (Pair | OpenEntry)[] = [];
    for (const item of written) {
      if (!item.key) continue;
      const key = checkedKey(this.#node(item.key, item.start, depth));
      const value = item.value
        ? this.#node(item.value, item.sep, depth)
        : this.#noValue(key, depth);
      read.push(this.#pair(key, value));
      for (let at = startOf(item); (at = this.#token(at).nextScalarPair) !== undefined;) {
        const name = this.#scalar(at, undefined, depth);
        read.push(this.#pair(name, this.#scalar(at + 2, undefined, depth)));
      }
    }
    const pairs = trim(read);
    const entries = entriesOf(pairs, this.#merges);
    return {
      kind: "map",
      from: span.from,
      to: endOf(span, pairs.at(-1)?.value),
      flow,
      pairs,
      entries,
    };
  }

  #pair(key: Pair["key"], value: Node): Pair | OpenEntry {
    if (isMergeKey(key)) return this.#merge({ key, value });
    const { value: resolved, text } = contentOf(key) as ScalarNode;
    this.#hasUnsupportedKey ||= isUnsupportedKey(resolved);
    return { key, value, name: keyName(resolved), keyText: text };
  }

  #merge(pair: Pair): Pair {
    this.aliases.uncount();
    if (pair.value.kind === "list") this.aliases.uncount();
    const maps = mergedMaps(pair.value).map((map) => entriesMergedBy(pair, map));
    // Merges written inside one another copy entries with no alias to count them.
    for (const entries of maps) this.#mergedEntries += entries.length;
    checkExpansion(this.#mergedEntries, 0, pair.key);
    this.#merges.set(pair, maps);
    return pair;
  }

  /** The value of a key that has no colon: `{a}`. */
  #noValue({ to }: Span, depth: number): ScalarNode {
    this.aliases.count(0, depth);
    return { kind: "scalar", from: to, to, style: "plain", text: "", value: null };
  }

  #enter({ from }: Span, depth: number): void {
    if (depth > LIMITS.nesting) throw tooDeep({ from, to: from + 1 });
    this.aliases.count(0, depth);
  }

  #properties(before: readonly CST.SourceToken[]): Properties | undefined {
    let properties: Properties | undefined;
    for (const { type, offset } of before) {
      if (type !== "anchor" && type !== "tag") continue;
      properties = { ...properties, [type]: this.#property(offset) };
    }
    return properties;
  }

  #property(index: number): Property {
    const { from, to } = this.#token(index);
    return { ...this.#span(index), source: this.#source.text.slice(from, to) };
  }

  #span(index: number | undefined): Span {
    return this.#source.originalSpan(this.#token(index));
  }

  #token(index = -1): Token {
    const token = this.#syntax.tokens[index];
    if (!token) throw new Error("The parser gave a node that has no token");
    return token;
  }
}

/** The index of the `?`, anchor, tag or key that a pair starts with. */
function startOf(item: Item | undefined): number | undefined {
  const first = item?.start.find(
    ({ type }) => type !== "newline" && type !== "space" && type !== "comma",
  );
  return (first ?? item?.key)?.offset;
}

function checkedKey(key: Node): Pair["key"] {
  if (key.kind === "scalar" || (key.kind === "alias" && key.target.kind === "scalar")) return key;
  throw collectionAsKey(key);
}

function styleOf({ kind, block }: Token): ScalarNode["style"] {
  if (block) return block.folded ? "folded" : "literal";
  return kind === "single" || kind === "double" ? kind : "plain";
}

/** A collection with no closing bracket ends with its last value. */
const endOf = (span: Span, last: Node | undefined): number => Math.max(span.to, last?.to ?? 0);

/** An array that was pushed to holds spare room, which a tree of small collections cannot afford. */
const trim = <T>(array: T[]): T[] => array.slice();
