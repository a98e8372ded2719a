import type { Span } from "../text/span.ts";

/** What go-yaml resolves a scalar to. Integers are bigints and floats are numbers. */
export type Scalar = string | boolean | bigint | number | null;

/** A tag or an anchor, with its `!` or `&`. */
export interface Property extends Span {
  readonly source: string;
}

/** A node's span covers its content with any quotes or block header, but not its tag or anchor. */
interface Written extends Span {
  readonly tag?: Property;
  readonly anchor?: Property;
}

/** A missing value is a plain scalar with an empty span, just after its indicator or properties. */
export interface ScalarNode extends Written {
  readonly kind: "scalar";
  readonly style: "plain" | "single" | "double" | "literal" | "folded";
  /** The content after unescaping and folding, before any type is resolved. */
  readonly text: string;
  readonly value: Scalar;
}

export interface ListNode extends Written {
  readonly kind: "list";
  readonly flow: boolean;
  readonly items: readonly Node[];
}

export interface MapNode extends Written {
  readonly kind: "map";
  readonly flow: boolean;
  /** As written, with `<<` and duplicates. */
  readonly pairs: readonly Pair[];
  /** In written order, with each `<<` replaced by what it brings in; overridden entries stay. */
  readonly entries: readonly Entry[];
}

export interface AliasNode extends Span {
  readonly kind: "alias";
  readonly target: ContentNode;
}

export type ContentNode = ScalarNode | ListNode | MapNode;
export type Node = ContentNode | AliasNode;

export interface Pair {
  readonly key: ScalarNode | AliasNode;
  readonly value: Node;
}

export interface Entry extends Pair {
  /** The key as it is stored: `NO` is "false". */
  readonly name: string;
  /** The key's text before any type is resolved: `NO` is "NO". */
  readonly keyText: string;
  /** The `<<` pair of this map that brought the entry in. */
  readonly mergedBy?: Pair;
  /** The entry of this map that is stored under the same name instead. */
  readonly overriddenBy?: Entry;
}

/** Why go-yaml or kubectl refuses a document. The plain wording is in findings/. */
export type ProblemCode =
  | "separator-content"
  | "tab"
  | "control-character"
  | "reserved-character"
  | "bad-anchor-name"
  | "unknown-anchor"
  | "anchor-contains-itself"
  | "bad-tag"
  | "value-does-not-fit-tag"
  | "bad-escape"
  | "unclosed-quote"
  | "bad-block-header"
  | "bad-directive"
  | "mapping-value-not-allowed"
  | "list-item-not-allowed"
  | "expected-colon"
  | "expected-key"
  | "expected-list-item"
  | "expected-comma"
  | "expected-value"
  | "collection-as-key"
  | "unsupported-key"
  | "bad-merge"
  | "bad-json"
  | "too-deep"
  | "too-many-aliases"
  | "too-many-values"
  | "other";

/** The span is where the fault really is, which is not always the line that the message names. */
export interface Problem extends Span {
  readonly code: ProblemCode;
  /** The tool's own words, such as `yaml: line 2: did not find expected key`. */
  readonly message: string;
  /** Where the bracket, quote or block that the fault lies in was opened. */
  readonly openedAt?: number;
  /** The token before the fault, which is often its cause: `"x"` in `a: "x" y`. */
  readonly previous?: Span;
  /** Set when `message` is not known to be the tool's, word for word: our limits, for one. */
  readonly paraphrased?: true;
  /** go-yaml's words, where kubectl tried the text as JSON first and reports that error instead. */
  readonly yamlMessage?: string;
}

/** One document of a stream. Offsets count from the start of `text`. */
export interface ParsedDocument {
  readonly text: string;
  readonly syntax: "yaml" | "json";
  /** Absent when the document has a problem or no content. */
  readonly root?: Node;
  /** The first problem, which is the one that the real tools report. */
  readonly problem?: Problem;
  /**
   * A best-effort tree of a document that has a problem, with the text's own offsets. No tool
   * stores it: it serves to find the later mistakes, the secrets and the kind of a broken document.
   */
  readonly recovered?: Node;
  /** Further problems, in the order of the text, each of which would remain once `problem` is mended. */
  readonly laterProblems?: readonly Problem[];
  /** Where `recovered` is a guess, in its text or in what belongs to what. Sorted and apart. */
  readonly guessed?: readonly Span[];
  /** In order, each from its `#` to the end of its line. */
  readonly comments: readonly Span[];
  /** Text after the root that go-yaml never reads, unless it is only comments and space. */
  readonly ignored?: Span;
  /** Set when `ignored` is a last line that kubectl loses, and would keep if a line break ended it. */
  readonly lostLastLine?: true;
  readonly firstAnchor?: Span;
  /** How much aliases add to the document. */
  readonly expansion: { readonly values: number; readonly characters: number };
}
