import { ignoreDirectiveIn } from "../findings/ignore-comment.ts";
import { isLineBreak } from "../text/line-breaks.ts";
import type { Span } from "../text/span.ts";
import { type Secret, secretAt } from "./secret.ts";
import { indentStart, trimmed } from "./spans.ts";

/** A stretch of text whose comments may hold a secret too, such as its old or decoded value. */
export interface Vicinity extends Span {
  /** Whether the comments on the lines that follow belong to it. */
  readonly block: boolean;
  /** Which comments count, if not all. */
  readonly only?: RegExp;
}

/** A comment's own words: not its `#`, and not a directive, which has to go on working. */
export function wordsOfComment(text: string, { from, to }: Span): Span[] {
  const directive = ignoreDirectiveIn(text.slice(from, to));
  const parts = directive
    ? [
        { from: from + 1, to: from + directive.from },
        { from: from + directive.to, to },
      ]
    : [{ from: from + 1, to }];
  return parts
    .filter((part) => /[^\s#]/.test(text.slice(part.from, part.to)))
    .map((part) => trimmed(text, part));
}

/** The comments on a secret's own lines, and among a Secret's data. `comments` are in order. */
export function* commentsNear(
  text: string,
  comments: readonly Span[],
  vicinities: readonly Vicinity[],
): Generator<Secret> {
  const taken = { all: 0, some: 0 };
  let first = 0;
  for (const { from, to, block, only } of vicinities.toSorted((a, b) => a.from - b.from)) {
    while ((comments[first]?.from ?? Infinity) < from) first++;
    const kind = only ? "some" : "all";
    let index = Math.max(first, taken[kind]);
    let end = Math.max(to, index > first ? (comments[index - 1]?.to ?? 0) : 0);
    for (let comment = comments[index]; comment; comment = comments[++index]) {
      if (!follows(text.slice(end, Math.max(end, comment.from)), block)) break;
      end = Math.max(end, comment.to);
      if (only?.test(text.slice(comment.from, comment.to)) === false) continue;
      for (const words of wordsOfComment(text, comment)) yield secretAt(words, "comment");
    }
    taken[kind] = index;
  }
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
    const ownLine = start === 0 || isLineBreak(text[start - 1]);
    const last = runs.at(-1);
    if (ownLine && last?.ownLine && text.slice(last.to, start).trim() === "") last.to = to;
    else runs.push({ from: start, to, ownLine });
  }
  return runs.map(({ from, to }) => ({
    from,
    text: text.slice(from, to).replace(/^[ \t]*#+/gm, (margin) => " ".repeat(margin.length)),
  }));
}
