import type { Scalar } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Span } from "../text/span.ts";

export const FORMATS = ["kyaml", "yaml", "json"] as const;
export type Format = (typeof FORMATS)[number];

/** What the author meant at one place, where that is not what is read today. */
export interface Meant {
  readonly value: Scalar;
  /** A comment, with its `#`, to put beside the value. */
  readonly comment?: string;
  /** The start of a source comment that is really part of the value, so is not printed again. */
  readonly absorbsCommentAt?: number;
}

/** Every place that is absent keeps today's value. */
export type Meaning = ReadonlyMap<Place, Meant>;

/** Text made from one document. The texts of a stream's documents are simply concatenated. */
export interface Rendering {
  readonly text: string;
  /** Four numbers for each key and scalar, in output order: source from, to; output from, to. */
  readonly links: Int32Array;
}

/** What a reader stores, with exactly as many line breaks as the source, all of them LF. */
export interface StoredView extends Rendering {
  /** Five numbers for each mark, in order: a `MARK_KINDS` index; output from, to; source from, to. */
  readonly marks: Int32Array;
}

export const MARK_KINDS = ["changed", "dropped", "refused", "overridden", "ignored"] as const;

/** The result of reading an output again and comparing it with what was meant. */
export interface ReadBack {
  /** How many scalars were compared. */
  readonly values: number;
  /** Source spans whose value or comment did not come back. */
  readonly mismatches: readonly (Span & { readonly reason: string })[];
}

/** What a document's output depends on outside the document. */
export interface StreamPosition {
  /** No document with content comes before it. */
  readonly first: boolean;
  /** Nothing comes after it, not even a `---` line. */
  readonly last: boolean;
  /** The comments above the stream's first `---`, which are printed with this document. */
  readonly preamble?: string;
  /** How many characters of the stream's limit on output the other documents have left. */
  readonly room?: number;
}
