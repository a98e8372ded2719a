import { CST, Lexer } from "yaml";
import { keepShape } from "../keep-shape.ts";
import type { Span } from "../text/span.ts";
import { isBlank } from "./spelling.ts";
import { newToken, type Token, type TokenKind } from "./token.ts";

const { DOCUMENT, FLOW_END, SCALAR } = CST;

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
    case "%":
      // The rules say whether this is a directive.
      return "plain";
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

  /** Carries on at a `%`, which the lexer then reads to the end of its line and no further. */
  moveToDirective(offset: number): void {
    this.#move(offset, "");
  }

  #move(offset: number, context: string): void {
    this.startedAt = this.#offset = offset;
    this.#lexemes = lexAfter(context, this.#text.slice(offset));
  }

  next(brackets: number): Token {
    for (;;) {
      const lexeme = this.#lexemes.next().value;
      if (lexeme === undefined) return this.#token("end", 0);
      if (lexeme === SCALAR) return this.#token("plain", this.#lexemes.next().value?.length ?? 0);
      if (lexeme === ":") return this.#token(":", 1);
      const first = lexeme[0];
      if (isBlank(first)) this.#offset += lexeme.length;
      else if (first === "#") this.#comment(lexeme.length);
      else if (first === FLOW_END) this.#stayInBrackets(brackets);
      else if (first !== DOCUMENT) return this.#token(kindOf(lexeme), lexeme.length);
    }
  }

  #comment(length: number): void {
    this.comments.push({ from: this.#offset, to: (this.#offset += length) });
  }

  /** The lexer takes `---` after a tab for a document marker, which it is not. */
  #stayInBrackets(depth: number): void {
    if (this.#text[this.#offset - 1] === "\t") this.moveInBrackets(this.#offset, depth);
  }

  #token(kind: TokenKind, length: number): Token {
    return newToken(kind, this.#offset, (this.#offset += length));
  }
}

/** Lexes `text` as if it followed `context`, whose own lexemes are dropped. */
function lexAfter(context: string, text: string): Iterator<string, void> {
  const lexer = keepShape(new Lexer(), text);
  const dropped = lexer.lex(context, true);
  while (!dropped.next().done);
  return lexer.lex(text);
}
