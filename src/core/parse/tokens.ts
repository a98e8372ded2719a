import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { type Candidate, Candidates, isStale, LONGEST_KEY } from "./keys.ts";
import { Lexemes } from "./lexemes.ts";
import { refuse, Refusal, refuseFault, tooDeep } from "./refusal.ts";
import {
  READS,
  REFUSES_BEFORE,
  REFUSES_IN_SPACE,
  REFUSES_WITHIN,
  type Rule,
  type TokenRule,
} from "./rules.ts";
import type { Source } from "./source.ts";
import { skipBlanks, skipBlanksBack } from "./spelling.ts";
import type { Fault, Surroundings, Token, TokenKind } from "./token.ts";

const forKind = <Result>(
  rules: readonly TokenRule<Result>[],
  kind: TokenKind,
): TokenRule<Result>[] => rules.filter(({ on }) => on.includes(kind));

interface Rules {
  readonly reads: typeof READS;
  readonly before: typeof REFUSES_BEFORE;
  readonly within: typeof REFUSES_WITHIN;
}
const RULES = new Map<TokenKind, Rules>();

function rulesFor(kind: TokenKind): Rules {
  let rules = RULES.get(kind);
  if (!rules) {
    rules = {
      reads: forKind(READS, kind),
      before: forKind(REFUSES_BEFORE, kind),
      within: forKind(REFUSES_WITHIN, kind),
    };
    RULES.set(kind, rules);
  }
  return rules;
}

/** go-yaml takes the space after unquoted text with it, and a directive's line break. */
function reachOf({ kind, to, block }: Token, text: string): number {
  if (kind === "plain") return skipBlanks(text, to);
  return block?.reach ?? (kind === "directive" ? to + 1 : to);
}

const isEmptyPair = (text: string, offset: number): boolean =>
  text.startsWith("{}", offset) || text.startsWith("[]", offset);

/** How many characters go-yaml looks at to tell which token comes next. */
const LOOKAHEAD = 4;

/** The lexer's tokens with the rules applied, and marked where keys and block collections start. */
export class Tokens implements Surroundings {
  readonly text: string;
  readonly hasTabs: boolean;
  previous: Token | undefined;
  lineEnd: number;
  brackets = 0;
  indent = -1;
  atEntry = true;
  wasAtEntry = true;

  readonly #source: Source;
  readonly #lexemes: Lexemes;
  readonly #candidates = new Candidates();
  readonly #outerIndents: number[] = [];
  /** Read, but held back until it is known whether the first of them starts a key. */
  readonly #held: Token[] = [];
  #lineStart = 0;

  constructor(source: Source) {
    this.#source = source;
    this.text = source.text;
    this.hasTabs = this.text.includes("\t");
    this.#lexemes = new Lexemes(this.text);
    this.lineEnd = this.text.indexOf("\n");
  }

  get comments(): Span[] {
    return this.#lexemes.comments;
  }

  get lexerKnowsIndent(): boolean {
    const { previous } = this;
    const onLine = previous !== undefined && previous.from >= this.#lineStart;
    const movedOnLine = this.#lexemes.startedAt > this.#lineStart;
    return onLine && !movedOnLine && (previous.kind === ":" || previous.kind === "-");
  }

  endOfScalar(from: number, indent: number): number {
    const lexemes = new Lexemes(this.text);
    lexemes.moveInBlock(from, indent);
    return lexemes.next(0).to;
  }

  /** Reads as far ahead as go-yaml does, so that the same fault is met first. */
  next(): Token {
    const token = this.#held[0] ?? this.#read();
    for (let key; (key = this.#candidates.awaiting(token));) {
      const reach = this.previous?.reach ?? 0;
      if (!isStale(key, this.text, reach, this.#lineStart)) this.#read();
      else if (key.required) throw this.#missingColon(key, reach);
      else this.#candidates.drop(key);
    }
    this.#held.shift();
    return token;
  }

  #read(): Token {
    const token = this.#lexemes.next(this.brackets);
    this.#place(token);
    const { kind, to } = token;
    const rules = this.#applyReads(token);
    token.reach = reachOf(token, this.text);
    if (this.hasTabs) this.#check(REFUSES_IN_SPACE, token);
    this.#check(rules.before, token);
    const atEntry = this.#note(token);
    this.#check(rules.within, token);
    this.#checkControl(Math.max(token.reach + 1, token.from + LOOKAHEAD));
    if (this.brackets + this.#outerIndents.length > LIMITS.nesting) throw tooDeep(token);

    // No key spans so long a lexeme, and looking ahead through it would lex it again and again.
    if (this.brackets > 0 && to - token.to > LONGEST_KEY) this.#candidates.stopWaiting();
    this.#keepLexerInStep(token, token.kind !== kind || token.to !== to);
    this.#moveTo(token.reach);
    const endsLine = token.kind === "plain" && this.#lineStart > token.to;
    this.wasAtEntry = this.atEntry = atEntry || endsLine;
    this.previous = token;
    this.#held.push(token);
    return token;
  }

  /** Returns the rules for the kind of token that it turns out to be. */
  #applyReads(token: Token): Rules {
    const { kind } = token;
    const rules = rulesFor(kind);
    for (const rule of rules.reads) {
      rule.apply(token, this);
      if (token.kind !== kind) return rulesFor(token.kind);
    }
    return rules;
  }

  #moveTo(offset: number): void {
    while (this.lineEnd >= 0 && this.lineEnd < offset) {
      this.#lineStart = this.lineEnd + 1;
      this.lineEnd = this.text.indexOf("\n", this.#lineStart);
    }
  }

  /** Finds the token's column, and ends the block collections that lie deeper. */
  #place(token: Token): void {
    const previousLine = this.#lineStart;
    this.#moveTo(token.from);
    token.column = token.from - this.#lineStart;
    if (this.brackets > 0) return;
    if (this.#lineStart > previousLine) this.atEntry = true;
    this.#closeBlocks(token, token.column);
  }

  #closeBlocks(token: Token, column: number): void {
    for (; this.brackets === 0 && this.indent > column; token.closes++) {
      this.indent = this.#outerIndents.pop() ?? -1;
    }
  }

  #openBlock(token: Token, kind: "map" | "list", column = token.column): void {
    if (this.brackets > 0 || column <= this.indent) return;
    this.#outerIndents.push(this.indent);
    this.indent = column;
    token.opens = kind;
  }

  /** Notes what the token does to keys and collections, and says if an entry may follow it. */
  #note(token: Token): boolean {
    switch (token.kind) {
      case ":":
        return this.#noteColon(token);
      case "-":
      case "?":
        this.#openBlock(token, token.kind === "-" ? "list" : "map");
        this.#ruleOutKey(token);
        return token.kind === "-" || this.brackets === 0;
      case ",":
      case "block":
        this.#ruleOutKey(token);
        return true;
      case "]":
      case "}":
        this.#ruleOutKey(token);
        if (this.brackets === 0) return false;
        this.brackets--;
        this.#candidates.closeBracket();
        return false;
      case "---":
      case "...":
      case "directive":
      case "end":
        this.#closeBlocks(token, -1);
        this.#ruleOutKey(token);
        return false;
      default:
        return this.#noteValue(token);
    }
  }

  #noteValue(token: Token): boolean {
    if (this.atEntry) {
      this.#ruleOutKey(token);
      this.#candidates.add(token, this.brackets === 0 && token.column === this.indent);
    }
    if (token.kind !== "[" && token.kind !== "{") return false;
    this.brackets++;
    this.#candidates.openBracket();
    return true;
  }

  #noteColon(colon: Token): boolean {
    const key = this.#candidates.take();
    if (key && !isStale(key, this.text, colon.from, this.#lineStart)) {
      const start = key.awaited || this.#held.includes(key.token) ? key.token : colon;
      start.startsKey = colon.endsKey = true;
      this.#openBlock(start, "map", key.token.column);
      return false;
    }
    if (key?.required) throw this.#missingColon(key, colon.from);
    this.#openBlock(colon, "map");
    return this.brackets === 0;
  }

  #ruleOutKey(next: Token): void {
    const key = this.#candidates.take();
    if (key?.required) throw this.#missingColon(key, next.from);
  }

  #missingColon({ token: { from } }: Candidate, noticedAt: number): Refusal {
    const to = skipBlanksBack(this.text, Math.min(this.text.indexOf("\n", from), noticedAt));
    const words = "could not find expected ':'";
    return this.#refuse({ code: "expected-colon", from, to, words, noticedAt });
  }

  /** Brackets get a lexer of their own, for which no indent is too small, unless they are empty. */
  #keepLexerInStep({ kind, from, to, block }: Token, altered: boolean): void {
    if (block?.comment) this.comments.push(block.comment);
    const entered =
      this.brackets === 1 && (kind === "[" || kind === "{") && !isEmptyPair(this.text, from);
    const left =
      this.brackets === 0 && (kind === "]" || kind === "}") && !isEmptyPair(this.text, from - 1);
    const next = kind === "directive" ? skipBlanks(this.text, to) : undefined;
    if (next && this.text[next] === "%") this.#lexemes.moveToDirective(next);
    else if (block) this.#lexemes.moveInBlock(block.body.to - 1, this.indent);
    else if (!altered && !entered && !left) return;
    else if (this.brackets > 0) this.#lexemes.moveInBrackets(to, this.brackets);
    else this.#lexemes.moveInBlock(to, this.indent);
  }

  #check(rules: readonly Rule<Fault | undefined>[], token: Token): void {
    for (const rule of rules) {
      const fault = rule.apply(token, this);
      if (fault) throw this.#refuse(fault);
    }
  }

  #checkControl(reach: number): void {
    const { control } = this.#source;
    if (!control || reach <= control.noticedAt) return;
    const span = { from: control.at, to: control.at + 1 };
    throw refuse("control-character", span, "yaml: control characters are not allowed");
  }

  #refuse(fault: Fault): Refusal {
    const noticedAt = fault.noticedAt ?? fault.from;
    this.#checkControl(noticedAt + 1);
    const line = this.#source.lineAt(noticedAt);
    // go-yaml's quirk: a fault on the first line gets no line number.
    return refuseFault(fault, line === 0 ? 0 : line + 1, this.previous);
  }
}
