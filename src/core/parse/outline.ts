import { type CST, Parser } from "yaml";
import type { Token } from "./token.ts";

/** Stand-ins for the parser, which needs to know only that a scalar is there. */
const SCALAR = "'";
export const MISSING_VALUE = '"';

const LEXEMES: Partial<Record<Token["kind"], string>> = {
  plain: SCALAR,
  single: SCALAR,
  double: SCALAR,
  block: SCALAR,
  alias: "*",
  anchor: "&",
  tag: "!",
};

/**
 * Hands tokens to the `yaml` package's parser, laid out as YAML 1.2 wants them: each block entry
 * on a line of its own, one space deep for each level. In the syntax tree that it builds, a node's
 * `offset` is the index of its token.
 */
export class Outline {
  readonly tokens: Token[] = [];
  readonly #parser = new Parser();

  constructor() {
    this.#feed("---");
  }

  startLine(depth: number): void {
    this.#feed("\n");
    if (depth > 0) this.#feed(" ".repeat(depth));
  }

  add(token: Token): void {
    this.#parser.offset = this.tokens.push(token) - 1;
    this.#feed(LEXEMES[token.kind] ?? token.kind);
  }

  /** Marks a value that is left out after the last token. */
  addMissingValue(): void {
    this.#parser.offset = this.tokens.length - 1;
    this.#feed(MISSING_VALUE);
  }

  finish(): CST.Document | undefined {
    return [...this.#parser.end()].find((token) => token.type === "document");
  }

  #feed(lexeme: string): void {
    const steps = this.#parser.next(lexeme);
    while (!steps.next().done);
  }
}
