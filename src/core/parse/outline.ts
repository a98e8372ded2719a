import { type CST, Parser } from "yaml";
import { newToken, type Token } from "./token.ts";

/** The parser needs to know only that a scalar is there. */
const SCALAR = "'";

const INDENTS: string[] = [];

function lexemeFor(kind: Token["kind"]): string {
  switch (kind) {
    case "plain":
    case "single":
    case "double":
    case "block":
      return SCALAR;
    case "alias":
      return "*";
    case "anchor":
      return "&";
    case "tag":
      return "!";
    default:
      return kind;
  }
}

/**
 * Hands tokens to the `yaml` package's parser, laid out as YAML 1.2 wants them: each block entry
 * on a line of its own, one space deep for each level. In the syntax tree that it builds, a node's
 * `offset` is the index of its token.
 */
export class Outline {
  readonly tokens: Token[] = [];
  readonly #parser = new Parser();
  /** For each depth, the token that starts the latest pair of the map there. */
  readonly #latestPairs: Token[] = [];
  #lineStart = 0;
  #depth = 0;

  add(token: Token): void {
    this.tokens.push(token);
  }

  /** Adds the empty scalar that stands for a value left out after the last token. */
  addMissingValue(): void {
    const at = this.tokens.at(-1)?.to;
    if (at !== undefined) this.add(newToken("plain", at, at));
  }

  startLine(depth: number): void {
    this.#endLine();
    this.#depth = depth;
  }

  finish(): CST.Document | undefined {
    this.#endLine();
    return [...this.#parser.end()].find((token) => token.type === "document");
  }

  #endLine(): void {
    const start = this.#lineStart;
    this.#lineStart = this.tokens.length;
    if (start === 0 && this.tokens.length > 0) this.#feed("---");
    const first = this.tokens[start];
    if (!first) return;
    const latest = this.#latestPairs[this.#depth];
    if (first.startsKey || first.kind === "?") this.#latestPairs[this.#depth] = first;
    // Most lines are one more `key: scalar` in a map. They nest nothing, so they skip the parser.
    if (latest && first.startsKey && !first.opens && this.#isScalarPair(start)) {
      latest.nextScalarPair = start;
      return;
    }
    this.#feed("\n");
    if (this.#depth > 0) this.#feed((INDENTS[this.#depth] ??= " ".repeat(this.#depth)));
    for (let index = start; index < this.tokens.length; index++) {
      this.#parser.offset = index;
      this.#feed(this.#lexemeAt(index));
    }
  }

  #isScalarPair(start: number): boolean {
    return (
      this.tokens.length === start + 3 &&
      this.#lexemeAt(start) === SCALAR &&
      this.#lexemeAt(start + 2) === SCALAR
    );
  }

  #lexemeAt(index: number): string {
    return lexemeFor(this.tokens[index]?.kind ?? "end");
  }

  #feed(lexeme: string): void {
    const steps = this.#parser.next(lexeme);
    while (!steps.next().done);
  }
}
