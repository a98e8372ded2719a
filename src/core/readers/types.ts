import type { OnDemand } from "../on-demand.ts";
import type { Role } from "../role/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import type { READER_RECORDS } from "./list.ts";
import type { Survey } from "./survey.ts";
import type { Swallowed } from "./swallowed.ts";

/** The name of one way in which a document is consumed. */
export type Reader = (typeof READER_RECORDS)[number]["name"];

/** What the page and the reports say of a reader. Plain data. */
export interface ReaderDescription<Name extends string = string> {
  readonly name: Name;
  /** In a sentence: "kubectl apply". */
  readonly label: string;
  /** Readers of one tool share a card, and a name where they agree. */
  readonly tool: string;
  /** What tells it from the tool's other readers. */
  readonly variant?: string;
  /** What its stored view shows. */
  readonly shows: string;
  /** What it does with a value. One that prints shows text with no quotes. */
  readonly verb: "stores" | "prints" | "reads";
  /** What no answer of this reader covers, whatever the document. */
  readonly caveat: string;
  /** The documents that it is meant for. It answers for others too, if asked. */
  readonly roles: readonly Role[];
  /** What it reads goes to the API server, which validates it. */
  readonly reachesServer?: boolean;
  /** It stands between a file that a kustomization lists and the other readers. */
  readonly builds?: boolean;
  /** A later document of the same file overrides an earlier one. */
  readonly mergesDocuments?: boolean;
  /** It loads on demand and is slow, so it has no part in the findings. */
  readonly deferred?: boolean;
}

export interface ReaderInput {
  readonly typed: TypedDocument;
  /** Absent where the document does not parse, or is empty. */
  readonly survey?: Survey;
}

export interface ReaderRecord<Name extends string = string> extends ReaderDescription<Name> {
  readonly read: (input: ReaderInput) => Reading;
  /** What a deferred reader has to load first. */
  readonly code?: OnDemand<unknown>;
}

/** What one reader does with one value. */
export interface Outcome {
  readonly kind: "kept" | "changed" | "dropped" | "refused";
  /** What is stored, as JSON text; for `helm`, what is printed. Absent if dropped or refused. */
  readonly stored?: string;
  /** No schema says what the server does with it, so `stored` is only what is sent. */
  readonly onlySent?: true;
  /** Why it is not kept as kubectl reads it. */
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
  | "bad-neighbour"
  /** On a key: another entry of the same name is stored instead. */
  | "overridden"
  /** On a key that is written twice, where that is an error. */
  | "duplicate-key"
  /** On a key that is read as a number, a boolean, null or a time. */
  | "key-type"
  /** Text that is read as a time and written anew. */
  | "timestamp"
  /** A `>` block that is written anew with other line breaks. */
  | "refolded"
  /** A block at the end of a text with no last line break, which only kubectl adds. */
  | "unended"
  /** Kustomize cannot read what it has written for it. */
  | "unreadable"
  /** It decodes, and fails the server's validation. */
  | "invalid";

/** What one reader does with one document. */
export interface Reading {
  /** Every place that is not kept as written, including every one that the reader would refuse. */
  readonly outcomes: ReadonlyMap<Place, Outcome>;
  /** Every entry whose key is stored under another name, overridden or refused. */
  readonly keys: ReadonlyMap<Place, Outcome>;
  /** Scalars that lose some of their text to syntax, as `build #42` does. */
  readonly swallowed: ReadonlyMap<Place, Swallowed>;
  /** What the reader makes of a scalar that has no `stored` outcome, in the same form. */
  readonly keptAs: (place: Place) => string;
  /** The message in the terminal, when the reader refuses the document. */
  readonly refusal?: string;
  /** It decodes, and the refusal is that of the server's validation. */
  readonly invalid?: boolean;
  /** Why the reader has no answer at all, such as a document with no kind under kubectl. */
  readonly notApplicable?: string;
  /** What the answer leaves open, each in a few general words: "no schema". */
  readonly unchecked: readonly string[];
  /** Sentences on what else happens to this document. */
  readonly notes: readonly string[];
  /** The tool's own answer, also where the reader does not apply. Nothing for an empty document. */
  readonly decode: () => Decoded | undefined;
}

export type Readings = Readonly<Record<Reader, Reading>>;

/** One document of `decode`: its value as JSON text with integers exact, or why it is refused. */
export type Decoded = { readonly json: string } | { readonly error: string };
