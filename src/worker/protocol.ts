import type {
  Answer,
  ConvertOptions,
  Edit,
  Finding,
  PasteHelp,
  Reader,
  Severity,
  Span,
  TakenAs,
} from "../core/index.ts";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

/** What the page is looking at, which is all that is worked out at once. */
export interface Wanted extends ConvertOptions {
  /** The rows of the findings table that are in or near view. */
  readonly rows: Span;
}

/** One change of the text, such as a keystroke. */
export interface TextChange {
  readonly edits: readonly Edit[];
  /** Another text was opened, so nothing of the last one may stay in view. */
  readonly opened: boolean;
}

/** One document's share of an output pane. The text itself travels as edits of the pane. */
export interface PanePart {
  readonly length: number;
  /** As in `Rendering`. */
  readonly links: Int32Array;
  /** Stored: as in `StoredView`. Converted: questions, laid out as `QUESTION` says. */
  readonly marks: Int32Array;
}

/** Where each number of a packed question lies. Its two labels are slices of `labels`. */
export const QUESTION = {
  answeredText: 0,
  from: 1,
  to: 2,
  source: 3,
  open: 4,
  textLabel: 5,
  valueLabel: 6,
  labelsEnd: 7,
  size: 8,
} as const;

/** Where each number of a packed finding lies. */
export const FINDING = { severity: 0, from: 1, to: 2, size: 3 } as const;

/** One document, with everything long packed so that sending it is a plain copy of memory. */
export interface PackedDocument {
  /** The length of its source. */
  readonly length: number;
  /** The panes hold its own results, not an earlier view or blank lines. */
  readonly fresh: boolean;
  /** It is broken, and the panes still hold its last good view. */
  readonly outdated: boolean;
  /** It is broken and its share of the stored pane is blank: its own line, from 0, that is at fault. */
  readonly brokenAt?: number;
  readonly findings: Int32Array;
  readonly stored: PanePart;
  readonly converted: PanePart;
  readonly labels: string;
}

export interface Splice {
  /** An index into the documents as they were before any splice of the update. */
  readonly at: number;
  readonly remove: number;
  readonly insert: readonly PackedDocument[];
}

/** A finding with the place of its document, which its own offsets and line count from. */
export interface PlacedFinding {
  readonly finding: Finding;
  readonly offset: number;
  readonly line: number;
}

/** One reader's verdicts, added up over the stream. */
export interface Tally {
  readonly refused: number;
  readonly changed: number;
  readonly emptied: number;
  readonly dropped: number;
  readonly refusedDocuments: number;
  readonly answeredDocuments: number;
  readonly notApplicable?: string;
}

export interface RefusedDocument {
  readonly title: string;
  readonly message: string;
  /** From 0, in the stream. */
  readonly lines: Int32Array;
}

/** Something that an output does not hold faithfully. */
export interface Loss {
  /** From 0, in the stream. */
  readonly line: number;
  readonly why: string;
}

/** The first few of a list that may be very long. */
export interface Sample<T> {
  readonly count: number;
  readonly first: readonly T[];
}

/** The stream at a glance. It covers the documents that are done. */
export interface Summary {
  /** Documents with content, broken ones included. */
  readonly documents: number;
  readonly broken: number;
  readonly outdated: number;
  /** The first place where a document is past one of our limits. No reader answers for it. */
  readonly pastLimit?: Loss;
  /** What the only document was taken as. */
  readonly takenAs?: TakenAs;
  /** What the only document was taken as, or the first few kinds of several, in words. */
  readonly title: string;
  /** The first few kinds that neither Kubernetes nor a CRD in the text gives types for. */
  readonly unknownKinds: readonly string[];
  readonly values: number;
  readonly comments: number;
  readonly findings: Readonly<Record<Severity, number>>;
  /** Findings with a sure fix, and those with suggestions. */
  readonly fixable: number;
  readonly suggested: number;
  readonly tallies: Readonly<Record<Reader, Tally>>;
  /** Under the wanted reader. */
  readonly refusals: Sample<RefusedDocument>;
  readonly notes: readonly string[];
  readonly questions: number;
  readonly openQuestions: number;
  readonly losses: Sample<Loss>;
  readonly expandsAliases: boolean;
  readonly droppedComments: number;
}

/** What changed since the last update. */
export interface Update {
  readonly splices: readonly Splice[];
  readonly storedEdits: readonly Edit[];
  readonly convertedEdits: readonly Edit[];
  readonly summary: Summary;
  /** The wanted rows of the findings table. */
  readonly rows: readonly PlacedFinding[];
  /** The share of the text that is analysed; exactly 1 when the result is complete. */
  readonly progress: number;
  readonly overLimit?: string;
  readonly help?: PasteHelp;
}

export const SIZED = ["source", "yaml", "kyaml", "json", "minified"] as const;
export type Sized = (typeof SIZED)[number];
export type Sizes = Readonly<Record<Sized, number>>;

/** The read-back of a whole output. */
export interface Checked {
  readonly values: number;
  readonly mismatches: Sample<Loss>;
}

/** A whole output, with all that someone should know before taking it. */
export interface Export {
  readonly text: string;
  readonly checked: Checked;
  readonly losses: Sample<Loss>;
  readonly openQuestions: Sample<PlacedFinding>;
  /** The answer that the text holds for each open question, by the question's offset. */
  readonly preselected: ReadonlyMap<number, Answer>;
}

/** One document in the outline. */
export interface OutlineEntry {
  /** Where its first line with content starts. */
  readonly offset: number;
  readonly kind: string;
  readonly name: string;
  readonly summary: Summary;
}
