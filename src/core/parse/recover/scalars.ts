import { skipBlanksBack } from "../scan/characters.ts";
import { unclosedQuote } from "../scan/quoted.ts";
import type { Token } from "../scan/token.ts";
import type { Repairs } from "./repairs.ts";

export const isProperty = ({ kind }: Token): boolean => kind === "anchor" || kind === "tag";
export const isQuoted = ({ kind }: Token): boolean => kind === "single" || kind === "double";
export const isBlockText = ({ kind }: Token): boolean => kind === "literal" || kind === "folded";
export const mayBeKey = (token: Token): boolean =>
  token.kind === "plain" || token.kind === "alias" || isQuoted(token);

/** What may follow quoted text of several lines. Anything else shows that the quote ran away. */
const AFTER_QUOTE = /[ \t]*(?:\n|#)/y;
const AFTER_QUOTE_IN_BRACKETS = /[ \t]*[\n#,\]}]/y;

/**
 * The lexer's next token, but text that ran on into later lines by mistake is cut back: unquoted
 * text stops above a key, and a quote that closes on some later value counts as not closed.
 */
export function readToken(repairs: Repairs, indent: number, inBrackets: boolean): Token {
  const { lexer, text } = repairs;
  const token = lexer.read(indent, inBrackets);
  const spansLines = lexer.lineStart > token.from;
  if (token.kind === "plain") {
    // A tab on a later line is that line's fault.
    token.fault = undefined;
    if (spansLines && lexer.lineStart < token.to && text[lexer.offset] === ":") {
      token.to = skipBlanksBack(text, lexer.lineStart);
      token.text = text
        .slice(token.from, token.to)
        .split("\n")
        .map((line) => line.trim())
        .join(" ");
    }
    repairs.resumeAfter(token);
  } else if (spansLines && isQuoted(token)) {
    const after = inBrackets ? AFTER_QUOTE_IN_BRACKETS : AFTER_QUOTE;
    after.lastIndex = token.to;
    if (!after.test(text)) token.fault = unclosedQuote(token.from, text.length);
  }
  return token;
}
