import type { Place } from "../schema/types.ts";

export const READERS = ["go", "apply", "create", "server-side", "helm"] as const;

/** One way a document is consumed. */
export type Reader = (typeof READERS)[number];

/** What one reader does with one value. */
export interface Outcome {
  readonly kind: "kept" | "changed" | "dropped" | "refused";
  /** What is stored, as JSON text; for `helm`, what is printed. Absent if dropped or refused. */
  readonly stored?: string;
  /** Why it is not kept. */
  readonly cause?: Cause;
  /** The required fields that an object lacks, when that is the cause. */
  readonly missing?: readonly string[];
}

/** How a value fails to fit its place. */
export type Misfit =
  /** Another kind of value than the field's: a boolean for a string, a list for a map. */
  | "wrong-type"
  /** A number with a fraction, in an integer field. */
  | "fraction"
  | "out-of-range"
  /** Text that is not base64, a quantity or a time, where that is needed. */
  | "bad-text"
  | "null"
  /** Infinity or NaN, which JSON cannot hold. */
  | "not-json"
  | "unknown-field"
  /** An item with the same `name`, or other list key, as an earlier one. */
  | "duplicate-item"
  /** An item with none of the fields that tell its list's items apart. */
  | "keyless-item"
  /** It fits, but may be stored or printed with other words or digits than were written. */
  | "spelling";

export type Cause =
  | Misfit
  /** On the root or a list's item: `apiVersion` or `kind` is missing, or it is no object at all. */
  | "not-an-object"
  /** On `kind`: this Kubernetes version does not serve it in this `apiVersion`. */
  | "unknown-kind"
  /** On an object inside a `List` that lacks a required field. */
  | "missing-field"
  /** On `metadata.managedFields`, which server-side apply does not take. */
  | "managed-fields"
  /** On an entry of a Secret's `data` that `stringData` has too. */
  | "replaced"
  /** On an annotation inside a `List` that `apply` drops because another one is not a string. */
  | "bad-neighbour";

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
