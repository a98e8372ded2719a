import type { Span } from "../text/span.ts";
import type { BlockText } from "./block-text.ts";
import type { Problem } from "./tree.ts";

export type TokenKind =
  | "plain"
  | "single"
  | "double"
  | "block"
  | "alias"
  | "anchor"
  | "tag"
  | "-"
  | "?"
  | ":"
  | ","
  | "["
  | "]"
  | "{"
  | "}"
  | "---"
  | "..."
  | "directive"
  | "end";

/** A lexeme of the `yaml` package that is not space or a comment. Offsets are in `Source.text`. */
export interface Token {
  kind: TokenKind;
  readonly from: number;
  to: number;
  /** Where go-yaml stands once it has read the token: past any space after unquoted text. */
  reach: number;
  column: number;
  /** How many block collections end before it. */
  closes: number;
  /** The block collection that starts with it. */
  opens: "map" | "list" | undefined;
  /** Whether a key with no `?` starts with it. */
  startsKey: boolean;
  /** Whether it is the `:` after such a key. */
  endsKey: boolean;
  block: BlockText | undefined;
  /** On the start of a pair: the index of the map's next key, if that pair skipped the parser. */
  nextScalarPair: number | undefined;
}

export const newToken = (kind: TokenKind, from: number, to: number): Token => ({
  kind,
  from,
  to,
  reach: to,
  column: 0,
  closes: 0,
  opens: undefined,
  startsKey: false,
  endsKey: false,
  block: undefined,
  nextScalarPair: undefined,
});

/** What the rules know of the place where a token is read. */
export interface Surroundings {
  readonly text: string;
  readonly hasTabs: boolean;
  readonly previous: Token | undefined;
  readonly lineEnd: number;
  /** How many brackets are open. */
  readonly brackets: number;
  /** The column of the innermost block collection, or -1. */
  readonly indent: number;
  /** Whether a key or a list item may start here. */
  readonly atEntry: boolean;
  /** Whether one could have started just after the previous token. */
  readonly wasAtEntry: boolean;
  /** Whether the lexer has seen the `-` or `key:` on this line that sets the indent. */
  readonly lexerKnowsIndent: boolean;
  /** Where the lexer ends the scalar at `from`, inside a block collection at `indent`. */
  endOfScalar(from: number, indent: number): number;
}

/** The part that a token, or the start of a key or block collection, plays among its neighbours. */
export type Role =
  "value" | "anchor" | "tag" | "alias" | "key" | ":" | "-" | "," | "]" | "}" | "end";

/** What the rules know of the collection that a token lands in. */
export interface Position {
  readonly inside: "document" | "map" | "list" | "[" | "{";
  readonly from: number;
  /** `opening` is a bracket or a comma; `indicator` is `-`, `?`, `:` or the start of the text. */
  after: "opening" | "indicator" | "properties" | "value";
  /** Of the value being read. */
  hasAnchor: boolean;
  hasTag: boolean;
  awaitsColon: boolean;
  /** Whether a list is being read whose dashes are level with this map's keys. */
  inLevelList: boolean;
}

/** A problem before its line number is added. Offsets are in `Source.text`. */
export interface Fault extends Span {
  readonly code: Problem["code"];
  readonly words: string;
  /** Where go-yaml stands when it gives up, if not at `from`. */
  readonly noticedAt?: number;
  readonly openedAt?: number;
}
