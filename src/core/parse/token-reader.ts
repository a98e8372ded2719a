import type { Span } from "../text/span.ts";
import { ParseError } from "./faults.ts";
import type { ScannerInput } from "./scan/input.ts";
import {
  type Fault,
  newToken,
  type Token,
  type TokenKind,
  type TokenStream,
} from "./scan/token.ts";

/** What comes next: a token, or one of the marks that the scanner has put before it. */
export type Lookahead = TokenKind | "close" | "map" | "list" | "key";

const NONE = newToken("invalid", 0, 0, 0);

/** The parser's place among the tokens, one token ahead. */
export class TokenReader {
  current: Token;
  previous = NONE;
  /** The token that starts the innermost collection. */
  opener = NONE;
  readonly #input: ScannerInput;
  readonly #tokens: TokenStream;

  constructor(input: ScannerInput, tokens: TokenStream, first: Token) {
    this.#input = input;
    this.#tokens = tokens;
    this.current = first;
  }

  peek(): Lookahead {
    const token = this.current;
    if (token.closes > 0) return "close";
    return token.opens ?? (token.startsKey ? "key" : token.kind);
  }

  take(): Token {
    this.previous = this.current;
    this.current = this.#tokens.next();
    return this.previous;
  }

  takeIf(kind: TokenKind): boolean {
    if (this.peek() !== kind) return false;
    this.take();
    return true;
  }

  takeKeyMark(): boolean {
    if (this.peek() !== "key") return this.takeIf("?");
    this.current.startsKey = false;
    return true;
  }

  refuse(fault: Fault): ParseError {
    const openedAt = this.opener === NONE ? undefined : this.opener.from;
    // When the text runs out, the fault is the bracket that was never closed.
    const span: Span =
      this.current.kind === "end" && openedAt !== undefined
        ? { from: openedAt, to: openedAt + 1 }
        : fault;
    const previous = this.previous === NONE ? undefined : this.previous;
    return new ParseError(
      this.#input.problem({ ...fault, ...span, noticedAt: fault.from, openedAt, previous }),
    );
  }
}
