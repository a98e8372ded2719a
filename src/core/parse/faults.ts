import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import type { Fault } from "./scan/token.ts";
import type { Problem, ProblemCode } from "./tree.ts";

/** Ends the reading of a document. It never leaves parse/. */
export class ParseError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof ParseError) return thrown.problem;
  throw thrown;
}

export const problemAt = (code: ProblemCode, { from, to }: Span, message: string): Problem => ({
  code,
  from,
  to,
  message,
});

export function tooDeep(span: Span): Problem {
  const message = `maps and lists are nested more than ${LIMITS.nesting} levels deep`;
  return { ...problemAt("too-deep", span, message), paraphrased: true };
}

export function tooManyValues(span: Span): Problem {
  const message = `the document has more than ${LIMITS.documentValues.toLocaleString("en")} keys and values`;
  return { ...problemAt("too-many-values", span, message), paraphrased: true };
}

export const faultAt = (offset: number, code: ProblemCode, words: string): Fault => ({
  from: offset,
  to: offset + 1,
  code,
  words,
});

/** What go-yaml's parser says that it expected. */
const EXPECTED = {
  "expected-value": "did not find expected node content",
  "expected-key": "did not find expected key",
  "expected-list-item": "did not find expected '-' indicator",
} as const;

/** go-yaml's words for a token that stands where it may not. */
const MISPLACED = {
  ...EXPECTED,
  "mapping-value-not-allowed": "mapping values are not allowed in this context",
  "list-item-not-allowed": "block sequence entries are not allowed in this context",
  "expected-colon": "could not find expected ':'",
} as const;

export type Misplacement = keyof typeof MISPLACED;

export const misplaced = (code: Misplacement, { from, to }: Span): Fault => ({
  code,
  from,
  to,
  words: MISPLACED[code],
  grammatical: code in EXPECTED,
});

export const expectedComma = (closer: string, { from, to }: Span): Fault => ({
  code: "expected-comma",
  from,
  to,
  words: `did not find expected ',' or '${closer}'`,
  grammatical: true,
});
