import { type Edit, shift } from "../core/index.ts";
import { commonPrefixLength, commonSuffixLength, editBetween } from "../core/text/index.ts";
import { pack } from "./pack.ts";
import type { Splice, Update } from "./protocol.ts";
import type { Shown } from "./shown.ts";

interface Run {
  readonly at: number;
  readonly before: readonly Shown[];
  readonly after: readonly Shown[];
}

function changedRuns(before: readonly Shown[], after: readonly Shown[]): Run[] {
  if (before.length === after.length) {
    const runs: Run[] = [];
    after.forEach((entry, at) => {
      const old = before[at];
      if (old && old !== entry) runs.push({ at, before: [old], after: [entry] });
    });
    return runs;
  }
  const at = commonPrefixLength(before, after);
  const end = commonSuffixLength(before, after, at);
  const middle = (entries: readonly Shown[]): Shown[] => entries.slice(at, entries.length - end);
  return [{ at, before: middle(before), after: middle(after) }];
}

function paneEdits(
  before: readonly Shown[],
  runs: readonly Run[],
  pane: keyof Shown["view"],
): Edit[] {
  const textOf = (entries: readonly Shown[]): string =>
    entries.map((entry) => entry.view[pane].text).join("");
  const edits: Edit[] = [];
  let offset = 0;
  let passed = 0;
  for (const run of runs) {
    for (; passed < run.at; passed++) offset += before[passed]?.view[pane].text.length ?? 0;
    const old = textOf(run.before);
    const now = textOf(run.after);
    if (old !== now) edits.push(shift(editBetween(old, now), offset));
  }
  return edits;
}

/** The least that the page must be told to get from one list of documents to another. */
export function changesBetween(
  before: readonly Shown[],
  after: readonly Shown[],
): Pick<Update, "splices" | "storedEdits" | "convertedEdits"> {
  const runs = changedRuns(before, after);
  return {
    splices: runs.map((run): Splice => ({
      at: run.at,
      remove: run.before.length,
      insert: run.after.map(pack),
    })),
    storedEdits: paneEdits(before, runs, "stored"),
    convertedEdits: paneEdits(before, runs, "converted"),
  };
}
