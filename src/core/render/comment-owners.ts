import type { Remark } from "./remarks.ts";

/** The comments on lines of their own between one value and the next key, dash or end. */
export interface Gap {
  readonly remarks: readonly Remark[];
  /** The block collections that end here, innermost first. */
  readonly ending: readonly { readonly column: number; readonly isMap: boolean }[];
  /** The column of what comes next; 0 inside brackets and at the end of the document. */
  readonly nextColumn: number;
  readonly afterMissingValue: boolean;
  readonly inBrackets: boolean;
  readonly endsStream: boolean;
}

/** `level` is an index into `Gap.ending`, or its length for whatever comes next. */
export interface Owned {
  readonly remark: Remark;
  level: number;
}

export type OwnerRule = (gap: Gap) => Owned[];

/** Each comment stays in the innermost collection that it is indented into. */
export const ownersByIndent: OwnerRule = ({ remarks, ending, nextColumn }) => {
  let level = 0;
  return remarks.map((remark) => {
    for (let block = ending[level]; block; block = ending[++level]) {
      if (block.column <= remark.column && block.column > nextColumn) break;
    }
    return { remark, level };
  });
};

/** go-yaml v3 hangs no comment on the end of a block list, so it goes on to the enclosing map. */
function levelAtColumn({ ending }: Gap, column: number): number {
  const aligned = ending.findIndex((block) => block.column === column);
  const level = aligned < 0 ? -1 : ending.findIndex((block, at) => at >= aligned && block.isMap);
  return level < 0 ? ending.length : level;
}

/**
 * Where the official encoder, through go-yaml v3, puts comments. It cuts them into runs. A run
 * that touches the value above and is followed by a blank line closes that value, and loses the
 * blank line; so does a run followed by a step to the left, which keeps it. The rest leads into
 * what comes next.
 */
export const ownersAsOfficial: OwnerRule = (gap) => {
  const { remarks, ending, nextColumn } = gap;
  const indent = ending[0]?.column ?? nextColumn;
  const owned: Owned[] = remarks.map((remark) => ({ remark, level: ending.length }));
  let touchesValue = remarks[0]?.blankBefore === false;
  let start = 0;
  remarks.forEach((remark, index) => {
    const column = remarks[start]?.column ?? 0;
    const following = remarks[index + 1]?.column ?? nextColumn;
    const endsStream = gap.endsStream && index === remarks.length - 1;
    // Keeping the encoder's own blank lines is what makes a second conversion change nothing.
    const isCut = gap.inBrackets ? remark.blankAfter === "empty" : remark.blankAfter || endsStream;
    let level: number | undefined;
    if (touchesValue && isCut && (column < indent || (start === 0 && !gap.afterMissingValue))) {
      level = column < indent ? levelAtColumn(gap, column) : 0;
      owned[index] = { remark: { ...remark, blankAfter: false }, level };
    } else if (!endsStream && following < indent && following !== column) {
      level = start === 0 ? 0 : levelAtColumn(gap, column);
    }
    if (remark.blankAfter) touchesValue = false;
    if (level === undefined) return;
    for (const member of owned.slice(start, index + 1)) member.level = level;
    start = index + 1;
  });
  // A collection that takes a comment takes those above it too, so that they stay in order.
  owned.reduceRight((outer, member) => (member.level = Math.min(member.level, outer)), Infinity);
  return owned;
};
