import { expectedComma, misplaced, ParseError, problemAt } from "./faults.ts";
import type { ScannerInput } from "./scan/input.ts";
import type { Token } from "./scan/token.ts";
import type { Lookahead, TokenReader } from "./token-reader.ts";
import type { Properties, TreeBuilder } from "./tree-builder.ts";
import type { ContentNode, ListNode, MapNode, Node } from "./tree.ts";

/** go-yaml's grammar, by recursive descent. The scanner bounds the depth. */
export class Parser {
  readonly #input: ScannerInput;
  readonly #tokens: TokenReader;
  readonly #tree: TreeBuilder;

  constructor(input: ScannerInput, tokens: TokenReader, tree: TreeBuilder) {
    this.#input = input;
    this.#tokens = tokens;
    this.#tree = tree;
  }

  /** go-yaml stops after the root, and drops whatever follows without an error. */
  root(isMarked: boolean): Node | undefined {
    const next = this.#tokens.peek();
    const isEmpty =
      next === "end" || (isMarked && (next === "---" || next === "..." || next === "directive"));
    return isEmpty ? undefined : this.#node(false);
  }

  /** In a block map, a list's dashes may be level with the keys. */
  #node(inBlockMap: boolean): Node {
    const next = this.#tokens.peek();
    if (next === "alias") {
      const alias = this.#tree.alias(this.#tokens.current);
      this.#tokens.take();
      return alias;
    }
    if (next !== "anchor" && next !== "tag") return this.#content(next, inBlockMap, undefined);
    const anchor = next === "anchor" ? this.#tokens.take() : undefined;
    const tag = this.#tokens.peek() === "tag" ? this.#tokens.take() : undefined;
    const written = {
      tag,
      anchor: anchor ?? (this.#tokens.peek() === "anchor" ? this.#tokens.take() : undefined),
    };
    return this.#tree.withProperties(written, () =>
      this.#content(this.#tokens.peek(), inBlockMap, written),
    );
  }

  #content(next: Lookahead, inBlockMap: boolean, properties: Properties | undefined): ContentNode {
    switch (next) {
      case "plain":
      case "single":
      case "double":
      case "literal":
      case "folded": {
        const { from, to, text } = this.#tokens.take();
        return this.#tree.scalar(from, to, next, text, properties?.tag);
      }
      case "map":
        return this.#blockMap();
      case "list":
        return this.#blockList();
      case "[":
        return this.#flowList();
      case "{":
        return this.#flowMap();
      default:
        if (next === "-" && inBlockMap) return this.#items(true);
        if (properties) return this.#tree.missingValue(this.#tokens.previous.to, properties.tag);
        throw this.#tokens.refuse(misplaced("expected-value", this.#tokens.current));
    }
  }

  /** The node after a `-`, `?` or `:`, which may be left out. */
  #blockValue(inBlockMap: boolean, endsAtKey = inBlockMap): Node {
    const next = this.#tokens.peek();
    const isMissing =
      next === "close" ||
      (next === "-" && !inBlockMap) ||
      (endsAtKey && (next === "key" || next === "?" || next === ":"));
    return isMissing ? this.#tree.missingValue(this.#tokens.previous.to) : this.#node(inBlockMap);
  }

  #blockMap(): MapNode {
    const outer = this.#tokens.opener;
    const first = (this.#tokens.opener = this.#tokens.current);
    first.opens = undefined;
    const start = this.#tree.open(first);
    while (this.#tokens.takeKeyMark()) {
      const key = this.#tree.key(this.#blockValue(true));
      this.#tree.addPair(
        key,
        this.#tokens.takeIf(":") ? this.#blockValue(true) : this.#tree.noValue(key),
      );
    }
    this.#close("expected-key", outer);
    return this.#tree.map(start, first, first, false);
  }

  #blockList(): ListNode {
    const outer = this.#tokens.opener;
    this.#tokens.opener = this.#tokens.current;
    this.#tokens.current.opens = undefined;
    const list = this.#items(false);
    this.#close("expected-list-item", outer);
    return list;
  }

  #items(isLevelWithKeys: boolean): ListNode {
    const first = this.#tokens.current;
    const start = this.#tree.open(first);
    while (this.#tokens.takeIf("-")) this.#tree.addItem(this.#blockValue(false, isLevelWithKeys));
    return this.#tree.list(start, first, first, false);
  }

  #close(expected: "expected-key" | "expected-list-item", outer: Token): void {
    if (this.#tokens.current.closes === 0)
      throw this.#tokens.refuse(misplaced(expected, this.#tokens.current));
    this.#tokens.current.closes--;
    this.#tokens.opener = outer;
  }

  #flowList(): ListNode {
    const outer = this.#tokens.opener;
    const opener = (this.#tokens.opener = this.#tokens.take());
    const start = this.#tree.open(opener);
    while (this.#hasFlowEntry("]")) {
      const first = this.#tokens.current;
      this.#tree.addItem(this.#tokens.takeKeyMark() ? this.#pairInList(first) : this.#node(false));
    }
    this.#tokens.opener = outer;
    return this.#tree.list(start, opener, this.#tokens.take(), true);
  }

  /** `[a: b]` holds a map of one pair. */
  #pairInList(first: Token): MapNode {
    if (this.#isFlowValueMissing("]", true)) {
      // go-yaml's quirk: after the `?` of `[?]` it loses a token, and fails on whatever follows.
      const problem = problemAt(
        "reserved-character",
        this.#input.originalSpan(first),
        "yaml: a ? in brackets has no key",
      );
      throw new ParseError({ ...problem, paraphrased: true });
    }
    const start = this.#tree.open(first);
    this.#flowPair("]");
    return this.#tree.map(start, first, first, true);
  }

  #flowMap(): MapNode {
    const outer = this.#tokens.opener;
    const opener = (this.#tokens.opener = this.#tokens.take());
    const start = this.#tree.open(opener);
    while (this.#hasFlowEntry("}")) {
      if (this.#tokens.takeKeyMark()) this.#flowPair("}");
      else {
        const key = this.#tree.key(this.#node(false));
        this.#tree.addPair(key, this.#tree.noValue(key));
      }
    }
    this.#tokens.opener = outer;
    return this.#tree.map(start, opener, this.#tokens.take(), true);
  }

  /** Moves past the comma before an entry, and says whether one follows. */
  #hasFlowEntry(closer: "]" | "}"): boolean {
    if (
      this.#tokens.previous !== this.#tokens.opener &&
      this.#tokens.peek() !== closer &&
      !this.#tokens.takeIf(",")
    ) {
      throw this.#tokens.refuse(expectedComma(closer, this.#tokens.current));
    }
    return this.#tokens.peek() !== closer;
  }

  #flowPair(closer: "]" | "}"): void {
    const key = this.#tree.key(this.#flowValue(closer, true));
    this.#tree.addPair(
      key,
      this.#tokens.takeIf(":") ? this.#flowValue(closer, false) : this.#tree.noValue(key),
    );
  }

  #flowValue(closer: "]" | "}", isKey: boolean): Node {
    return this.#isFlowValueMissing(closer, isKey)
      ? this.#tree.missingValue(this.#tokens.previous.to)
      : this.#node(false);
  }

  #isFlowValueMissing(closer: "]" | "}", isKey: boolean): boolean {
    const next = this.#tokens.peek();
    return next === "," || next === closer || (isKey && next === ":");
  }
}
