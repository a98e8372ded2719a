import type { Remark } from "./remarks.ts";

/** The comments on lines of their own between one value and the next key, dash or end. */
export interface Gap {
  readonly remarks: readonly Remark[];
  /** The block collections that end here, innermost first. */
  readonly ending: readonly { readonly column: number; readonly isMap: boolean }[];
  /** The column of what comes next; 0 inside brackets and at the end of the document. */
  readonly nextColumn: number;
  /** To go-yaml v3, a comment right below the last value may belong to that value. */
  readonly valueTakesFoot: boolean;
  readonly inBrackets: boolean;
  readonly endsDocument: boolean;
  readonly endsStream: boolean;
}

/** `level` is an index into `Gap.ending`, or its length for whatever comes next. */
export interface Owned {
  readonly remarks: readonly Remark[];
  readonly level: number;
}

export type OwnerRule = (gap: Gap) => Owned[];

/** Each comment stays in the innermost collection that it is indented into. */
export const ownersByIndent: OwnerRule = ({ remarks, ending, nextColumn }) => {
  let level = 0;
  return remarks.map((remark) => {
    for (let block = ending[level]; block; block = ending[++level]) {
      if (block.column <= remark.column && block.column > nextColumn) break;
    }
    return { remarks: [remark], level };
  });
};

interface Run {
  readonly remarks: Remark[];
  readonly column: number;
  /** Whether it closes the value just above, closes some collection, or leads into what follows. */
  role: "value" | "collection" | "lead";
}

/**
 * go-yaml v3, under the official encoder, ends a run of comments at a step to the left, and at the
 * first blank line below the value. That blank line is lost; every other one is kept.
 */
function runsOf(gap: Gap): Run[] {
  const { remarks, ending, nextColumn } = gap;
  const indent = ending[0]?.column ?? nextColumn;
  const runs: Run[] = [];
  let beforeAnyBlank = remarks[0]?.blankBefore === false;
  remarks.forEach((remark, index) => {
    let run = runs.at(-1);
    if (run?.role !== "lead")
      runs.push((run = { remarks: [], column: remark.column, role: "lead" }));
    const isFirst = runs.length === 1;
    const isOutdented = run.column < indent;
    const following = remarks[index + 1]?.column ?? nextColumn;
    const endsStream = gap.endsStream && index === remarks.length - 1;
    // Keeping the encoder's own blank lines is what makes a second conversion change nothing.
    const meetsBlank = gap.inBrackets
      ? remark.blankAfter === "empty"
      : remark.blankAfter || endsStream;
    const losesBlank =
      beforeAnyBlank && meetsBlank && (isOutdented || (isFirst && gap.valueTakesFoot));
    if (losesBlank) run.role = isOutdented ? "collection" : "value";
    else if (!endsStream && following < indent && following !== run.column) {
      run.role = isFirst ? "value" : "collection";
    }
    run.remarks.push(losesBlank ? { ...remark, blankAfter: false } : remark);
    if (remark.blankAfter) beforeAnyBlank = false;
  });
  return runs;
}

/**
 * As in the official encoder: a collection ends with the first run at its own column. A block list
 * takes no runs but its last value's, and leaves them to the map around it.
 */
export const ownersAsOfficial: OwnerRule = (gap) => {
  const runs = runsOf(gap);
  let lastRun = -1;
  const lastRunOf = gap.ending.map(({ column, isMap }, level) => {
    if (isMap && gap.endsDocument && level === gap.ending.length - 1) return runs.length;
    lastRun = Math.max(
      lastRun,
      runs.findIndex((run) => run.column === column),
    );
    return isMap ? lastRun : -1;
  });
  return runs.map(({ remarks, role }, index) => {
    const taker = role === "lead" ? -1 : lastRunOf.findIndex((last) => index <= last);
    const level = role === "value" ? 0 : taker < 0 ? gap.ending.length : taker;
    return { remarks, level };
  });
};
