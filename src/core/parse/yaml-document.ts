import { keepShape } from "../keep-shape.ts";
import type { Span } from "../text/span.ts";
import { TreeBuilder } from "./build-tree.ts";
import { problemOf } from "./refusal.ts";
import { Source } from "./source.ts";
import { skipBlanksBack, wholeCharacterEnd } from "./spelling.ts";
import { type Syntax, SyntaxReader } from "./syntax.ts";
import { Tokens } from "./tokens.ts";
import type { ParsedDocument, Problem } from "./tree.ts";

type Reading = Omit<ParsedDocument, "text" | "syntax">;

export const NOTHING_READ: Reading = { comments: [], expansion: { values: 0, characters: 0 } };

/** What go-yaml makes of a span of the document. */
export function readYaml(document: string, span: Span): Reading {
  const source = new Source(document, span);
  const tokens = new Tokens(source);
  const inDocument = (each: Span): Span => source.originalSpan(each);

  let syntax: Syntax;
  try {
    syntax = keepShape(new SyntaxReader(source, tokens), document).read();
  } catch (thrown) {
    const problem = moveToDocument(problemOf(thrown), source);
    return { ...NOTHING_READ, comments: tokens.comments.map(inDocument), problem };
  }

  const rest = readRest(source.text, syntax.end);
  const before = tokens.comments.filter(({ from }) => from < syntax.end);
  const comments = before.concat(rest.comments).map(inDocument);
  try {
    const builder = keepShape(new TreeBuilder(source, syntax), document);
    const root = builder.build();
    return {
      ...(root && { root }),
      ...(rest.ignored && { ignored: inDocument(rest.ignored) }),
      comments,
      expansion: builder.aliases.expansion,
    };
  } catch (thrown) {
    return { ...NOTHING_READ, comments, problem: problemOf(thrown) };
  }
}

function moveToDocument(problem: Problem, source: Source): Problem {
  const { openedAt, previous } = problem;
  return {
    ...problem,
    ...source.originalSpan({ from: problem.from, to: wholeCharacterEnd(source.text, problem.to) }),
    ...(openedAt !== undefined && { openedAt: source.original(openedAt) }),
    ...(previous && { previous: source.originalSpan(previous) }),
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
