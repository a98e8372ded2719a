import { LIMITS } from "../../limits.ts";
import { misplaced } from "../faults.ts";
import { isDocumentMarker, matchAt } from "../scan/characters.ts";
import { type Fault, newToken, type Token } from "../scan/token.ts";
import { type EntryKind, Levels } from "./levels.ts";
import { Placer } from "./placer.ts";
import type { Repairs } from "./repairs.ts";
import { isBlockText, isProperty } from "./scalars.ts";
import { readKey, readValue } from "./values.ts";

const ENTRY_MARK = /[-?:](?=[ \t\n])/y;
const END_OF_VALUE = /\n|[ \t]#/g;
const END_OF_KEY = /\n|[ \t]#|:[ \t\n]/g;
const KEY_ON_LINE = /[^\n#]*?:(?=[ \t\n])/y;
const TO_NEXT_LINE = /[^\n]*[ \t\n]+/y;
/** Reads block YAML a line at a time, and gives each line a place whatever is wrong with it. */
export class LineReader {
  readonly #repairs: Repairs;
  readonly #levels: Levels;
  readonly #placer: Placer;
  readonly #lastCloser: number;
  #lastRawColon: Token | undefined;

  constructor(repairs: Repairs) {
    this.#repairs = repairs;
    this.#levels = new Levels(repairs);
    this.#placer = new Placer(repairs, this.#levels);
    this.#lastCloser = repairs.text.lastIndexOf("\n}");
  }

  read(): void {
    const repairs = this.#repairs;
    const { lexer, text } = repairs;
    while (this.#levels.depth <= LIMITS.nesting && !repairs.isSpent) {
      lexer.skipSpace(false, true);
      if (lexer.offset === text.length) break;
      if (!this.#skipMarker()) this.#line();
    }
    if (repairs.isSpent) this.#placer.doubt(this.#placer.lineFrom, -1);
    this.#placer.finish();
    const closes = this.#levels.close(0);
    repairs.insert("end", text.length).closes = closes;
  }

  /** Skips a directive at the top, `---` or `...`. go-yaml reads nothing after a later marker. */
  #skipMarker(): boolean {
    const { lexer, text, tokens } = this.#repairs;
    const { offset } = lexer;
    if (offset > lexer.lineStart) return false;
    if (tokens.length === 0 && text[offset] === "%") lexer.offset = text.indexOf("\n", offset);
    else if (isDocumentMarker(text, offset)) lexer.offset += 3;
    else return false;
    if (tokens.length > 0) this.#placer.doubt(offset, -1);
    return true;
  }

  #line(): void {
    const repairs = this.#repairs;
    const { lexer, text } = repairs;
    const shift = this.#placer.startLine() - (lexer.offset - lexer.lineStart);
    const column = (): number => lexer.offset - lexer.lineStart + shift;
    for (let mark; (mark = matchAt(ENTRY_MARK, text, lexer.offset) as EntryKind | "");) {
      if (
        mark === ":" &&
        (this.#levels.isInside(column()) || !this.#levels.fitting(mark, column()))
      )
        break;
      const at = column();
      this.#placer.enter([lexer.read(-1, false)], mark, at);
      if (!repairs.hasMoreOnLine() || this.#levels.depth > LIMITS.nesting) return;
    }
    const at = column();
    const key = readKey(repairs);
    if (key) this.#placer.enter(key, "key", at);
    if (key || this.#readsAsKey(at)) this.#value();
  }

  /** Reads a line that has no key. If it is no value either, it becomes a key, and this is true. */
  #readsAsKey(column: number): boolean {
    const repairs = this.#repairs;
    const { lexer, text } = repairs;
    const levels = this.#levels;
    const mark = repairs.mark();
    const isDue =
      levels.isInside(column) || (levels.isValueDue && /[|>]/.test(text.charAt(mark.offset)));
    let fault: Fault | undefined;
    if (isDue) {
      fault = readValue(repairs, levels.indent);
      const isRootWithMore =
        levels.depth === 0 && (fault ?? (!this.#lacksContent() && repairs.hasMore()));
      if (
        !isRootWithMore &&
        !this.#standsForKey(mark.offset, mark.offset - mark.lineStart, fault)
      ) {
        this.#endValue(fault);
        return false;
      }
      repairs.rewind(mark);
      // The key below may be the one that slipped.
      if (!fault) levels.guessAround(levels.indent);
    } else if (column > levels.indent && this.#continueText()) return false;
    else {
      fault = lexer.read(Infinity, false).fault;
      repairs.rewind(mark);
    }
    this.#rawKey(column, fault);
    return true;
  }

  #rawKey(column: number, fault: Fault | undefined): void {
    const repairs = this.#repairs;
    const { lexer, text } = repairs;
    const above = repairs.tokens.at(-1);
    const key = repairs.rawText(END_OF_KEY);
    const colon = matchAt(/[ \t]*:/y, text, key.to);
    lexer.offset += colon.length;
    // Several such lines in a row are one mistake: text that is not YAML.
    if (above !== this.#lastRawColon) this.#placer.arriveAt(column);
    this.#placer.report(
      fault && fault.from <= lexer.offset ? fault : misplaced("expected-colon", key),
    );
    // Below block text this may be more of that text, and so may the lines that are level with it.
    this.#placer.doubtPlace(above && isBlockText(above) ? column - 1 : column);
    this.#lastRawColon = newToken(":", lexer.offset - (colon ? 1 : 0), lexer.offset, 0);
    this.#placer.enter([key, this.#lastRawColon], "key", column);
  }

  /** Whether a value is rather a key: a broken one, or one with no colon above the keys that follow. */
  #standsForKey(from: number, column: number, fault: Fault | undefined): boolean {
    const { text, tokens } = this.#repairs;
    if (!fault && tokens.at(-1)?.kind !== "plain") return false;
    if (fault && matchAt(KEY_ON_LINE, text, from)) return true;
    const next = from + matchAt(TO_NEXT_LINE, text, from).length;
    const nextColumn = next - text.lastIndexOf("\n", next - 1) - 1;
    return nextColumn >= column && matchAt(KEY_ON_LINE, text, next) !== "";
  }

  /** A line with no key that is deeper than the text above it is most likely more of that text. */
  #continueText(): boolean {
    const repairs = this.#repairs;
    const above = repairs.tokens.at(-1);
    if (!above || (above.kind !== "plain" && !isBlockText(above))) return false;
    const rest = repairs.rawText(END_OF_VALUE);
    this.#placer.report({
      ...misplaced("expected-key", rest),
      previous: { from: above.from, to: above.to },
    });
    this.#placer.doubt(above.from, this.#levels.indent);
    above.to = rest.to;
    above.text += ` ${rest.text}`;
    return true;
  }

  #value(): void {
    const reported = this.#repairs.faults.length;
    const fault = readValue(this.#repairs, this.#levels.indent);
    if (this.#placer.isInDoubt) this.#repairs.faults.length = reported;
    this.#endValue(fault);
  }

  /** A broken value is the text to the end of its line. */
  #endValue(fault: Fault | undefined): void {
    if (fault) {
      this.#placer.report(fault);
      this.#placer.doubt(this.#placer.lineFrom, this.#reach(fault, this.#levels.indent));
      this.#repairs.add(this.#repairs.rawText(END_OF_VALUE));
    }
    this.#levels.isValueDue = this.#lacksContent();
  }

  /** A stray comma above a closing bracket shows a lost opening one, which may have held all the rest. */
  #reach({ from }: Fault, column: number): number {
    const { text } = this.#repairs;
    return text[from] === "," && from < this.#lastCloser ? -1 : column;
  }

  #lacksContent(): boolean {
    const last = this.#repairs.tokens.at(-1);
    return (
      last !== undefined &&
      (isProperty(last) || last.kind === ":" || last.kind === "-" || last.kind === "?")
    );
  }
}
