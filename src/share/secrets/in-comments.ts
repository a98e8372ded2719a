import type { Span } from "../../core/index.ts";
import type { Surroundings } from "./by-place.ts";
import { indentStart, trimmed } from "./outline.ts";
import { secretAt, type Secret } from "./secret.ts";

const SILENCER = /^#\s*kyaml-ignore(?:[ ,]+[a-z-]+)*\s*$/;

/** The comments on a secret's own lines, and among a Secret's data. `comments` are in order. */
export function commentsBeside(
  text: string,
  comments: readonly Span[],
  surroundings: readonly Surroundings[],
): Secret[] {
  const secrets: Secret[] = [];
  const taken = { all: 0, some: 0 };
  let first = 0;
  for (const { from, to, block, only } of surroundings.toSorted((a, b) => a.from - b.from)) {
    while ((comments[first]?.from ?? Infinity) < from) first++;
    const kind = only ? "some" : "all";
    let index = Math.max(first, taken[kind]);
    let end = Math.max(to, index > first ? (comments[index - 1]?.to ?? 0) : 0);
    for (let comment = comments[index]; comment; comment = comments[++index]) {
      if (!follows(text.slice(end, Math.max(end, comment.from)), block)) break;
      end = Math.max(end, comment.to);
      const source = text.slice(comment.from, comment.to);
      if (SILENCER.test(source) || only?.test(source) === false) continue;
      const words = trimmed(text, { from: comment.from + 1, to: comment.to });
      secrets.push(secretAt(words, "comment"));
    }
    taken[kind] = index;
  }
  return secrets;
}

/** Whether a comment after this gap is on the same line or, for a block, on the next with text. */
function follows(gap: string, block: boolean): boolean {
  if (gap.length > 400) return false;
  const lineBreak = gap.search(/[\r\n]/);
  return lineBreak < 0 || (block && gap.slice(lineBreak).trim() === "");
}

/**
 * Each run of whole-line comments, and each comment after a value, with spaces in place of the
 * leading `#`: commented-out YAML is then YAML again, at the same offsets.
 */
export function uncomment(
  text: string,
  comments: readonly Span[],
): { readonly from: number; readonly text: string }[] {
  const runs: { from: number; to: number; ownLine: boolean }[] = [];
  for (const { from, to } of comments) {
    const start = indentStart(text, from);
    const ownLine = start === 0 || /[\r\n]/.test(text.charAt(start - 1));
    const last = runs.at(-1);
    if (ownLine && last?.ownLine && text.slice(last.to, start).trim() === "") last.to = to;
    else runs.push({ from: start, to, ownLine });
  }
  return runs.map(({ from, to }) => ({
    from,
    text: text.slice(from, to).replace(/^[ \t]*#+/gm, (margin) => " ".repeat(margin.length)),
  }));
}
