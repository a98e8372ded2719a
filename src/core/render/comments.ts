import { keepShape } from "../keep-shape.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { LINE_BREAK } from "../text/line-breaks.ts";
import type { OwnerRule } from "./comment-owners.ts";
import { isPrintedBlock, keySpan, meantValue, printedChildren, valueSpan } from "./places.ts";
import { columnAt, remarksIn, type Remark } from "./remarks.ts";
import type { Meaning, StreamPosition } from "./types.ts";

/** The comments that are printed with one entry, one item or the root. */
export interface Notes {
  readonly above: Remark[];
  /** At the end of the line. */
  beside?: Remark;
  /** Inside a collection, after its last child. */
  readonly closing: Remark[];
}

export interface Comments {
  readonly notes: Map<Place, Notes>;
  /** After the root. */
  readonly foot: readonly Remark[];
}

const DASH_NEXT = /\s*-/y;
const UP_TO_COMMENT = /[ \t,]*/y;

function endOfMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : Infinity;
}

/**
 * Hands out comments in one pass over the places that are printed where they were written. A
 * comment in text that is not printed (a duplicate, a `<<`) thus goes to the next place that is,
 * and the copies that aliases make get none.
 */
class CommentDealer {
  readonly notes = new Map<Place, Notes>();
  readonly foot: Remark[] = [];
  readonly #text: string;
  readonly #remarks: readonly Remark[];
  readonly #meaning: Meaning;
  readonly #owners: OwnerRule;
  #next = 0;
  /** Below 0 unless the document opens the stream. */
  #firstLineEnd = -1;
  /** The block collections that have ended since the last value, innermost first. */
  #ended: Place[] = [];
  #lastValue?: Place;

  constructor(text: string, remarks: readonly Remark[], meaning: Meaning, owners: OwnerRule) {
    this.#meaning = meaning;
    this.#text = text;
    this.#remarks = remarks;
    this.#owners = owners;
  }

  dealDocument(root: Place, { first, last, preamble }: StreamPosition): void {
    if (first && !preamble) this.#firstLineEnd = this.#text.search(LINE_BREAK);
    this.#dealValue(root, Infinity);
    const rest = this.#takeBefore(Infinity);
    if (isPrintedBlock(root, this.#meaning)) this.#dealGap(rest, this.foot, undefined, last);
    else for (const remark of rest) this.foot.push(remark);
  }

  notesOf(place: Place): Notes {
    let notes = this.notes.get(place);
    if (!notes) this.notes.set(place, (notes = { above: [], closing: [] }));
    return notes;
  }

  /** A line has room for one comment, so an earlier one moves up. */
  putBeside(place: Place, remark: Remark): void {
    const notes = this.notesOf(place);
    if (notes.beside) notes.above.push({ ...notes.beside, blankAfter: false });
    notes.beside = remark;
  }

  get #nextFrom(): number {
    return this.#remarks[this.#next]?.from ?? Infinity;
  }

  #takeBefore(offset: number): Remark[] {
    const first = this.#next;
    while (this.#nextFrom < offset) this.#next++;
    return this.#remarks.slice(first, this.#next);
  }

  /** `limit` is where the next key or item starts. */
  #dealValue(place: Place, limit: number): void {
    const { from, to } = valueSpan(place);
    const afterKey = this.#remarks[this.#next];
    if (place.entry && afterKey?.trailing && afterKey.from < from) {
      this.putBeside(place, afterKey);
      this.#next++;
    }
    if (isPrintedBlock(place, this.#meaning)) {
      this.#dealChildren(place, limit);
      this.#ended.push(place);
      return;
    }
    for (const remark of this.#takeBefore(from)) this.notesOf(place).above.push(remark);
    if (!place.alias && meantValue(place, this.#meaning) === undefined)
      this.#dealChildren(place, to);
    // A block scalar's comment is on its header, and its span may end at the start of a line.
    const lineEnd = endOfMatch(UP_TO_COMMENT, this.#text, to);
    for (let remark; (remark = this.#remarks[this.#next])?.trailing; this.#next++) {
      if (remark.from > lineEnd) break;
      this.putBeside(place, remark);
    }
    this.#lastValue = place;
  }

  #dealChildren(parent: Place, limit: number): void {
    const children = printedChildren(parent);
    const isBlock = isPrintedBlock(parent, this.#meaning);
    children.forEach((child, index) => {
      const following = children[index + 1];
      const end = following ? keySpan(following).from : limit;
      if (this.#nextFrom < end) {
        const start = keySpan(child).from;
        const gap = this.#takeBefore(isBlock && !child.entry ? this.#dashBefore(start) : start);
        if (index > 0 && gap.length > 0) this.#dealGap(gap, this.notesOf(child).above, parent);
        else for (const remark of gap) this.notesOf(child).above.push(remark);
        this.#ended = [];
        this.#dealValue(child, end);
      } else if (this.#ended.length > 0) this.#ended = [];
    });
    if (isBlock) return;
    const rest = this.#takeBefore(limit);
    if (rest.length > 0) this.#dealGap(rest, this.notesOf(parent).closing, parent);
    this.#ended = [];
  }

  /** An offset past the comments above an item's dash, and before those after the dash. */
  #dashBefore(item: number): number {
    for (let at = this.#next, remark; (remark = this.#remarks[at]) && remark.from < item; at++) {
      if (endOfMatch(DASH_NEXT, this.#text, remark.to) <= item) return remark.to;
    }
    return 0;
  }

  /** go-yaml v3's quirks: not a missing value, nor one that it leaves on the stream's first line. */
  #valueTakesFoot(): boolean {
    const place = this.#lastValue;
    if (!place) return false;
    const { from, to } = valueSpan(place);
    if (from === to && place.entry) return false;
    const readsOn = place.node.kind === "scalar" && place.node.style === "plain";
    return to > this.#firstLineEnd || (readsOn && !this.notes.get(place)?.beside);
  }

  #dealGap(remarks: Remark[], onward: Remark[], parent?: Place, endsStream = false): void {
    const inBrackets = parent !== undefined && !isPrintedBlock(parent, this.#meaning);
    const owned = this.#owners({
      remarks,
      ending: this.#ended.map(({ node }) => ({
        column: columnAt(this.#text, node.from),
        isMap: node.kind === "map",
      })),
      nextColumn: parent && !inBrackets ? columnAt(this.#text, parent.node.from) : 0,
      valueTakesFoot: this.#valueTakesFoot(),
      inBrackets,
      endsDocument: !parent,
      endsStream,
    });
    for (const { remarks: run, level } of owned) {
      const owner = this.#ended[level];
      const taker = owner ? this.notesOf(owner).closing : onward;
      for (const remark of run) taker.push(remark);
    }
  }
}

/** Gives every comment of a document, and every one that the meaning adds, its place. */
export function placeComments(
  { parsed, root }: TypedDocument,
  meaning: Meaning,
  owners: OwnerRule,
  position: StreamPosition,
): Comments {
  const remarks = remarksIn(parsed, meaning);
  if (!root) return { notes: new Map(), foot: remarks };
  const dealer = keepShape(new CommentDealer(parsed.text, remarks, meaning, owners), parsed.text);
  if (remarks.length > 0) dealer.dealDocument(root, position);
  for (const [place, { comment: text }] of meaning) {
    if (text === undefined) continue;
    const alone = { column: 0, trailing: true, blankBefore: false, blankAfter: false } as const;
    dealer.putBeside(place, { ...alone, from: 0, to: 0, text });
  }
  return dealer;
}
