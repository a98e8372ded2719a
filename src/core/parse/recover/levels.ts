import type { Token } from "../scan/token.ts";
import type { Repairs } from "./repairs.ts";

/** How an entry of a block collection starts: a dash, a `?`, the `:` after that, or a key. */
export type EntryKind = "-" | "?" | ":" | "key";

export interface Level {
  readonly kind: "map" | "list";
  readonly from: number;
  /** The least column of its entries. */
  column: number;
  /** Each column at which an entry has joined it. */
  readonly columns: Set<number>;
  lastEntry: EntryKind;
  /** A slip that shows in this level may lie from here on: above its start or, in the root, its last entry. */
  suspectFrom: number;
  /** It has taken in a line that may belong elsewhere. */
  isGuessed: boolean;
  /** A slip has touched it, so that lines which do not fit it are no news. */
  isShaken: boolean;
}

/** A line joins a level of the other kind only if one of its own is more than two columns further. */
const OTHER_KIND = 2.5;

/** The open block collections. Unlike the scanner's, they find a place for any line. */
export class Levels {
  readonly #levels: Level[] = [];
  readonly #repairs: Repairs;
  /** Whether the last `-` or `key:` has no value yet. */
  isValueDue = true;

  constructor(repairs: Repairs) {
    this.#repairs = repairs;
  }

  get depth(): number {
    return this.#levels.length;
  }

  get innermost(): Level | undefined {
    return this.#levels.at(-1);
  }

  get indent(): number {
    return this.innermost?.column ?? -1;
  }

  /** Whether what stands at a column is the value that is due. */
  isInside(column: number): boolean {
    return this.isValueDue && column > this.indent;
  }

  /** The level that an entry continues, if it stands at just that level's column. */
  fitting(entry: EntryKind, column: number): Level | undefined {
    return this.#levels.findLast((level) => level.columns.has(column) && this.#takes(level, entry));
  }

  /** The level that an entry most likely belongs to, the deeper of two that are as near. */
  nearest(entry: EntryKind, column: number): Level | undefined {
    const distance = (level: Level): number =>
      Math.abs(level.column - column) + (this.#takes(level, entry) ? 0 : OTHER_KIND);
    return this.#levels.reduce<Level | undefined>(
      (best, level) => (best && distance(best) < distance(level) ? best : level),
      undefined,
    );
  }

  /** The level in which go-yaml would meet a line at this column. */
  around(column: number): Level | undefined {
    return this.#levels.findLast((level) => level.column <= column);
  }

  open(first: Token, entry: EntryKind, column: number, suspectFrom: number): void {
    const kind = (first.opens = entry === "-" ? "list" : "map");
    this.#levels.push({
      kind,
      from: first.from,
      column,
      columns: new Set([column]),
      lastEntry: entry,
      suspectFrom,
      isGuessed: false,
      isShaken: false,
    });
  }

  /** Ends what lies inside a level. An entry of the other kind gets a dash or an empty key before it. */
  join(level: Level, first: Token, entry: EntryKind, column: number, suspectFrom: number): void {
    const takes = this.#takes(level, entry);
    const closes = this.close(this.#levels.lastIndexOf(level) + 1);
    level.columns.add(column);
    level.column = Math.min(level.column, column);
    if (this.depth === 1 && !level.isGuessed) level.suspectFrom = suspectFrom;
    if (takes) {
      first.closes = closes;
      level.lastEntry = entry;
      return;
    }
    const lead = this.#repairs.insert(level.kind === "list" ? "-" : "double", first.from);
    lead.closes = closes;
    if (level.kind === "list") return this.open(first, entry, column, suspectFrom);
    lead.startsKey = true;
    level.lastEntry = entry;
    if (entry === "-") this.#repairs.insert(":", first.from);
  }

  /** Ends the levels past a depth, and counts them. */
  close(depth: number): number {
    const closed = this.#levels.splice(depth);
    for (const level of closed) this.#endGuess(level);
    return closed.length;
  }

  /** Takes the map around a column for a guess, and returns where that starts. */
  guessAround(column: number): number {
    const level =
      this.#levels.findLast((each) => each.kind === "map" && each.column <= column) ??
      this.#levels[0];
    if (level) level.isGuessed = true;
    return level?.suspectFrom ?? 0;
  }

  /** A guess ends with its level or, in the root, at a sound key, which cannot belong further out. */
  noteSoundKey(level: Level): void {
    if (level === this.#levels[0]) this.#endGuess(level);
  }

  #endGuess(level: Level): void {
    const { suspectFrom, isGuessed } = level;
    if (isGuessed) this.#repairs.guess(suspectFrom, this.#repairs.tokens.at(-1)?.to ?? suspectFrom);
    level.isGuessed = false;
  }

  /** Marks a level and all that lies inside it. */
  shakeFrom(column: number): void {
    for (const level of this.#levels) if (level.column >= column) level.isShaken = true;
  }

  #takes(level: Level, entry: EntryKind): boolean {
    if (level.kind === "list") return entry === "-";
    if (entry === ":") return level.lastEntry === "?";
    // A list's dashes may be level with the key above them.
    return (
      entry !== "-" || level.lastEntry === "-" || (this.isValueDue && level === this.innermost)
    );
  }
}
