import type {
  Answer,
  ConvertOptions,
  CustomType,
  Edit,
  Finding,
  PasteHelp,
  Reader,
  Severity,
  Span,
} from "../core/index.ts";
import type { OpenChart } from "../core/template/index.ts";
import type { InputName } from "../share/snapshot.ts";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

/** No window shows more than this of a text's first lines. */
export const SCREENFUL_CHARACTERS = 4000;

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

/** What the text is read with. Each part is sent only when it changes. */
export interface Context {
  /** The name of the file that the text was opened from. */
  readonly fileName?: string;
  readonly schemas: readonly SchemaFile[];
  /** A template's other inputs; empty when there are none. */
  readonly values: string;
  readonly helpers: string;
  readonly chart?: Chart;
}

/** A chart's folder, of which the editors show a part. */
export interface Chart extends OpenChart {
  /** The paths that can be picked. */
  readonly templates: readonly string[];
}

export const CONTEXT: readonly (keyof Context)[] = [
  "fileName",
  "schemas",
  "values",
  "helpers",
  "chart",
];

export interface StepRequest {
  readonly changes: readonly TextChange[];
  readonly context?: Partial<Context>;
  readonly wanted: Wanted;
  /** Asks for a result at once, without what loads on demand. */
  readonly provisional?: boolean;
}

/** The types in a file that the user has added. */
export interface SchemaFile {
  readonly name: string;
  readonly types: readonly CustomType[];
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
  /** The chosen reader refuses it, so none of its values is stored. */
  readonly refused: boolean;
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
  readonly cause?: TemplateCause;
}

/** Where a finding in a template's result comes from. */
export interface TemplateCause {
  readonly file: string;
  /** The editor that shows the file, if one does. */
  readonly input?: InputName;
}

/** What the page needs of a template. The rest of an update is then about the rendered text. */
export interface TemplateUpdate {
  readonly rendered: string;
  /** What stands in for the values while the user has given none. */
  readonly starter: string;
  /** Packed as a document's are. */
  readonly findings: Readonly<Record<InputName, Int32Array>>;
  readonly unsetPaths: readonly string[];
  readonly missingDefines: readonly string[];
}

/** One value in the inputs and in the rendered text. */
export interface TemplateLink {
  readonly inputs: { readonly [Name in InputName]?: Span };
  readonly rendered?: Span;
}

export interface Phrase {
  readonly tone: Severity | "ok";
  readonly text: string;
}

/** One tool's verdict on the whole text. */
export interface Card {
  /** Which of the tool's readers it is about. */
  readonly reader: Reader;
  /** None if the tool is not meant for any of the documents. */
  readonly phrases: readonly Phrase[];
  /** Another reader of the tool has another verdict. */
  readonly differs: boolean;
}

export interface RefusedDocument {
  readonly title: string;
  readonly message: string;
  /** From 0, in the stream. */
  readonly lines: Int32Array;
}

/** Something that an output does not hold faithfully. */
export interface Loss {
  /** From 0, in the stream. Absent for what has no place in it. */
  readonly line?: number;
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
  readonly pastLimit?: Required<Loss>;
  /** What the only document was taken as, in words. */
  readonly title: string;
  /** The only document is data that a ConfigMap could hold. */
  readonly wrappable: boolean;
  /** Where the field types come from. */
  readonly typedBy: readonly string[];
  /** A sentence on what the findings do not cover. */
  readonly notChecked?: string;
  readonly values: number;
  readonly comments: number;
  readonly findings: Readonly<Record<Severity, number>>;
  /** How many of them are past the limit on one document's rows. */
  readonly unlisted: number;
  /** Findings with a sure fix, and those with suggestions. */
  readonly fixable: number;
  readonly suggested: number;
  /** Without those of the readers that wait for a pause, unless one is wanted. */
  readonly cards: readonly Card[];
  /** The readers that the findings table compares. */
  readonly columns: readonly Reader[];
  /** Under the wanted reader, like the three that follow. */
  readonly verdict: readonly Phrase[];
  /** Why it has no answer for any document. */
  readonly unanswered?: string;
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
  readonly template?: TemplateUpdate;
  /** Something that this text needs could not be fetched, so less is checked. */
  readonly notLoaded: boolean;
}

export const SIZED = ["source", "yaml", "kyaml", "json", "minified"] as const;
export type Sized = (typeof SIZED)[number];
export type Sizes = Readonly<Record<Sized, number>>;

/** The read-back of a whole output. */
export interface Checked {
  readonly values: number;
  /** The `yaml` package has read all of it too. */
  readonly readTwice: boolean;
  readonly mismatches: Sample<Loss>;
  /** The errors and warnings that the output itself has, by their lines in the source. */
  readonly errors: Sample<Loss>;
  readonly warnings: Sample<Loss>;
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
  readonly offset: number;
  /** Its first line with content, from 0. */
  readonly line: number;
  readonly kind: string;
  readonly name: string;
  readonly phrases: readonly Phrase[];
}
