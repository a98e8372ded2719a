import type { Span } from "../../text/span.ts";
import { MOST_PROBLEMS } from "../problem-log.ts";
import { matchAt, skipBlanksBack } from "../scan/characters.ts";
import type { ScannerInput } from "../scan/input.ts";
import { Lexer } from "../scan/lexer.ts";
import { type Fault, newToken, type Token, type TokenKind } from "../scan/token.ts";

/** Bounds the memory. The tree ends where this many have been read, some megabytes into real YAML. */
const MOST_TOKENS = 1_000_000;

/** A place to go back to, on the line that is being read. */
export interface Mark {
  readonly offset: number;
  readonly lineStart: number;
  readonly tokens: number;
}

/** A stream of tokens that fits the grammar, made from text that does not, and what that took. */
export class Repairs {
  readonly lexer: Lexer;
  readonly text: string;
  readonly tokens: Token[] = [];
  readonly faults: Fault[] = [];
  readonly guessed: Span[] = [];

  constructor(input: ScannerInput) {
    this.lexer = new Lexer(input);
    this.text = input.text;
  }

  get isSpent(): boolean {
    return this.tokens.length >= MOST_TOKENS;
  }

  add(token: Token): Token {
    this.tokens.push(token);
    return token;
  }

  /** Adds a token that is not written. */
  insert(kind: TokenKind, at: number): Token {
    return this.add(newToken(kind, at, at, 0));
  }

  report(fault: Fault): void {
    if (this.faults.length < MOST_PROBLEMS) this.faults.push(fault);
  }

  guess(from: number, to: number): void {
    const { guessed } = this;
    let start = from;
    let end = to;
    for (let last; (last = guessed.at(-1)) && last.to >= start; guessed.pop()) {
      start = Math.min(start, last.from);
      end = Math.max(end, last.to);
    }
    guessed.push({ from: start, to: end });
  }

  mark(): Mark {
    const { offset, lineStart } = this.lexer;
    return { offset, lineStart, tokens: this.tokens.length };
  }

  rewind({ offset, lineStart, tokens }: Mark): void {
    const { lexer } = this;
    while ((lexer.comments.at(-1)?.from ?? -1) >= offset) lexer.comments.pop();
    lexer.offset = offset;
    lexer.lineStart = lineStart;
    this.tokens.length = tokens;
  }

  /** Goes on just after a token, whatever the lexer took with it. */
  resumeAfter({ to }: Span): void {
    const { lexer } = this;
    lexer.offset = to;
    if (lexer.lineStart > to) lexer.lineStart = this.text.lastIndexOf("\n", to - 1) + 1;
  }

  /** Skips the blanks on this line, and says whether more than a comment follows them. */
  hasMoreOnLine(): boolean {
    const { lexer, text } = this;
    if (text[lexer.offset] === " " || text[lexer.offset] === "\t")
      lexer.offset += matchAt(/[ \t]+/y, text, lexer.offset).length;
    return lexer.offset < text.length && text[lexer.offset] !== "\n" && text[lexer.offset] !== "#";
  }

  /** Whether anything but blanks and comments follows in the document. */
  hasMore(): boolean {
    const mark = this.mark();
    this.lexer.skipSpace(false, true);
    const hasMore = this.lexer.offset < this.text.length;
    this.rewind(mark);
    return hasMore;
  }

  /** Reads unquoted text whatever it holds, up to where a global pattern next matches. */
  rawText(end: RegExp): Token {
    const { lexer, text } = this;
    const from = lexer.offset;
    end.lastIndex = from + 1;
    const to = Math.max(from + 1, skipBlanksBack(text, end.exec(text)?.index ?? text.length));
    const token = newToken("plain", from, to, from - lexer.lineStart);
    token.text = text.slice(from, to);
    lexer.offset = to;
    return token;
  }
}
