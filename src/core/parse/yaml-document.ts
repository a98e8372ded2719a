import type { Span } from "../text/span.ts";
import { NO_EXPANSION, parseTokens } from "./parse-tokens.ts";
import { isLimit } from "./problem-log.ts";
import { recover } from "./recover/index.ts";
import { skipBlanksBack } from "./scan/characters.ts";
import { ScannerInput } from "./scan/input.ts";
import { Scanner } from "./scan/scanner.ts";
import type { ParsedDocument } from "./tree.ts";

type Reading = Omit<ParsedDocument, "text" | "syntax">;

export const NOTHING_READ: Reading = { comments: [], expansion: NO_EXPANSION };

/** What go-yaml makes of a span of the document. */
export function readYaml(document: string, span: Span): Reading {
  const input = new ScannerInput(document, span);
  const scanner = new Scanner(input);
  const inDocument = (each: Span): Span => input.originalSpan(each);
  const { root, problems, end, firstAnchor, expansion } = parseTokens(input, scanner);
  const [problem] = problems;
  if (problem && !isLimit(problem)) return { ...recover(document, input, problem), problem };
  if (problem) return { ...NOTHING_READ, comments: scanner.comments.map(inDocument), problem };

  const rest = readRest(input.text, end);
  const before = scanner.comments.filter(({ from }) => from < end);
  return {
    ...(root && { root }),
    ...(firstAnchor && { firstAnchor }),
    ...(rest.ignored && { ignored: inDocument(rest.ignored) }),
    comments: before.concat(rest.comments).map(inDocument),
    expansion,
  };
}

/** The text after the root: comments and end markers, and then anything that is lost. */
function readRest(text: string, from: number): { comments: Span[]; ignored?: Span } {
  const comments: Span[] = [];
  const piece = /(#.*)|^(?:\.\.\.|---)(?=[ \t\n])|([^ \t\n])/gm;
  piece.lastIndex = from;
  for (let match; (match = piece.exec(text));) {
    const [, comment, content] = match;
    if (comment) comments.push({ from: match.index, to: piece.lastIndex });
    if (content) {
      return { comments, ignored: { from: match.index, to: skipBlanksBack(text, text.length) } };
    }
  }
  return { comments };
}
