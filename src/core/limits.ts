/** The same on the page, in links and on the command line. */
export const LIMITS = {
  /** UTF-8 bytes of text: 10 MB. */
  textBytes: 10 * 1024 * 1024,
  /** Documents of a text. Real manifests reach the limit on bytes first. */
  documents: 100_000,
  /** Levels of maps and lists inside one another. */
  nesting: 200,
  /** Keys and values of one document: more would not fit in a 1 GB heap. */
  documentValues: 2_000_000,
  /** Values that aliases may add to a text. */
  aliasValues: 500_000,
  /** Characters that aliases may add to a text. */
  aliasCharacters: 10 * 1024 * 1024,
  /** Characters of a text's output: indents make a list 200 levels down very long. */
  outputCharacters: 100_000_000,
} as const;
