import type { Place } from "../schema/index.ts";

/** One thing that the API server's validation holds against an object. */
export interface Fault {
  /** The value at fault or, where that is missing, the nearest one that is written. */
  readonly place: Place;
  /** The fault lies in the place's key, or in the place as a whole. */
  readonly onKey: boolean;
  /** The server's own words: `spec.replicas: Invalid value: -1: must be …`. */
  readonly message: string;
  /** In a few words, for a table cell. */
  readonly why: string;
  /** In plain sentences, which never quote the value. */
  readonly problem: string;
  /** Every cluster refuses an error, one with default settings a warning, and only some a note. */
  readonly severity: "error" | "warning" | "note";
  /** The field itself is left out or empty. */
  readonly isMissing: boolean;
  /** Something that is not written would mend it. */
  readonly omission: boolean;
  readonly evident?: Evident;
}

/** The text that was evidently meant, for the value or, with `onKey`, the key. */
export interface Evident {
  readonly text: string;
  /** Only an enum value's letter case differs. */
  readonly sure: boolean;
}

export type Verb = "apply" | "create" | "server-side";

/** What validation makes of one document. */
export interface Validation {
  /** In the server's order. */
  readonly faults: readonly Fault[];
  /** What kubectl prints under each verb, given that the document decodes. */
  readonly refusals: Readonly<Record<string, string | undefined>>;
  /** What was not checked, each as the end of "Not checked: …". No tick unless this is empty. */
  readonly unchecked: readonly string[];
  /** The values that each enum field of the document takes. */
  readonly choices: ReadonlyMap<Place, readonly string[]>;
}
