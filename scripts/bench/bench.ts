import type { Input } from "./inputs.ts";
import type { Site } from "./site.ts";

/** What every section is given. */
export interface Bench {
  readonly inputs: readonly Input[];
  /** A folder that is removed afterwards. */
  readonly scratch: string;
  readonly site: Site;
}
