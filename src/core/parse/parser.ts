import type { Span } from "../text/span.ts";
import { expectedComma, misplaced, ParseError, problemAt } from "./faults.ts";
import type { ScannerInput } from "./scan/input.ts";
import {
  type Fault,
  newToken,
  type Token,
  type TokenKind,
  type TokenStream,
} from "./scan/token.ts";
import type { Properties, TreeBuilder } from "./tree-builder.ts";
import type { ContentNode, ListNode, MapNode, Node } from "./tree.ts";

/** What comes next: a token, or one of the marks that the scanner has put before it. */
type Lookahead = TokenKind | "close" | "map" | "list" | "key";

const NONE = newToken("invalid", 0, 0, 0);

/** go-yaml's grammar, by recursive descent. The scanner bounds the depth. */
export class Parser {
  readonly #input: ScannerInput;
  readonly #tokens: TokenStream;
  readonly #tree: TreeBuilder;
  #token: Token;
  #previous = NONE;
  /** The token that starts the innermost collection. */
  #opener = NONE;

  constructor(input: ScannerInput, tokens: TokenStream, first: Token, tree: TreeBuilder) {
    this.#input = input;
    this.#tokens = tokens;
    this.#token = first;
    this.#tree = tree;
  }

  /** Where reading stopped. go-yaml drops whatever follows the root, without an error. */
  get end(): number {
    return this.#token.from;
  }

  root(isMarked: boolean): Node | undefined {
    const next = this.#peek();
    const isEmpty =
      next === "end" || (isMarked && (next === "---" || next === "..." || next === "directive"));
    return isEmpty ? undefined : this.#node(false);
  }

  #peek(): Lookahead {
    const token = this.#token;
    if (token.closes > 0) return "close";
    return token.opens ?? (token.startsKey ? "key" : token.kind);
  }

  #take(): Token {
    this.#previous = this.#token;
    this.#token = this.#tokens.next();
    return this.#previous;
  }

  /** In a block map, a list's dashes may be level with the keys. */
  #node(inBlockMap: boolean): Node {
    const next = this.#peek();
    if (next === "alias") {
      const alias = this.#tree.alias(this.#token);
      this.#take();
      return alias;
    }
    if (next !== "anchor" && next !== "tag") return this.#content(next, inBlockMap, undefined);
    const anchor = next === "anchor" ? this.#take() : undefined;
    const tag = this.#peek() === "tag" ? this.#take() : undefined;
    const written = {
      tag,
      anchor: anchor ?? (this.#peek() === "anchor" ? this.#take() : undefined),
    };
    return this.#tree.withProperties(written, () =>
      this.#content(this.#peek(), inBlockMap, written),
    );
  }

  #content(next: Lookahead, inBlockMap: boolean, properties: Properties | undefined): ContentNode {
    switch (next) {
      case "plain":
      case "single":
      case "double":
      case "literal":
      case "folded": {
        const { from, to, text } = this.#take();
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
        if (properties) return this.#tree.missingValue(this.#previous.to, properties.tag);
        throw this.#refuse(misplaced("expected-value", this.#token));
    }
  }

  /** The node after a `-`, `?` or `:`, which may be left out. */
  #blockValue(inBlockMap: boolean, endsAtKey = inBlockMap): Node {
    const next = this.#peek();
    const isMissing =
      next === "close" ||
      (next === "-" && !inBlockMap) ||
      (endsAtKey && (next === "key" || next === "?" || next === ":"));
    return isMissing ? this.#tree.missingValue(this.#previous.to) : this.#node(inBlockMap);
  }

  #blockMap(): MapNode {
    const outer = this.#opener;
    const first = (this.#opener = this.#token);
    first.opens = undefined;
    const start = this.#tree.open(first);
    while (this.#takeKeyMark()) {
      const key = this.#tree.key(this.#blockValue(true));
      this.#tree.addPair(key, this.#takeIf(":") ? this.#blockValue(true) : this.#tree.noValue(key));
    }
    this.#close("expected-key", outer);
    return this.#tree.map(start, first, first, false);
  }

  #blockList(): ListNode {
    const outer = this.#opener;
    this.#opener = this.#token;
    this.#token.opens = undefined;
    const list = this.#items(false);
    this.#close("expected-list-item", outer);
    return list;
  }

  #items(isLevelWithKeys: boolean): ListNode {
    const first = this.#token;
    const start = this.#tree.open(first);
    while (this.#takeIf("-")) this.#tree.addItem(this.#blockValue(false, isLevelWithKeys));
    return this.#tree.list(start, first, first, false);
  }

  #close(expected: "expected-key" | "expected-list-item", outer: Token): void {
    if (this.#token.closes === 0) throw this.#refuse(misplaced(expected, this.#token));
    this.#token.closes--;
    this.#opener = outer;
  }

  #flowList(): ListNode {
    const outer = this.#opener;
    const opener = (this.#opener = this.#take());
    const start = this.#tree.open(opener);
    while (this.#hasFlowEntry("]")) {
      const first = this.#token;
      this.#tree.addItem(this.#takeKeyMark() ? this.#pairInList(first) : this.#node(false));
    }
    this.#opener = outer;
    return this.#tree.list(start, opener, this.#take(), true);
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
    const outer = this.#opener;
    const opener = (this.#opener = this.#take());
    const start = this.#tree.open(opener);
    while (this.#hasFlowEntry("}")) {
      if (this.#takeKeyMark()) this.#flowPair("}");
      else {
        const key = this.#tree.key(this.#node(false));
        this.#tree.addPair(key, this.#tree.noValue(key));
      }
    }
    this.#opener = outer;
    return this.#tree.map(start, opener, this.#take(), true);
  }

  /** Moves past the comma before an entry, and says whether one follows. */
  #hasFlowEntry(closer: "]" | "}"): boolean {
    if (this.#previous !== this.#opener && this.#peek() !== closer && !this.#takeIf(",")) {
      throw this.#refuse(expectedComma(closer, this.#token));
    }
    return this.#peek() !== closer;
  }

  #flowPair(closer: "]" | "}"): void {
    const key = this.#tree.key(this.#flowValue(closer, true));
    this.#tree.addPair(
      key,
      this.#takeIf(":") ? this.#flowValue(closer, false) : this.#tree.noValue(key),
    );
  }

  #flowValue(closer: "]" | "}", isKey: boolean): Node {
    return this.#isFlowValueMissing(closer, isKey)
      ? this.#tree.missingValue(this.#previous.to)
      : this.#node(false);
  }

  #isFlowValueMissing(closer: "]" | "}", isKey: boolean): boolean {
    const next = this.#peek();
    return next === "," || next === closer || (isKey && next === ":");
  }

  #takeIf(kind: TokenKind): boolean {
    if (this.#peek() !== kind) return false;
    this.#take();
    return true;
  }

  #takeKeyMark(): boolean {
    if (this.#peek() !== "key") return this.#takeIf("?");
    this.#token.startsKey = false;
    return true;
  }

  #refuse(fault: Fault): ParseError {
    const openedAt = this.#opener === NONE ? undefined : this.#opener.from;
    // When the text runs out, the fault is the bracket that was never closed.
    const span: Span =
      this.#token.kind === "end" && openedAt !== undefined
        ? { from: openedAt, to: openedAt + 1 }
        : fault;
    const previous = this.#previous === NONE ? undefined : this.#previous;
    return new ParseError(
      this.#input.problem({ ...fault, ...span, noticedAt: fault.from, openedAt, previous }),
    );
  }
}
