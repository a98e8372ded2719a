import type { Span } from "../../text/span.ts";
import { faultAt } from "../faults.ts";
import { scanBlockText } from "./block-text.ts";
import { HASH, isBlank, isDocumentMarker, LINE_FEED, SPACE, TAB } from "./characters.ts";
import { scanDirective } from "./directive.ts";
import type { ScannerInput } from "./input.ts";
import { scanPlain } from "./plain.ts";
import { scanAnchor, scanTag } from "./properties.ts";
import { scanQuoted } from "./quoted.ts";
import { type Cursor, type Fault, newToken, type Token, type TokenKind } from "./token.ts";

const STARTED_BY: Readonly<Record<string, TokenKind>> = {
  "'": "single",
  '"': "double",
  "|": "literal",
  ">": "folded",
  "*": "alias",
  "&": "anchor",
  "!": "tag",
  "-": "-",
  "?": "?",
  ":": ":",
  ",": ",",
  "[": "[",
  "]": "]",
  "{": "{",
  "}": "}",
  "%": "directive",
  "@": "invalid",
  "`": "invalid",
  "\t": "invalid",
};

/** The kind of token that each ASCII character starts, as a rule. */
const KINDS = Array.from(
  { length: 128 },
  (_, code) => STARTED_BY[String.fromCharCode(code)] ?? "plain",
);

function kindAt(text: string, offset: number, column: number, inBrackets: boolean): TokenKind {
  if (offset === text.length) return "end";
  if (column === 0 && isDocumentMarker(text, offset)) return text[offset] === "-" ? "---" : "...";
  const code = text.charCodeAt(offset);
  const kind = (code < KINDS.length && KINDS[code]) || "plain";
  switch (kind) {
    case "plain":
      return kind;
    case ":":
    case "?":
      return inBrackets || isBlank(text.charCodeAt(offset + 1)) ? kind : "plain";
    case "-":
      return isBlank(text.charCodeAt(offset + 1)) ? kind : "plain";
    case "literal":
    case "folded":
      return inBrackets ? "invalid" : kind;
    case "directive":
      return column === 0 ? kind : "invalid";
    default:
      return kind;
  }
}

export function startsNoToken(text: string, offset: number): Fault {
  const code = text[offset] === "\t" ? "tab" : "reserved-character";
  return faultAt(offset, code, "found character that cannot start any token");
}

/** Cuts single tokens from the text. It knows nothing of the ones before, and never throws. */
export class Lexer implements Cursor {
  readonly text: string;
  readonly content: string;
  readonly comments: Span[] = [];
  offset = 0;
  lineStart = 0;

  constructor({ text, content }: ScannerInput) {
    this.text = text;
    this.content = content;
  }

  /**
   * Skips blanks and comments. It stops at a tab where a block entry could start, which is at the
   * start of any line outside brackets, even an empty one.
   */
  skipSpace(atEntry: boolean, inBrackets: boolean): void {
    const { text } = this;
    let stopsAtTab = atEntry;
    let { offset } = this;
    for (; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      if (code === SPACE) continue;
      if (code === LINE_FEED) {
        this.lineStart = offset + 1;
        stopsAtTab = true;
      } else if (code === HASH) {
        const to = text.indexOf("\n", offset);
        this.comments.push({ from: offset, to });
        offset = to - 1;
      } else if (code !== TAB || (stopsAtTab && !inBrackets)) break;
    }
    this.offset = offset;
  }

  /** Reads the token at the offset. `indent` is the column of the innermost block collection, or -1. */
  read(indent: number, inBrackets: boolean): Token {
    const { text, offset } = this;
    const column = offset - this.lineStart;
    const kind = kindAt(text, offset, column, inBrackets);
    const token = newToken(kind, offset, offset + 1, column);
    switch (kind) {
      case "plain":
        scanPlain(this, token, indent, inBrackets);
        break;
      case "single":
      case "double":
        scanQuoted(this, token);
        break;
      case "literal":
      case "folded":
        scanBlockText(this, token, indent);
        break;
      case "anchor":
      case "alias":
        scanAnchor(this, token);
        break;
      case "tag":
        scanTag(this, token);
        break;
      case "directive":
        scanDirective(this, token);
        break;
      case "invalid":
        token.fault = startsNoToken(text, this.offset++);
        break;
      default:
        // An indicator's kind is its text.
        this.offset = token.to = kind === "end" ? offset : offset + kind.length;
    }
    return token;
  }
}
