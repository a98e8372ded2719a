import { parseDocument, shift, splitStream, type Span } from "../../core/index.ts";
import { outlineByBrackets } from "./bracket-outline.ts";
import { findByPattern } from "./by-pattern.ts";
import { findByPlace } from "./by-place.ts";
import { commentsBeside, uncomment } from "./in-comments.ts";
import { outlineByLines } from "./line-outline.ts";
import { anchorsOf, indentStart, outlineOfTree, type Anchors, type Outline } from "./outline.ts";
import { BASE64_PLACEHOLDER, PLACEHOLDER, secretAt, type Secret } from "./secret.ts";
import { slippedValues } from "./slipped-values.ts";
import { unquote } from "./unquote.ts";

const MENTIONS_SECRET = /kind["'\s]{0,9}:["'\s]{0,9}Secret(?:List)?\b/i;

/** Files in strings in comments in files: past this depth, only patterns are looked for. */
const DEEPEST = 4;

/** One text under search, which may be a string or a comment of another. */
interface Search {
  readonly text: string;
  readonly anchors: Anchors;
  readonly depth: number;
  readonly nearSecret: boolean;
  readonly report: (secret: Secret) => void;
}

/** Everything in a stream that should stay out of a link or a log: sorted, not overlapping. */
export function findSecrets(text: string): Secret[] {
  const found: Secret[] = [...slippedValues(text)];
  const anchors = anchorsOf(text);
  const searchOf = ({ from, to }: Span): Search => ({
    text,
    anchors,
    depth: 0,
    nearSecret: MENTIONS_SECRET.test(text.slice(from, to)),
    report: (secret) => found.push(secret),
  });

  // A pasted key's "-----BEGIN" line splits its Secret, so unread neighbours are searched as one.
  let unreadFrom: number | undefined;
  const searchUnread = (to: number): void => {
    if (unreadFrom === undefined) return;
    searchLoosely(searchOf({ from: unreadFrom, to }), { from: unreadFrom, to });
    unreadFrom = undefined;
  };

  const chunks = splitStream(text);
  for (const [index, chunk] of chunks.entries()) {
    const parsed = parseDocument(text.slice(chunk.from, chunk.to), chunk.mode);
    const isCutShort = text.startsWith("----", chunks[index + 1]?.from ?? text.length);
    if (parsed.problem || parsed.ignored || isCutShort) unreadFrom ??= chunk.from;
    else searchUnread(chunk.from);
    if (parsed.problem) continue;
    const roots = parsed.root ? [outlineOfTree(parsed.root, text, chunk.from, anchors)] : [];
    const comments = parsed.comments.map((comment) => shift(comment, chunk.from));
    searchOutlines(searchOf(chunk), roots, comments);
  }
  searchUnread(text.length);

  const secrets = disjoint(text, found);
  return disjoint(text, secrets.concat(repeats(text, secrets)));
}

function searchLoosely(search: Search, range: Span): void {
  const { text, anchors, depth, report } = search;
  const source = text.slice(range.from, range.to);
  if (depth <= DEEPEST && source.includes(":")) {
    const { root, comments } = outlineByLines(text, range, anchors);
    searchOutlines(search, [root, outlineByBrackets(text, range, anchors)], comments, true);
  }
  for (const secret of findByPattern(source)) report(shift(secret, range.from));
}

/** `loose`: the caller looks for patterns in all of the text, so only quotes can still hide one. */
function searchOutlines(search: Search, roots: Outline[], comments: Span[], loose = false): void {
  const { text, nearSecret, report } = search;
  for (const root of roots) {
    const { secrets, surroundings, others } = findByPlace(root, text, nearSecret);
    for (const secret of secrets) report(secret);
    for (const secret of commentsBeside(text, comments, surroundings)) report(secret);
    for (const { from, to, quote, outlined } of others) {
      if (outlined || (loose && !quote)) continue;
      // The first line of a block needs its indent to line up with the others.
      const start = quote ? from : indentStart(text, from);
      const inner = unquote(text.slice(start, to), quote);
      searchInside(search, inner.text, (offset) => start + inner.sourceOffset(offset), false);
    }
  }
  for (const run of uncomment(text, comments)) {
    searchInside(search, run.text, (offset) => run.from + offset, nearSecret);
  }
}

function searchInside(
  outer: Search,
  text: string,
  outerOffset: (offset: number) => number,
  nearSecret: boolean,
): void {
  const report = (secret: Secret): void =>
    outer.report({ ...secret, from: outerOffset(secret.from), to: outerOffset(secret.to) });
  if (!/:\s|[{\n]/.test(text)) return findByPattern(text).forEach(report);
  nearSecret ||= MENTIONS_SECRET.test(text);
  const search = { text, anchors: anchorsOf(text), depth: outer.depth + 1, nearSecret, report };
  searchLoosely(search, { from: 0, to: text.length });
}

/** Other places where a secret's text stands, if it is too odd to be a word or a name. */
function repeats(text: string, secrets: readonly Secret[]): Secret[] {
  const values = new Set<string>();
  for (const { from, to, reason, placeholder } of secrets) {
    if (reason === "comment") continue;
    const value = text.slice(from, to);
    values.add(value);
    if (
      placeholder === BASE64_PLACEHOLDER &&
      /^(?:[A-Za-z\d+/]{4}){1,64}(?:[A-Za-z\d+/]{2}[A-Za-z\d+/=]=)?$/.test(value)
    ) {
      values.add(atob(value).trim());
    }
  }
  if (values.size === 0) return [];
  const found: Secret[] = [];
  for (const { 0: word, index } of text.matchAll(/(?<![^\s"'=:,[{])\w[^\s"',:=\]}\\]{6,}={0,2}/g)) {
    if (
      !values.has(word) ||
      !/\d/.test(word) ||
      !/[a-z]/i.test(word) ||
      /^[a-z\d]+[.-][a-z\d.-]+$/.test(word)
    )
      continue;
    found.push(secretAt({ from: index, to: index + word.length }, "repeat"));
  }
  return found;
}

/** Joins secrets that overlap, and leaves out what is empty or already blank. */
function disjoint(text: string, secrets: Secret[]): Secret[] {
  const joined: Secret[] = [];
  for (const secret of secrets.sort((a, b) => a.from - b.from || b.to - a.to)) {
    const last = joined.at(-1);
    if (!last || last.to <= secret.from) joined.push(secret);
    else if (last.to < secret.to) joined[joined.length - 1] = { ...last, to: secret.to };
  }
  const blanks = ["", PLACEHOLDER, BASE64_PLACEHOLDER];
  return joined.filter(({ from, to }) => !blanks.includes(text.slice(from, to).trim()));
}
