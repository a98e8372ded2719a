import type { Answer, Finding, Severity } from "./findings/types.ts";
import type { PasteHelp } from "./paste/types.ts";
import type { Decoded, Reader } from "./readers/types.ts";
import type { Format, ReadBack, Rendering, StoredView } from "./render/types.ts";
import type { FileContext, Role } from "./role/types.ts";
import type { CustomType } from "./schema/types.ts";
import type { Edit, Span } from "./text/span.ts";

/** What one reader makes of one document, at a glance. */
export interface Verdict {
  /** The gravest that holds. Only "fine" may be shown as a tick. */
  readonly state: "refused" | "changed" | "unchecked" | "fine";
  /** Whether the reader is meant for a document of this role. */
  readonly applies: boolean;
  /** What was not checked, each in a few general words: "no schema". */
  readonly unchecked: readonly string[];
  /** It decodes, and the refusal is that of the server's validation. */
  readonly invalid: boolean;
  /** Values that the reader refuses; 0 when it is the syntax that is refused. */
  readonly refused: number;
  /** Values and keys stored other than written, apart from the emptied ones. */
  readonly changed: number;
  /** Nulls that are stored as an empty value. */
  readonly emptied: number;
  /** Keys that are not stored. */
  readonly dropped: number;
  /** The message in the terminal, when the document is refused. */
  readonly refusal?: string;
  /** Every offending line, from 0; the real tools name at most the first value, and no line. */
  readonly refusedLines: readonly number[];
  /** Why the reader has no answer at all. */
  readonly notApplicable?: string;
  readonly notes: readonly string[];
}

/** Plain data about one document. Offsets and lines count from the document's start. */
export interface DocumentAnalysis {
  readonly status: "read" | "empty" | "broken";
  readonly role: Role;
  readonly kind?: string;
  readonly name?: string;
  /** What it was taken as, in words: "ConfigMap checkout", "Helm values or a fragment". */
  readonly title: string;
  /** Where its field types come from: "Kubernetes 1.34", "cert-manager 1.20.2". */
  readonly typedBy?: string;
  /** It is the data of a ConfigMap or a Secret, with no object around it. */
  readonly wrappable: boolean;
  /** How many Kubernetes objects it holds: one, or the items of a list. */
  readonly objects: number;
  /** The kind of each of those that has no schema. */
  readonly withoutSchema: readonly string[];
  /** What its likely readers could not check, as in `Verdict`. */
  readonly unchecked: readonly string[];
  /** Set when it is past one of our limits, so that no reader has an answer. */
  readonly pastLimit?: { readonly line: number; readonly why: string };
  /** How many scalars it holds. */
  readonly values: number;
  readonly comments: number;
  /** In the order of the text. Of more than `MOST_FINDINGS`, the gravest. */
  readonly findings: readonly Finding[];
  /** How many more there are. Fix all and conversions cover them too. */
  readonly unlisted?: Readonly<Record<Severity, number>>;
}

/** What is known of the field at a key. The span is the key. */
export interface FieldDescription extends Span {
  readonly path: string;
  /** In words: "a list of strings". Absent when nothing is known. */
  readonly type?: string;
  readonly required: boolean;
  readonly allowed: readonly string[];
  /** Where that knowledge comes from, or why there is none. */
  readonly source: string;
}

/** Answers to questions. `at` is keyed by the offset of the question's finding in the stream. */
export interface Answers {
  readonly all?: Answer;
  readonly at?: ReadonlyMap<number, Answer>;
}

export interface ConvertOptions {
  readonly format: Format;
  /** Decides which answer is preselected. */
  readonly reader: Reader;
  readonly answers: Answers;
}

/** A question as it stands in an output; the span is its value there. */
export interface AskedQuestion extends Span {
  /** Its index in the document's findings. */
  readonly finding: number;
  /** The answer that the output shows: the given one or, while open, the preselected one. */
  readonly answer: Answer;
  readonly open: boolean;
}

/** One document converted. A broken document has empty text and a loss that names the cause. */
export interface Conversion extends Rendering {
  readonly questions: readonly AskedQuestion[];
  /** What cannot be converted faithfully, even where a comment silences the finding. */
  readonly losses: readonly Finding[];
  /** The first anchor of the source, if it has any. The output has none. */
  readonly firstAnchor?: Span;
  /** Comments that the format cannot hold, and the first of them. */
  readonly droppedComments: number;
  readonly firstComment?: Span;
}

/** A document's place in its stream. Documents tile the text: each starts where the last ended. */
export interface DocumentSpan extends Span {
  /** The line it starts on, from 0. A JSON document may start in the middle of a line. */
  readonly line: number;
  /** Stays the same from one stream to the next for as long as the document's analysis does. */
  readonly id: number;
}

/**
 * One text, analysed on demand. Each result is worked out when first asked for, and is the very
 * same object in later streams of the same analyser for as long as it is still right.
 */
export interface Stream {
  readonly text: string;
  /** Names the limit that the text is past; there are then no documents. */
  readonly overLimit?: string;
  readonly documents: readonly DocumentSpan[];
  /**
   * A promise for as long as field types that these documents need, or the code of `reader`, are
   * missing. Read the text again once it resolves.
   */
  load(reader?: Reader): Promise<unknown> | undefined;
  /** The types that the stream's own CRDs define. */
  customTypes(): readonly CustomType[];
  /** Needs no more than the parse. */
  role(document: number): Role;
  analysis(document: number): DocumentAnalysis;
  verdict(document: number, reader: Reader): Verdict;
  describe(document: number, offset: number): FieldDescription | undefined;
  stored(document: number, reader: Reader): StoredView;
  converted(document: number, options: ConvertOptions): Conversion;
  readBack(document: number, options: ConvertOptions): ReadBack;
  /** Absent for an empty document. */
  decoded(document: number, as: Reader | "json"): Decoded | undefined;
  /** Every sure fix and every answered question, as sorted edits of the whole text. */
  fixAll(answers: Answers): readonly Edit[];
  help(): PasteHelp | undefined;
  /** A promise for as long as `help` lacks code that this text needs. It parses every document. */
  loadHelp(): Promise<unknown> | undefined;
  /** Frees what was worked out for a document, which is worked out anew if it is asked for. */
  release(document: number): void;
}

/** Analyses one text after another, redoing only the documents that changed. */
export interface Analyser {
  /**
   * Documents are kept only while `file` is the very same object. What only a `chosen` reader gets
   * wrong is an error or a warning, and no longer a note.
   */
  read(text: string, file?: FileContext, chosen?: Reader): Stream;
  /** Replaces the schemas for later reads, which keep the text that is already parsed. */
  setSchemas(schemas: readonly CustomType[]): void;
}
