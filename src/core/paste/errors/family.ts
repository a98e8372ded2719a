export interface Explanation {
  readonly message: string;
  /** Absent where the cause is in the cluster, and no manifest alone shows it. */
  readonly example?: string;
}

/** One family of error messages. `explain` is given the pattern's named groups. */
export interface ErrorFamily {
  readonly pattern: RegExp;
  readonly explain: (named: Partial<Record<string, string>>) => Explanation;
}

/** A family with one explanation, in which `<name>` stands for that group of the pattern. */
export const family = (pattern: RegExp, message: string, example?: string): ErrorFamily => ({
  pattern,
  explain: (named) => ({
    message: message.replace(/<(\w+)>/g, (hole, name: string) => named[name] ?? hole),
    example,
  }),
});
