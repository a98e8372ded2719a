import { CST, Lexer } from "yaml";
import type { Span } from "../text/span.ts";
import type { Token, TokenKind } from "./token.ts";

/** The lexer marks unquoted text, so the first character tells every other lexeme's kind. */
function kindOf(lexeme: string): TokenKind {
  switch (lexeme[0]) {
    case "'":
      return "single";
    case '"':
      return "double";
    case "|":
    case ">":
      return "block";
    case "*":
      return "alias";
    case "&":
      return "anchor";
    case "!":
      return "tag";
    default:
      return lexeme as TokenKind;
  }
}

/**
 * The `yaml` package's lexer, which can be moved to any offset. Where go-yaml ends a token
 * elsewhere, lexing carries on from there, so the text is never rewritten or read twice.
 */
export class Lexemes {
  readonly comments: Span[] = [];
  /** Where the running lexer started. It knows nothing of that line's indent. */
  startedAt = 0;
  readonly #text: string;
  #offset = 0;
  #lexemes: Iterator<string, void>;

  constructor(text: string) {
    this.#text = text;
    this.#lexemes = lexAfter("---\n", text);
  }

  get offset(): number {
    return this.#offset;
  }

  /** Carries on at `offset`, in a block collection at `indent`, or at the top for -1. */
  moveInBlock(offset: number, indent: number): void {
    this.#move(offset, indent < 0 ? "---\n " : `---\n${" ".repeat(indent)}-   `);
  }

  /** Carries on at `offset` inside brackets, where no indent is then too small. */
  moveInBrackets(offset: number, depth: number): void {
    this.#move(offset, `${"[".repeat(depth)}\n`);
  }

  #move(offset: number, context: string): void {
    this.startedAt = this.#offset = offset;
    this.#lexemes = lexAfter(context, this.#text.slice(offset));
  }

  next(brackets: number): Token {
    for (;;) {
      const lexeme = this.#lexemes.next().value;
      if (lexeme === undefined) return this.#token("end", 0);
      switch (lexeme[0]) {
        case CST.SCALAR:
          return this.#token("plain", this.#lexemes.next().value?.length ?? 0);
        case CST.DOCUMENT:
          break;
        case CST.FLOW_END:
          // The lexer takes `---` after a tab for a document marker, which it is not.
          if (this.#text[this.#offset - 1] === "\t") this.moveInBrackets(this.#offset, brackets);
          break;
        case "#":
          this.comments.push({ from: this.#offset, to: (this.#offset += lexeme.length) });
          break;
        case " ":
        case "\t":
        case "\n":
          this.#offset += lexeme.length;
          break;
        default:
          return this.#token(kindOf(lexeme), lexeme.length);
      }
    }
  }

  #token(kind: TokenKind, length: number): Token {
    const from = this.#offset;
    const to = (this.#offset += length);
    return {
      kind,
      from,
      to,
      reach: to,
      column: 0,
      closes: 0,
      opens: undefined,
      startsKey: false,
      endsKey: false,
      block: undefined,
    };
  }
}

/** Lexes `text` as if it followed `context`, whose own lexemes are dropped. */
function lexAfter(context: string, text: string): Iterator<string, void> {
  const lexer = new Lexer();
  const dropped = lexer.lex(context, true);
  while (!dropped.next().done);
  return lexer.lex(text);
}
