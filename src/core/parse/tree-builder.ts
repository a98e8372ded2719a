import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { Aliases } from "./aliases.ts";
import {
  contentOf,
  entriesMergedBy,
  entriesOf,
  isMergeKey,
  keyName,
  markOverridden,
  type Merges,
  type OpenEntry,
} from "./entries.ts";
import { ParseError, problemAt, tooDeep, tooManyValues } from "./faults.ts";
import { collectionAsKey, isUnsupportedKey, unsupportedKeyIn } from "./key-errors.ts";
import type { ProblemLog } from "./problem-log.ts";
import { resolvePlain } from "./resolve.ts";
import type { ScannerInput } from "./scan/input.ts";
import type { Token } from "./scan/token.ts";
import { handleOf, type Handles, resolveTagged, tagName } from "./tags.ts";
import type { ContentNode, ListNode, MapNode, Node, Pair, Property, ScalarNode } from "./tree.ts";

export interface Properties {
  readonly tag: Token | undefined;
  readonly anchor: Token | undefined;
}

const BAD_MERGE = "yaml: map merge requires map or sequence of maps as the value";

/**
 * Makes the nodes that the parser finds, as go-yaml decodes them, with the user's offsets.
 * What does not decode is logged, and stands in the tree as text.
 */
export class TreeBuilder {
  readonly aliases: Aliases;
  firstAnchor: Span | undefined;
  readonly #input: ScannerInput;
  readonly #handles: Handles;
  readonly #log: ProblemLog;
  readonly #merges: Merges = new Map();
  /** The children of every open collection, so that each gets an array of just its size. */
  readonly #children: (Node | Pair)[] = [];
  #childCount = 0;
  #depth = 0;
  #values = 0;
  #hasUnsupportedKey = false;

  constructor(input: ScannerInput, handles: Handles, log: ProblemLog) {
    this.#input = input;
    this.#handles = handles;
    this.#log = log;
    this.aliases = new Aliases(log);
  }

  scalar(
    start: number,
    end: number,
    style: ScalarNode["style"],
    text: string,
    tag?: Token,
  ): ScalarNode {
    const from = this.#input.original(start);
    const to = this.#input.original(end);
    this.aliases.count(text.length, this.#depth);
    const value = tag ? this.#tagged(tag, text, to) : style === "plain" ? resolvePlain(text) : text;
    return { kind: "scalar", from, to, style, text, value };
  }

  missingValue(offset: number, tag?: Token): ScalarNode {
    return this.scalar(offset, offset, "plain", "", tag);
  }

  /** The value of a key that has no colon: `{a}`. */
  noValue({ to }: Span): ScalarNode {
    this.aliases.count(0, this.#depth);
    return { kind: "scalar", from: to, to, style: "plain", text: "", value: null };
  }

  alias(token: Token): Node {
    const span = this.#input.originalSpan(token);
    const target = this.aliases.resolve(token.text.slice(1), span, this.#depth);
    return target
      ? { kind: "alias", from: span.from, to: span.to, target }
      : asText(span, token.text);
  }

  withProperties({ tag, anchor }: Properties, content: () => ContentNode): ContentNode {
    if (tag && !this.#handles.has(handleOf(tag.text))) {
      const words = "found undefined tag handle";
      this.#log.inSyntax(
        this.#input.problem({
          from: tag.from,
          to: tag.to,
          code: "bad-tag",
          words,
          grammatical: true,
        }),
      );
    }
    const properties = {
      ...(tag && { tag: this.#property(tag) }),
      ...(anchor && { anchor: this.#property(anchor) }),
    };
    this.firstAnchor ??= properties.anchor;
    const read = (): ContentNode => Object.assign(content(), properties);
    return anchor ? this.aliases.define(anchor.text.slice(1), this.#depth, read) : read();
  }

  /** Starts a collection. The result is for `map` or `list`, which end it. */
  open({ from }: Token): number {
    if (++this.#depth > LIMITS.nesting)
      throw new ParseError(tooDeep(this.#input.originalSpan({ from, to: from + 1 })));
    this.aliases.count(0, this.#depth);
    return this.#childCount;
  }

  addItem(item: Node): void {
    this.#add(item, 1, item);
  }

  key(node: Node): Pair["key"] {
    if (node.kind === "scalar" || (node.kind === "alias" && node.target.kind === "scalar"))
      return node;
    if (!this.#log.isFull) this.#log.inDecoding(collectionAsKey(node));
    return asText(node, "");
  }

  addPair(key: Pair["key"], value: Node): void {
    if (isMergeKey(key)) return this.#add(this.#merge({ key, value }), 2, key);
    const { value: resolved, text } = contentOf(key) as ScalarNode;
    if (typeof resolved !== "string" && isUnsupportedKey(resolved)) this.#hasUnsupportedKey = true;
    const entry: OpenEntry = { key, value, name: keyName(resolved), keyText: text };
    this.#add(entry, 2, key);
  }

  /** `last` is the closing bracket. A collection that has none ends with its last value. */
  list(start: number, first: Token, last: Token, flow: boolean): ListNode {
    const items = this.#close(start) as Node[];
    const from = this.#input.original(first.from);
    return { kind: "list", from, to: this.#end(last, items.at(-1)), flow, items };
  }

  map(start: number, first: Token, last: Token, flow: boolean): MapNode {
    const pairs = this.#close(start) as OpenEntry[];
    const entries = this.#merges.size > 0 ? entriesOf(pairs, this.#merges) : markOverridden(pairs);
    const from = this.#input.original(first.from);
    return { kind: "map", from, to: this.#end(last, pairs.at(-1)?.value), flow, pairs, entries };
  }

  /** sigs.k8s.io/yaml looks at the keys once go-yaml has decoded everything. */
  finish(root: Node): void {
    const problem = this.#hasUnsupportedKey && !this.#log.isFull && unsupportedKeyIn(root);
    if (problem) this.#log.inDecoding(problem);
  }

  #add(child: Node | Pair, values: number, at: Span): void {
    if ((this.#values += values) > LIMITS.documentValues) throw new ParseError(tooManyValues(at));
    this.#children[this.#childCount++] = child;
  }

  #close(start: number): (Node | Pair)[] {
    const children = this.#children.slice(start, this.#childCount);
    this.#childCount = start;
    this.#depth--;
    return children;
  }

  #end(last: Token, lastValue: Node | undefined): number {
    return Math.max(this.#input.original(last.to), lastValue?.to ?? 0);
  }

  #tagged(tag: Token, text: string, to: number): ScalarNode["value"] {
    const result = resolveTagged(tagName(tag.text, this.#handles), text);
    if ("value" in result) return result.value;
    const span = { from: this.#input.original(tag.from), to };
    this.#log.inDecoding(problemAt("value-does-not-fit-tag", span, result.error));
    return text;
  }

  #merge(pair: Pair): Pair {
    const { key, value } = pair;
    this.aliases.uncount(value.kind === "list" ? 2 : 1);
    const maps: OpenEntry[][] = [];
    for (const source of value.kind === "list" ? value.items : [value]) {
      const content = contentOf(source);
      if (content.kind !== "map") this.#log.inDecoding(problemAt("bad-merge", source, BAD_MERGE));
      else if (!this.#log.isFull) {
        const entries = entriesMergedBy(pair, content);
        this.aliases.countMerged(entries.length, key);
        maps.push(entries);
      }
    }
    this.#merges.set(pair, maps);
    return pair;
  }

  #property(token: Token): Property {
    return { ...this.#input.originalSpan(token), source: token.text };
  }
}

function asText({ from, to }: Span, text: string): ScalarNode {
  return { kind: "scalar", from, to, style: "plain", text, value: text };
}
