import { splitLines } from "../text/line-breaks.ts";
import type { Lines } from "../text/lines.ts";
import { applyEdits, shift, type Edit } from "../text/span.ts";
import type { Correction } from "./rule.ts";
import type { Fix, LineChange } from "./types.ts";
import { excerpt } from "./wording.ts";

/** How much of a long line is shown on each side of an edit. */
const REACH = 80;
const MOST_LINES_SHOWN = 12;

/** A text and its lines. */
interface Edited {
  readonly text: string;
  readonly lines: Lines;
}

/** The edits in runs, each of which touches lines that follow one another. */
function runsOf(edits: readonly Edit[], { lines }: Edited): Edit[][] {
  const runs: Edit[][] = [];
  let lastLine = -2;
  for (const edit of edits) {
    if (lines.lineAt(edit.from) > lastLine + 1) runs.push([]);
    runs.at(-1)?.push(edit);
    lastLine = lines.lineAt(edit.to);
  }
  return runs;
}

function changeOf(run: readonly Edit[], { text, lines }: Edited): LineChange {
  const [start, end] = [run[0]?.from ?? 0, run.at(-1)?.to ?? 0];
  let line = lines.lineAt(start);
  const [lineStart, lineEnd] = [lines.start(line), lines.span(lines.lineAt(end)).to];
  const from = Math.max(lineStart, start - REACH);
  const to = Math.min(lineEnd, end + REACH);
  const split = (part: string): string[] =>
    splitLines(`${from > lineStart ? "…" : ""}${part}${to < lineEnd ? "…" : ""}`);
  const old = text.slice(from, to);
  const shifted = run.map((edit) => shift(edit, -from));
  const [before, after] = [split(old), split(applyEdits(old, shifted))];
  // Whole lines that come or go leave the line beside them as it is.
  if (before.at(-1) === after.at(-1)) [before, after].forEach((side) => side.pop());
  else if (before[0] === after[0]) {
    [before, after].forEach((side) => side.shift());
    line++;
  }
  return { line, before, after };
}

/** A correction as plain data, with the lines that it changes. `at` is where its finding starts. */
export function toFix(correction: Correction, at: number, edited: Edited): Fix | undefined {
  const { label, edits, sure = false } = correction;
  if (!edits?.length) return undefined;
  const all = runsOf(edits, edited).map((run) => changeOf(run, edited));
  const changes: LineChange[] = [];
  let [room, linesNotShown] = [MOST_LINES_SHOWN, 0];
  for (const { line, before, after } of all) {
    const cut = (side: readonly string[]): string[] =>
      side.slice(0, room).map((each) => excerpt(each, 3 * REACH));
    const count = Math.max(before.length, after.length);
    if (room > 0) changes.push({ line, before: cut(before), after: cut(after) });
    linesNotShown += Math.max(0, count - room);
    room = Math.max(0, room - count);
  }
  const preview = previewOf(all, edited.lines.lineAt(at));
  return { label, sure, edits, preview, changes, linesNotShown };
}

/** The finding's line, or failing that the first new line, as it will read. */
function previewOf(changes: readonly LineChange[], own: number): string {
  const change =
    changes.find(({ line, after }) => own >= line && own < line + after.length) ??
    changes.find(({ after }) => after.length > 0);
  if (!change) return "";
  const index = change.after[own - change.line] === undefined ? 0 : own - change.line;
  const line = change.after[index] ?? "";
  const onlyMoves = line.trim() === change.before[index]?.trim();
  return excerpt(onlyMoves ? line : line.trim(), 3 * REACH);
}
