import { LIMITS } from "../../limits.ts";
import { expectedComma, misplaced } from "../faults.ts";
import { matchAt } from "../scan/characters.ts";
import type { Fault, Token } from "../scan/token.ts";
import type { Repairs } from "./repairs.ts";
import { isProperty, mayBeKey, readToken } from "./scalars.ts";

interface Bracket {
  readonly opener: Token;
  readonly closer: "]" | "}";
  /** `key` is the first node of an entry, which a colon may follow; `value` is the one after it. */
  after: "comma" | "key" | "colon" | "value";
  /** The first token of the entry. */
  first: Token | undefined;
}

const END_OF_ITEM = /[,\]}\n]|[ \t]#/g;
/** A dash or a key, on a line that does not go on with a comma or a bracket. */
const BLOCK_ENTRY = /(?:- |[^ \t\n,[\]{}#][^\n,[\]{}#]*:(?=[ \t\n]))(?![^\n]*[,[{]\n)/y;
const BRACKET = /[[\]{}]|$/g;

/** Reads a flow collection, and puts in the commas and closing brackets that it lacks. */
export class BracketReader {
  readonly #repairs: Repairs;
  readonly #indent: number;
  readonly #open: Bracket[] = [];
  readonly #faults: Fault[] = [];
  /** From here on the nesting is in doubt, so that further faults may be echoes. */
  #lostAt: number | undefined;
  #nextBracket = -1;

  constructor(repairs: Repairs, indent: number) {
    this.#repairs = repairs;
    this.#indent = indent;
  }

  /** Returns the fault of a collection that is broken on its only line, which is better read as text. */
  read(opener: Token): Fault | undefined {
    const repairs = this.#repairs;
    const { lexer, text } = repairs;
    const firstLineEnd = text.indexOf("\n", opener.from);
    const isOnOneLine = (): boolean => (repairs.tokens.at(-1)?.to ?? 0) <= firstLineEnd;
    this.#push(repairs.add(opener));
    for (let bracket; (bracket = this.#open.at(-1));) {
      if (repairs.isSpent || this.#open.length > LIMITS.nesting) {
        this.#lostAt ??= lexer.offset;
        lexer.offset = text.length;
      }
      const mark = repairs.mark();
      lexer.skipSpace(false, true);
      const mayEnd = lexer.lineStart > mark.lineStart && (this.#indent >= 0 || isOnOneLine());
      if (lexer.offset < text.length && !(mayEnd && this.#isBlockEntry()))
        this.#step(bracket, !isOnOneLine());
      else {
        repairs.rewind(mark);
        this.#endUnclosed(bracket);
      }
    }
    if (isOnOneLine()) return this.#faults[0];
    for (const fault of this.#faults) {
      repairs.report(fault);
      if (fault.from < (this.#lostAt ?? Infinity)) repairs.guess(fault.from, fault.to);
    }
    if (this.#lostAt !== undefined) repairs.guess(opener.from, lexer.offset);
    return undefined;
  }

  #isBlockEntry(): boolean {
    const { text, offset, lineStart } = this.#repairs.lexer;
    if (offset - lineStart > Math.max(this.#indent, 0) || !matchAt(BLOCK_ENTRY, text, offset))
      return false;
    // go-yaml lets brackets go on at any indent, which they do if the next one closes.
    BRACKET.lastIndex = offset;
    if (this.#nextBracket < offset) this.#nextBracket = BRACKET.exec(text)?.index ?? text.length;
    return text[this.#nextBracket] !== "]" && text[this.#nextBracket] !== "}";
  }

  #step(bracket: Bracket, spansLines: boolean): void {
    const repairs = this.#repairs;
    const mark = repairs.mark();
    const token = readToken(repairs, -1, true);
    const { kind } = token;
    if (kind === "]" || kind === "}") this.#close(bracket, token, spansLines);
    else if (kind === ",") this.#comma(bracket, token);
    else if (kind === ":") this.#colon(bracket, token);
    else if (kind === "?" && bracket.after === "comma") return;
    else if (!token.fault && (mayBeKey(token) || isProperty(token) || kind === "[" || kind === "{"))
      this.#node(bracket, token);
    else {
      repairs.rewind(mark);
      const raw = repairs.rawText(END_OF_ITEM);
      const endsEntry = repairs.text.startsWith(",\n", raw.to);
      this.#fault(token.fault ?? misplaced("expected-value", token), bracket, endsEntry);
      this.#node(bracket, raw);
    }
  }

  #node(bracket: Bracket, token: Token): void {
    const repairs = this.#repairs;
    const previous = repairs.tokens.at(-1) ?? token;
    if (bracket.after === "key" || bracket.after === "value") {
      const isNextLine = token.column === bracket.first?.column;
      this.#fault(
        expectedComma(bracket.closer, token),
        bracket,
        isNextLine && !token.text.includes("\n"),
      );
      repairs.insert(",", previous.to);
      bracket.after = "comma";
      bracket.first = undefined;
    } else if (isProperty(previous) && (isProperty(token) || token.kind === "alias")) {
      // One property is enough for a guess, and the anchor is the one that matters later.
      if (token.kind === "tag") return;
      if (bracket.first === repairs.tokens.pop()) bracket.first = undefined;
    }
    bracket.first ??= token;
    repairs.add(token);
    if (!isProperty(token)) bracket.after = bracket.after === "colon" ? "value" : "key";
    if (token.kind === "[" || token.kind === "{") this.#push(token);
  }

  #push(opener: Token): void {
    this.#open.push({
      opener,
      closer: opener.kind === "[" ? "]" : "}",
      after: "comma",
      first: undefined,
    });
  }

  #comma(bracket: Bracket, comma: Token): void {
    if (!bracket.first) return this.#fault(misplaced("expected-value", comma), bracket, true);
    this.#repairs.add(comma);
    bracket.after = "comma";
    bracket.first = undefined;
  }

  #colon(bracket: Bracket, colon: Token): void {
    if (!bracket.first || bracket.after === "colon" || bracket.after === "value") {
      return this.#fault(
        bracket.first ? expectedComma(bracket.closer, colon) : misplaced("expected-value", colon),
        bracket,
      );
    }
    bracket.first.startsKey = true;
    bracket.after = "colon";
    this.#repairs.add(colon);
  }

  #close(bracket: Bracket, closer: Token, spansLines: boolean): void {
    const repairs = this.#repairs;
    if (closer.kind !== bracket.closer) this.#fault(expectedComma(bracket.closer, closer), bracket);
    // A document has one root, so what follows it can only be kept inside.
    if (this.#open.length === 1 && this.#indent < 0 && spansLines && repairs.hasMore()) {
      this.#lostAt ??= closer.from;
      return;
    }
    closer.kind = bracket.closer;
    repairs.add(closer);
    this.#open.pop();
  }

  #endUnclosed(innermost: Bracket): void {
    const repairs = this.#repairs;
    if (this.#faults.length === 0)
      this.#fault(expectedComma(innermost.closer, innermost.opener), innermost);
    this.#lostAt ??= innermost.opener.from;
    const end = repairs.tokens.at(-1)?.to ?? 0;
    for (let bracket; (bracket = this.#open.pop());) repairs.insert(bracket.closer, end);
  }

  #fault(fault: Fault, { opener }: Bracket, keepsNesting = false): void {
    if (this.#lostAt !== undefined) return;
    this.#faults.push({ openedAt: opener.from, previous: this.#repairs.tokens.at(-1), ...fault });
    if (!keepsNesting) this.#lostAt = fault.from;
  }
}
