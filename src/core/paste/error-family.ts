export interface Explanation {
  readonly message: string;
  readonly example: string;
}

/** One family of error messages. `explain` is given the pattern's named groups. */
export interface ErrorFamily {
  readonly pattern: RegExp;
  readonly explain: (named: Partial<Record<string, string>>) => Explanation;
}

/** A family whose explanation does not depend on anything that the message names. */
export const family = (pattern: RegExp, message: string, example: string): ErrorFamily => ({
  pattern,
  explain: () => ({ message, example }),
});
