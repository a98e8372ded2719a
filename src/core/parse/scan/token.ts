import type { Span } from "../../text/span.ts";
import type { ProblemCode, ScalarNode } from "../tree.ts";

export type TokenKind =
  | ScalarNode["style"]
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
  /** A character that starts no token. */
  | "invalid"
  | "end";

/** Offsets are in `ScannerInput.text`. Indentation is no token, but marks on the token after it. */
export interface Token {
  kind: TokenKind;
  readonly from: number;
  to: number;
  readonly column: number;
  /** A scalar's content after unescaping and folding; an alias, anchor, tag or directive as written. */
  text: string;
  /** What is wrong with its spelling. */
  fault: Fault | undefined;
  /** How many block collections end before it. */
  closes: number;
  /** The block collection that starts with it. */
  opens: "map" | "list" | undefined;
  /** Whether a key with no `?` starts with it. */
  startsKey: boolean;
  /** Whether go-yaml reads on, to learn if a key starts with it, before it acts on it. */
  awaitsColon: boolean;
  /** The following token, once that is read. */
  next: Token | undefined;
}

export const newToken = (kind: TokenKind, from: number, to: number, column: number): Token => ({
  kind,
  from,
  to,
  column,
  text: "",
  fault: undefined,
  closes: 0,
  opens: undefined,
  startsKey: false,
  awaitsColon: false,
  next: undefined,
});

export interface TokenStream {
  next(): Token;
}

/** A problem in `ScannerInput.text`, before it gets its line number and the user's offsets. */
export interface Fault extends Span {
  readonly code: ProblemCode;
  readonly words: string;
  /** Where go-yaml stands when it gives up, if not at `from`. */
  readonly noticedAt?: number;
  /** Set where go-yaml's parser finds it, rather than its scanner. */
  readonly grammatical?: boolean;
  readonly openedAt?: number | undefined;
  readonly previous?: Span | undefined;
}

/** Where reading stands. What reads a token of several lines moves both offsets. */
export interface Cursor {
  readonly text: string;
  readonly content: string;
  readonly comments: Span[];
  offset: number;
  lineStart: number;
}
