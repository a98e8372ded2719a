import type { Problem } from "./tree.ts";

/** How many problems of one document are listed. */
export const MOST_PROBLEMS = 100;

/** Whether a problem is a limit on nesting, aliases or size. Nothing more is looked for after one. */
export const isLimit = ({ code }: Problem): boolean =>
  code === "too-deep" || code === "too-many-aliases" || code === "too-many-values";

/** The problems of a document. go-yaml reads all of the syntax before it decodes any of it. */
export class ProblemLog {
  readonly #syntax: Problem[] = [];
  readonly #decoding: Problem[] = [];
  /** Once it is, decoding is not worth any more work. */
  isFull = false;

  /** The first is the one that go-yaml reports. */
  get problems(): Problem[] {
    return this.#syntax.concat(this.#decoding);
  }

  inSyntax(problem: Problem): void {
    if (this.#syntax.length < MOST_PROBLEMS) this.#syntax.push(problem);
  }

  inDecoding(problem: Problem): void {
    if (this.isFull) return;
    this.isFull = this.#decoding.push(problem) === MOST_PROBLEMS || isLimit(problem);
  }
}
