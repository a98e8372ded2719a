import { LIMITS } from "../../limits.ts";
import type { Span } from "../../text/span.ts";
import { faultAt, misplaced, ParseError, tooDeep } from "../faults.ts";
import { skipBlanksBack } from "./characters.ts";
import { controlCharacterAt, type ScannerInput } from "./input.ts";
import { isTooLate, newKeySlot } from "./keys.ts";
import { Lexer } from "./lexer.ts";
import { type Fault, newToken, type Token, type TokenStream } from "./token.ts";

/** How many characters go-yaml looks at to tell which token comes next. */
const LOOKAHEAD = 4;

/** The lexer's tokens, marked where keys and block collections start and end. It throws at a fault. */
export class Scanner implements TokenStream {
  readonly #input: ScannerInput;
  readonly #lexer: Lexer;
  readonly #outerIndents: number[] = [];
  /** The column of the innermost block collection. */
  #indent = -1;
  #brackets = 0;
  /** Whether a key or a list item may start here. */
  #atEntry = true;
  readonly #blockKey = newKeySlot();
  #key = this.#blockKey;
  /** The last token handed out, and the last one read. Those between are held back. */
  #given = newToken("invalid", -1, -1, 0);
  #last = this.#given;

  constructor(input: ScannerInput) {
    this.#input = input;
    this.#lexer = new Lexer(input);
  }

  get comments(): readonly Span[] {
    return this.#lexer.comments;
  }

  /** Reads as far ahead as go-yaml does, so that the same fault is met first. */
  next(): Token {
    const lexer = this.#lexer;
    const token = this.#given.next ?? this.#read();
    while (token.awaitsColon) {
      if (!isTooLate(token, lexer.text, lexer.offset, lexer.lineStart)) this.#read();
      else if (this.#blockKey.candidate === token && this.#blockKey.required)
        throw this.#missingColon(token, lexer.offset);
      else token.awaitsColon = false;
    }
    // A token that has been used must not keep the rest alive.
    this.#given.next = undefined;
    return (this.#given = token);
  }

  #read(): Token {
    const lexer = this.#lexer;
    const inBrackets = this.#brackets > 0;
    const lineBefore = lexer.lineStart;
    lexer.skipSpace(this.#atEntry, inBrackets);
    const { lineStart } = lexer;
    if (!inBrackets && lineStart > lineBefore) this.#atEntry = true;
    const closes = this.#closeBlocks(lexer.offset - lineStart);
    const token = lexer.read(this.#indent, inBrackets);
    token.closes = closes;
    this.#atEntry = this.#note(token) || (token.kind === "plain" && lexer.lineStart > token.to);
    if (token.fault) throw this.#refuse(token.fault);
    if (this.#input.control) this.#checkControl(Math.max(lexer.offset + 1, token.from + LOOKAHEAD));
    if (this.#brackets + this.#outerIndents.length > LIMITS.nesting) {
      throw new ParseError(tooDeep(this.#input.originalSpan(token)));
    }
    return (this.#last = this.#last.next = token);
  }

  /** Ends the block collections that lie deeper than a column, and counts them. */
  #closeBlocks(column: number): number {
    let count = 0;
    for (; this.#indent > column && this.#brackets === 0; count++) {
      this.#indent = this.#outerIndents.pop() ?? -1;
    }
    return count;
  }

  #openBlock(token: Token, kind: "map" | "list", column: number): void {
    if (this.#brackets > 0 || column <= this.#indent) return;
    this.#outerIndents.push(this.#indent);
    this.#indent = column;
    token.opens = kind;
  }

  /** Notes what the token does to keys and collections, and says if an entry may follow it. */
  #note(token: Token): boolean {
    switch (token.kind) {
      case "plain":
      case "single":
      case "double":
      case "alias":
      case "anchor":
      case "tag":
        this.#notePossibleKey(token);
        return false;
      case ":":
        return this.#noteColon(token);
      case "-":
      case "?":
        return this.#noteEntryMark(token);
      case ",":
      case "literal":
      case "folded":
        this.#ruleOutKey(token);
        return true;
      case "[":
      case "{":
        this.#notePossibleKey(token);
        this.#brackets++;
        this.#key = newKeySlot(this.#key);
        return true;
      case "]":
      case "}":
        this.#ruleOutKey(token);
        this.#closeBracket();
        return false;
      case "invalid":
        return false;
      default:
        token.closes += this.#closeBlocks(-1);
        this.#ruleOutKey(token);
        return false;
    }
  }

  #notePossibleKey(token: Token): void {
    if (!this.#atEntry) return;
    this.#ruleOutKey(token);
    const key = this.#key;
    key.candidate = token;
    key.required = this.#brackets === 0 && token.column === this.#indent;
    key.everFilled = token.awaitsColon = true;
  }

  #noteColon(colon: Token): boolean {
    const { candidate } = this.#key;
    const { text, lineStart } = this.#lexer;
    if (candidate && !isTooLate(candidate, text, colon.from, lineStart)) {
      this.#key.candidate = undefined;
      candidate.awaitsColon = false;
      const start = candidate.from > this.#given.from ? candidate : colon;
      start.startsKey = true;
      this.#openBlock(start, "map", candidate.column);
      return false;
    }
    this.#ruleOutKey(colon);
    if (this.#brackets > 0) return false;
    if (!this.#atEntry) throw this.#refuse(misplaced("mapping-value-not-allowed", colon));
    this.#openBlock(colon, "map", colon.column);
    return true;
  }

  #noteEntryMark(mark: Token): boolean {
    const isDash = mark.kind === "-";
    if (this.#brackets === 0 && !this.#atEntry) {
      const words = "mapping keys are not allowed in this context";
      throw this.#refuse(
        isDash
          ? misplaced("list-item-not-allowed", mark)
          : faultAt(mark.from, "reserved-character", words),
      );
    }
    this.#openBlock(mark, isDash ? "list" : "map", mark.column);
    this.#ruleOutKey(mark);
    return isDash || this.#brackets === 0;
  }

  #closeBracket(): void {
    const { outer, everFilled } = this.#key;
    if (!outer) return;
    this.#brackets--;
    this.#key = outer;
    const { candidate } = outer;
    // go-yaml's quirk: it stops waiting for the colon after empty brackets, so `{}: a` is no pair.
    if (!everFilled && (candidate?.kind === "[" || candidate?.kind === "{"))
      candidate.awaitsColon = false;
  }

  #ruleOutKey(next: Token): void {
    const key = this.#key;
    if (!key.candidate) return;
    if (key.required) throw this.#missingColon(key.candidate, next.from);
    key.candidate.awaitsColon = false;
    key.candidate = undefined;
  }

  #missingColon({ from }: Token, noticedAt: number): ParseError {
    const { text } = this.#lexer;
    const to = skipBlanksBack(text, Math.min(text.indexOf("\n", from), noticedAt));
    return this.#refuse({ ...misplaced("expected-colon", { from, to }), noticedAt });
  }

  #checkControl(reach: number): void {
    const { control } = this.#input;
    if (!control || reach <= control.noticedAt) return;
    throw new ParseError(this.#input.problem(controlCharacterAt(control.at)));
  }

  #refuse(fault: Fault): ParseError {
    this.#checkControl((fault.noticedAt ?? fault.from) + 1);
    const previous = this.#last.from < 0 ? undefined : this.#last;
    return new ParseError(this.#input.problem({ ...fault, previous }));
  }
}
