import { firstIndex } from "../text/first-index.ts";
import type { Span } from "../text/span.ts";
import { lastGroup, trimmed } from "./spans.ts";

/** A template's action (one bare word in braces may be a password), a variable, or SOPS's cipher. */
const FILL_IN =
  /\$?\{\{(?!-? ?\/\*|(?!-?(?:end|else)-?\}\})[^\s.$]{0,200}\}\})(?:[^{}]|\{(?!\{)|\}(?!\})){0,2000}\}\}|\$\{[A-Z_][A-Z\d_]*\}|ENC\[AES256_GCM,[^[\]]*\]/g;

/** The text in quotes that is given to these is a name, a format or a message. */
const TAKES_NO_VALUE =
  /^[{(|$\s-]*(?:(?:if|else|with|range|not|and|or|\w+ *:?=)\s+)*(?:include|template|define|required|fail|printf?|eq|ne|index|get|dig|hasKey|pluck|lookup|dict|list|join|replace|contains|\w*Prefix|\w*Suffix|trimAll|semverCompare|kindIs|typeIs|\.[\w.]+)\s/;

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
function* literalsIn(text: string, action: Span, wanted: Span): Generator<Span> {
  const source = text.slice(action.from, action.to);
  const commands = [0];
  for (const match of source.matchAll(LITERAL_OR_COMMAND)) {
    if (match[0] === ")" || match[0] === "|") commands.pop();
    if (match[0] === "(" || match[0] === "|") commands.push(match.index);
    if (match[0].length === 1) continue;
    const literal = lastGroup(match);
    const [from, to] = [action.from + literal.from, action.from + literal.to];
    const command = source.slice(commands.at(-1), match.index).slice(0, 100);
    if (from <= wanted.from && wanted.to <= to) {
      if (!/%[sdvq]/.test(text.slice(wanted.from, wanted.to))) yield wanted;
    } else if (wanted.from <= from && to <= wanted.to && !TAKES_NO_VALUE.test(command)) {
      yield { from, to };
    }
  }
}
