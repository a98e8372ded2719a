import type { Place } from "../schema/types.ts";

export const READERS = ["go", "apply", "create", "server-side", "helm"] as const;

/** One way a document is consumed. */
export type Reader = (typeof READERS)[number];

/** What one reader does with one value. */
export interface Outcome {
  readonly kind: "kept" | "changed" | "dropped" | "refused";
  /** What is stored, as JSON text; for `helm`, what is printed. Absent if dropped or refused. */
  readonly stored?: string;
}

/** What one reader does with one document. */
export interface Reading {
  /** Every place that is not kept as written, including every one that the reader would refuse. */
  readonly outcomes: ReadonlyMap<Place, Outcome>;
  /** What is stored for a scalar that is kept, in the form of `Outcome.stored`. */
  readonly keptAs: (place: Place) => string;
  /** The message in the terminal, when the reader refuses the document. */
  readonly refusal?: string;
  /** Why the reader has no answer at all, such as a document with no kind under kubectl. */
  readonly notApplicable?: string;
  /** Sentences on what this answer does not cover, or on what else happens. */
  readonly notes: readonly string[];
}

export type Readings = Readonly<Record<Reader, Reading>>;

/** One document of `decode`: its value as JSON text with integers exact, or why it is refused. */
export type Decoded = { readonly json: string } | { readonly error: string };
