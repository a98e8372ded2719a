import { misplaced } from "../faults.ts";
import { startsNoToken } from "../scan/lexer.ts";
import type { Fault, Token } from "../scan/token.ts";
import type { EntryKind, Level, Levels } from "./levels.ts";
import type { Repairs } from "./repairs.ts";
import { columnWithTabs, likelyTabWidth } from "./tabs.ts";

/** The lines after a fault, until one stands no deeper than `column`. Their faults may be its echoes. */
interface Doubt {
  readonly from: number;
  readonly column: number;
  /** The start of the last line that added to it. */
  readonly renewedAt: number;
}

/** Gives each entry its level, and tells a new fault from the echo of an earlier one. */
export class Placer {
  /** Where the text of this line starts. */
  lineFrom = 0;
  readonly #repairs: Repairs;
  readonly #levels: Levels;
  #doubt: Doubt | undefined;
  #lineAboveFrom = 0;
  #secondLineAboveFrom = 0;
  #hasTab = false;
  /** What a tab stands for in the present run of lines with tabs. */
  #tabWidth: number | undefined;

  constructor(repairs: Repairs, levels: Levels) {
    this.#repairs = repairs;
    this.#levels = levels;
  }

  get isInDoubt(): boolean {
    return this.#doubt !== undefined;
  }

  finish(): void {
    if (this.#doubt) this.#repairs.guess(this.#doubt.from, this.#repairs.text.length);
  }

  /** Returns the line's column. Tabs get the width that the author's editor most likely gave them. */
  startLine(): number {
    const { text, lineStart, offset } = this.#repairs.lexer;
    const levels = this.#levels;
    this.#secondLineAboveFrom = this.#lineAboveFrom;
    this.#lineAboveFrom = this.lineFrom;
    this.lineFrom = offset;
    const continuesRun = this.#hasTab;
    this.#hasTab = text.slice(lineStart, offset).includes("\t");
    if (!this.#hasTab) return offset - lineStart;
    if (!continuesRun) {
      this.#tabWidth = likelyTabWidth(this.#repairs.lexer, levels);
      this.report(startsNoToken(text, text.indexOf("\t", lineStart)));
    }
    const column = columnWithTabs(this.#repairs.lexer, levels, this.#tabWidth);
    levels.guessAround(column);
    this.doubtPlace(column);
    return column;
  }

  /** Adds the tokens that start an entry, in the level where it fits or else in the nearest. */
  enter(tokens: readonly Token[], entry: EntryKind, column: number): void {
    const levels = this.#levels;
    const [first] = tokens;
    if (!first) return;
    first.startsKey = entry === "key";
    const level = levels.isInside(column) ? undefined : this.#levelFor(tokens, entry, column);
    if (level) levels.join(level, first, entry, column, this.#secondLineAboveFrom);
    else levels.open(first, entry, column, this.#secondLineAboveFrom);
    if (this.#doubt) levels.shakeFrom(levels.indent);
    for (const token of tokens) this.#repairs.add(token);
    levels.isValueDue = true;
  }

  #levelFor(tokens: readonly Token[], entry: EntryKind, column: number): Level | undefined {
    const levels = this.#levels;
    const fitting = levels.fitting(entry, column);
    if (fitting) {
      this.arriveAt(column);
      if (entry === "key" && !this.#doubt) levels.noteSoundKey(fitting);
      return fitting;
    }
    const nearest = levels.nearest(entry, column);
    if (!nearest) return undefined;
    const fault = this.#misfit(tokens, column);
    if (fault && !nearest.isShaken) this.report(fault);
    this.doubt(
      levels.guessAround(Math.min(nearest.column, column)),
      Math.min(nearest.column, column),
    );
    levels.shakeFrom(Math.min(nearest.column, levels.around(column)?.column ?? 0) - 2);
    return nearest;
  }

  /** What go-yaml makes of an entry that fits no level. Left of the root, it stops with no error. */
  #misfit(tokens: readonly Token[], column: number): Fault | undefined {
    const around = this.#levels.around(column);
    const [first, last, previous] = [tokens[0], tokens.at(-1), this.#repairs.tokens.at(-1)];
    if (!around || !first || !last) return undefined;
    const runsOn = previous?.kind === "plain" && column > this.#levels.indent && last.kind === ":";
    if (runsOn) {
      const text = { from: previous.from, to: tokens.at(-2)?.to ?? last.from };
      return { ...misplaced("mapping-value-not-allowed", last), previous: text };
    }
    const code = around.kind === "map" ? "expected-key" : "expected-list-item";
    return { ...misplaced(code, first), openedAt: around.from, previous };
  }

  report(fault: Fault): void {
    if (!this.#doubt) this.#repairs.report(fault);
  }

  doubt(from: number, column: number): void {
    const doubt = this.#doubt;
    this.#doubt = {
      from: Math.min(from, doubt?.from ?? from),
      column: Math.min(column, doubt?.column ?? column),
      renewedAt: this.lineFrom,
    };
  }

  /** For a line whose level cannot be told, so that any of the open ones may be at fault. */
  doubtPlace(column: number): void {
    this.doubt(this.#lineAboveFrom, column);
    this.#levels.shakeFrom(0);
  }

  /** Ends the doubt at a line that stands at the column of a level, and no deeper than the fault. */
  arriveAt(column: number): void {
    const doubt = this.#doubt;
    if (!doubt || column > doubt.column || doubt.renewedAt === this.lineFrom) return;
    if (!this.#levels.around(column)?.columns.has(column)) return;
    this.#repairs.guess(doubt.from, Math.max(doubt.from, this.#repairs.lexer.lineStart - 1));
    this.#doubt = undefined;
  }
}
