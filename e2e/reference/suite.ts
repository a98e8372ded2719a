import type { Cluster } from "./cluster.ts";

/** What a suite may use while it records. */
export interface Session {
  /** The same seed must give the same inputs. */
  readonly seed: number;
  /** How many times the committed number of generated cases to make. */
  readonly scale: number;
  /** The one cluster of this run, started when first asked for. */
  cluster(): Promise<Cluster>;
}

/**
 * One comparison with a real tool. `npm run conformance` records and compares;
 * `npm test` compares with the rows in fixtures/NAME.jsonl and needs no tool.
 */
export interface Suite<Row = unknown> {
  readonly name: string;
  /** Asks the real tools. A row is plain JSON that holds an input and their answers. */
  record(session: Session): Promise<Row[]>;
  /** How our answer differs from the recorded one, or undefined when they agree. */
  compare(row: Row): string | undefined;
}
