import { faultAt, misplaced } from "../faults.ts";
import { matchAt } from "../scan/characters.ts";
import { type Fault, newToken, type Token } from "../scan/token.ts";
import { BracketReader } from "./brackets.ts";
import type { Repairs } from "./repairs.ts";
import { isBlockText, isProperty, mayBeKey, readToken } from "./scalars.ts";

const COLON_NEXT = /[ \t]*:(?=[ \t\n])/y;

/** The tokens of the key and colon that stand next on the line. If there are none, nothing is read. */
export function readKey(repairs: Repairs): Token[] | undefined {
  const { lexer, text } = repairs;
  const mark = repairs.mark();
  const tokens: Token[] = [];
  while (repairs.hasMoreOnLine()) {
    const token = readToken(repairs, Infinity, false);
    if (
      token.fault ||
      lexer.lineStart !== mark.lineStart ||
      tokens.some(({ kind }) => kind === token.kind)
    )
      break;
    if (tokens.push(token) > 1 && token.kind === "alias") break;
    if (isProperty(token)) continue;
    const gap = mayBeKey(token) && matchAt(COLON_NEXT, text, token.to);
    if (!gap) break;
    lexer.offset = token.to + gap.length;
    return [...tokens, newToken(":", lexer.offset - 1, lexer.offset, 0)];
  }
  repairs.rewind(mark);
  return undefined;
}

/**
 * Reads a value, or only its anchor and tag, up to the end of a line. If it is broken on its first
 * line, only the anchor and tag are read, and the fault is returned.
 */
export function readValue(repairs: Repairs, indent: number): Fault | undefined {
  while (repairs.hasMoreOnLine()) {
    const mark = repairs.mark();
    const token = readToken(repairs, indent, false);
    if (isProperty(token) && !token.fault && !repeatsProperty(repairs, token)) {
      repairs.add(token);
      continue;
    }
    const fault = token.fault ?? readContent(repairs, token, indent);
    if (fault) repairs.rewind(mark);
    return fault;
  }
  return undefined;
}

/** A node has one anchor and one tag at most, and an alias has neither. */
function repeatsProperty({ tokens }: Repairs, { kind }: Token): boolean {
  const [before, last] = [tokens.at(-2), tokens.at(-1)];
  if (!last || !isProperty(last)) return false;
  return kind === "alias" || last.kind === kind || before?.kind === kind;
}

function readContent(repairs: Repairs, token: Token, indent: number): Fault | undefined {
  const { lexer, text } = repairs;
  const { kind, from } = token;
  const { lineStart } = lexer;
  if (text.startsWith("{{", from)) return faultAt(from + 1, "collection-as-key", "invalid map key");
  if (isBlockText(token)) {
    repairs.resumeAfter(repairs.add(token));
    // The comment on the header of empty block text has been read.
    lexer.offset = text.indexOf("\n", token.to);
    return undefined;
  }
  if (kind === "[" || kind === "{") {
    const fault = new BracketReader(repairs, indent).read(token);
    if (fault) return fault;
  } else if (mayBeKey(token) && !(kind === "alias" && repeatsProperty(repairs, token)))
    repairs.add(token);
  else if (kind === "-") return misplaced("list-item-not-allowed", token);
  else return misplaced(kind === ":" ? "mapping-value-not-allowed" : "expected-value", token);

  if (!repairs.hasMoreOnLine()) return undefined;
  const previous = repairs.tokens.at(-1);
  const spansLines = lexer.lineStart > lineStart;
  const stray = readToken(repairs, Infinity, false);
  const code = stray.kind === ":" ? "mapping-value-not-allowed" : "expected-key";
  const fault = { ...(stray.fault ?? misplaced(code, stray)), previous };
  if (!spansLines) return fault;
  repairs.report(fault);
  repairs.resumeAfter({ from: stray.from, to: text.indexOf("\n", stray.from) });
  repairs.guess(from, lexer.offset);
  return undefined;
}
