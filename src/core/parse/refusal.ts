import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import type { Fault } from "./token.ts";
import type { Problem } from "./tree.ts";

/** Ends the reading of a document at its first problem. It never leaves parse/. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function refuse(code: Problem["code"], { from, to }: Span, message: string): Refusal {
  return new Refusal({ code, from, to, message });
}

export function tooDeep({ from, to }: Span): Refusal {
  const message = `maps and lists are nested more than ${LIMITS.nesting} levels deep`;
  return new Refusal({ code: "too-deep", from, to, message, paraphrased: true });
}

/** Words a fault as go-yaml does, which leaves out a line number of 0. */
export function refuseFault(fault: Fault, line: number, previous: Span | undefined): Refusal {
  const { code, from, to, words, openedAt } = fault;
  return new Refusal({
    code,
    from,
    to,
    message: line === 0 ? `yaml: ${words}` : `yaml: line ${line}: ${words}`,
    ...(openedAt !== undefined && { openedAt }),
    ...(previous && { previous: { from: previous.from, to: previous.to } }),
  });
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Refusal) return thrown.problem;
  throw thrown;
}
