import type { Token } from "./token.ts";

/** go-yaml's limit on the characters from the start of a key to its colon. */
export const LONGEST_KEY = 1024;

/** A token that will turn out to start a key if a colon follows on its line. */
export interface Candidate {
  readonly token: Token;
  /** It is level with a block collection's entries, where nothing but a key can stand. */
  readonly required: boolean;
  /** Whether go-yaml reads on to find out before it acts on the token. */
  awaited: boolean;
}

/** The possible key outside brackets, and the one in each open bracket. */
export class Candidates {
  readonly #levels: { candidate?: Candidate | undefined; hadAny: boolean }[] = [{ hadAny: false }];

  add(token: Token, required: boolean): void {
    const level = this.#levels[this.#levels.length - 1];
    if (!level) return;
    level.candidate = { token, required, awaited: true };
    level.hadAny = true;
  }

  /** Removes and returns the candidate of the innermost level. */
  take(): Candidate | undefined {
    const level = this.#levels[this.#levels.length - 1];
    const candidate = level?.candidate;
    if (level) level.candidate = undefined;
    return candidate;
  }

  /** The candidate that starts with this token, if go-yaml is still waiting to know about it. */
  awaiting(token: Token): Candidate | undefined {
    for (const { candidate } of this.#levels) {
      if (!candidate || candidate.token.from < token.from) continue;
      return candidate.token === token && candidate.awaited ? candidate : undefined;
    }
    return undefined;
  }

  drop(candidate: Candidate): void {
    const level = this.#levels.find((each) => each.candidate === candidate);
    if (level) level.candidate = undefined;
  }

  stopWaiting(): void {
    for (const { candidate } of this.#levels) if (candidate) candidate.awaited = false;
  }

  openBracket(): void {
    this.#levels.push({ hadAny: false });
  }

  closeBracket(): void {
    const inner = this.#levels.pop();
    const outer = this.#levels[this.#levels.length - 1]?.candidate;
    // go-yaml's quirk: it stops waiting for the colon after empty brackets, so `{}: a` is no pair.
    if (!inner?.hadAny && outer && "[{".includes(outer.token.kind)) outer.awaited = false;
  }
}

/** Whether a colon at `offset`, on the line that starts at `lineStart`, comes too late. */
export function isStale(key: Candidate, text: string, offset: number, lineStart: number): boolean {
  const { from } = key.token;
  if (from < lineStart || offset - from > 2 * LONGEST_KEY) return true;
  return offset - from > LONGEST_KEY && Array.from(text.slice(from, offset)).length > LONGEST_KEY;
}
