import { firstIndex } from "../../text/first-index.ts";
import { Lines } from "../../text/lines.ts";
import type { Span } from "../../text/span.ts";
import { NO_EXPANSION, parseTokens } from "../parse-tokens.ts";
import { isLimit, MOST_PROBLEMS } from "../problem-log.ts";
import type { ScannerInput } from "../scan/input.ts";
import { newToken } from "../scan/token.ts";
import type { ParsedDocument, Problem } from "../tree.ts";
import { LineReader } from "./lines.ts";
import { Repairs } from "./repairs.ts";

type Recovery = Pick<
  ParsedDocument,
  "recovered" | "laterProblems" | "guessed" | "comments" | "expansion"
>;

/** Reads a broken document again, with its tokens repaired so that the parser gets to the end. */
export function recover(document: string, input: ScannerInput, first: Problem): Recovery {
  const repairs = new Repairs(input);
  new LineReader(repairs).read();
  let next = 0;
  const { root, problems } = parseTokens(input, {
    next: () => repairs.tokens[next++] ?? newToken("end", 0, 0, 0),
  });
  const comments = repairs.lexer.comments.map((span) => input.originalSpan(span));
  if (!root || problems.some(isLimit)) return { comments, expansion: NO_EXPANSION };

  const guessed = repairs.guessed.map((span) => input.originalSpan(span));
  // go-yaml got past whatever lies above its first fault, so a fault found there is that one's cause.
  const syntax = repairs.faults
    .map((fault): Problem => ({ ...input.problem(fault), paraphrased: true }))
    .filter(({ code, from }) => from > first.from || code === "collection-as-key");
  const decoding = problems.filter(
    (problem) => !touches(guessed, problem) && !isEcho(problem, first, problems, document),
  );
  return {
    recovered: root,
    laterProblems: oneEachLine(document, first, syntax.concat(decoding)),
    guessed: merged([...guessed, ...problems]),
    comments,
    expansion: NO_EXPANSION,
  };
}

function touches(spans: readonly Span[], { from, to }: Span): boolean {
  const span = spans[firstIndex(spans.length, (at) => (spans[at]?.to ?? from) >= from)];
  return span !== undefined && span.from <= to;
}

/** One missing anchor is one problem, and so is an anchor that stands in broken text. */
function isEcho(
  problem: Problem,
  first: Problem,
  all: readonly Problem[],
  document: string,
): boolean {
  const { code, from, to, message } = problem;
  if (code !== "unknown-anchor") return false;
  const isRepeat = [first, ...all].some((other) => other.message === message && other.from < from);
  return isRepeat || document.lastIndexOf(`&${document.slice(from + 1, to)}`, from) >= 0;
}

function oneEachLine(document: string, first: Problem, problems: readonly Problem[]): Problem[] {
  if (problems.length === 0) return [];
  const lines = new Lines(document);
  const taken = new Set([lines.lineAt(first.from)]);
  return problems
    .toSorted((a, b) => a.from - b.from)
    .filter(({ from }) => taken.size < taken.add(lines.lineAt(from)).size)
    .slice(0, MOST_PROBLEMS);
}

function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && last.to >= from)
      result[result.length - 1] = { from: last.from, to: Math.max(to, last.to) };
    else result.push({ from, to });
  }
  return result;
}
