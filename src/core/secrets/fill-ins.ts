import { firstIndex } from "../text/first-index.ts";
import { shift, type Span } from "../text/span.ts";
import { isPlainWords, revealsNothing } from "./harmless.ts";
import type { Reason } from "./secret.ts";
import { covers, lastGroup, trimmed } from "./spans.ts";

const FILL_INS = [
  // A template's comment, and its action. One bare word in braces may be a password.
  /\{\{-? ?\/\*(?:(?!\{\{-? ?\/\*)[^]){0,4000}?\*\/ ?-?\}\}/,
  /\$?\{\{(?!(?!-?(?:end|else)-?\}\})[^\s.$]{0,200}\}\})(?:[^{}"\\]|\\.|"(?:[^"\\\n]|\\.){0,400}"|\{(?!\{)|\}(?!\})){0,2000}\}\}/,
  // A variable, and SOPS's cipher text.
  /\$\{[A-Z_][A-Z\d_]*\}|ENC\[AES256_GCM,[^[\]]*\]/,
];
const FILL_IN = new RegExp(FILL_INS.map(({ source }) => source).join("|"), "g");

/** The text in quotes that is given to these is a name, a format or a message. */
const TAKES_NO_VALUE =
  /^[{(|$\s-]*(?:(?:if|else|with|range|not|and|or|\w+ *:?=)\s+)*(?:include|template|define|required|fail|printf?|eq|ne|index|get|set|dig|hasKey|pluck|lookup|dict|list|join|replace|contains|\w*Prefix|\w*Suffix|trimAll|gen\w+|date\w*|semverCompare|kindIs|typeIs|\.[\w.]+)\s/;

const LITERAL_OR_COMMAND = /\\?"([^"]*?)\\?"|`([^`]*)`|[|()]/dg;

/** Gives the parts of a span that are written in the text, and not filled in by something else. */
export function writtenPartsIn(text: string): <T extends Span>(span: T) => T[] {
  const fillIns = Array.from(text.matchAll(FILL_IN), ({ 0: { length }, index }) => ({
    from: index,
    to: index + length,
  }));
  return (span) => {
    const parts: Span[] = [];
    let { from } = span;
    let index = firstIndex(fillIns.length, (at) => (fillIns[at]?.to ?? 0) > from);
    for (let next = fillIns[index]; next && next.from < span.to; next = fillIns[++index]) {
      parts.push({ from, to: Math.max(from, next.from) }, ...literalsIn(text, next, span));
      from = next.to;
    }
    if (parts.length === 0) return [span];
    return [...parts, { from, to: Math.max(from, span.to) }]
      .map((part) => ({ ...span, ...trimmed(text, part) }))
      .filter((part) => /[\p{L}\p{N}]/u.test(text.slice(part.from, part.to)));
  };
}

/** As in `{{ "hunter2" | b64enc }}` and `{{ .Values.password | default "hunter2" }}`. */
function* literalsIn(
  text: string,
  action: Span,
  wanted: Span & { reason?: Reason },
): Generator<Span> {
  const source = text.slice(action.from, action.to);
  if (/^\{\{-? ?\/\*/.test(source)) {
    const inner = {
      from: action.from + source.indexOf("*") + 1,
      to: action.from + source.lastIndexOf("*"),
    };
    const part = { from: Math.max(inner.from, wanted.from), to: Math.min(inner.to, wanted.to) };
    // A comment above a Secret is no data of it.
    if (part.from < part.to && wanted.reason !== "secret-data") yield part;
    return;
  }
  const commands = [0];
  for (const match of source.matchAll(LITERAL_OR_COMMAND)) {
    if (match[0] === ")" || match[0] === "|") commands.pop();
    if (match[0] === "(" || match[0] === "|") commands.push(match.index);
    if (match[0].length === 1) continue;
    const literal = shift(lastGroup(match), action.from);
    const isValue = !TAKES_NO_VALUE.test(source.slice(commands.at(-1), match.index).slice(0, 100));
    if (covers(literal, wanted)) {
      const written = text.slice(wanted.from, wanted.to);
      if (isValue || !(isPlainWords(written) || /%[sdvq]/.test(written))) yield wanted;
    } else if (
      isValue &&
      covers(wanted, literal) &&
      !revealsNothing(text.slice(literal.from, literal.to))
    )
      yield literal;
  }
}
