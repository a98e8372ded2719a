import type { Span } from "../../text/span.ts";
import { TemplateSyntaxError, type TextNode } from "./tree.ts";

export interface Token extends Span {
  readonly kind: "word" | "field" | "variable" | "number" | "quoted" | "symbol" | "end";
  readonly text: string;
  readonly afterSpace: boolean;
}

/** One `{{ … }}`. Its last token is of the kind `end`. */
export interface ScannedAction extends Span {
  readonly kind: "tokens";
  readonly tokens: readonly Token[];
}

const NAME = String.raw`[\p{L}\p{Nd}_]`;
const PATTERNS: readonly (readonly [Token["kind"], RegExp])[] = [
  ["field", new RegExp(String.raw`\.(?!\d)${NAME}*`, "uy")],
  ["symbol", /:=|[=|(),]/y],
  ["quoted", /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'/y],
  ["variable", new RegExp(String.raw`\$${NAME}*`, "uy")],
  ["number", /[-+.\d](?:[eEpP][-+]|[\w.])*/y],
  ["word", new RegExp(`${NAME}+`, "uy")],
];
const CLOSE = /[ \t\r\n]-\}\}|\}\}/y;
const AFTER_NAME = /[ \t\r\n.,|:()]|\}\}|$/y;

const isSpace = (character: string | undefined): boolean =>
  character === " " || character === "\n" || character === "\t" || character === "\r";

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function tokenAt(text: string, from: number, afterSpace: boolean): Token {
  for (const [kind, pattern] of PATTERNS) {
    const found = matchAt(pattern, text, from);
    if (found === undefined) continue;
    const to = from + found.length;
    const isName = kind === "field" || kind === "variable" || kind === "word";
    if (isName && matchAt(AFTER_NAME, text, to) === undefined) {
      const hint = text[to] === "-" ? " (a name with a dash is read with index)" : "";
      throw new TemplateSyntaxError(`bad character '${text[to]}'${hint}`, { from, to: to + 1 });
    }
    return { kind, text: found, from, to, afterSpace };
  }
  const character = text.charAt(from);
  const cause = "\"'`".includes(character) ? "unterminated string" : `unexpected "${character}"`;
  throw new TemplateSyntaxError(cause, { from, to: from + 1 });
}

/** The tokens from `start` on. A comment has none but its end. */
function scanAction(text: string, open: number, start: number): Token[] {
  const opening = { from: open, to: open + 2 };
  const tokens: Token[] = [];
  const isComment = text.startsWith("/*", start);
  let at = isComment ? text.indexOf("*/", start + 2) + 2 : start;
  if (at < start) throw new TemplateSyntaxError("unclosed comment", opening);
  for (let afterSpace = false; at < text.length;) {
    const close = matchAt(CLOSE, text, at);
    if (close) {
      const end = { kind: "end", text: close, from: at, to: at + close.length } as const;
      if (tokens.length > 0 || isComment) return [...tokens, { ...end, afterSpace }];
      throw new TemplateSyntaxError("missing value for command", { from: open, to: end.to });
    }
    if (isComment) throw new TemplateSyntaxError("comment ends before closing delimiter", opening);
    const token: Token | undefined = isSpace(text[at]) ? undefined : tokenAt(text, at, afterSpace);
    if (token) tokens.push(token);
    [at, afterSpace] = [token?.to ?? at + 1, !token];
  }
  throw new TemplateSyntaxError("unclosed action", opening);
}

/** Cuts a template into text and actions, and drops its comments. */
export function* scan(text: string): Generator<TextNode | ScannedAction, undefined> {
  for (let from = 0; from < text.length;) {
    const open = text.indexOf("{{", from);
    const trims = open >= 0 && text[open + 2] === "-" && isSpace(text[open + 3]);
    let to = open < 0 ? text.length : open;
    while (trims && to > from && isSpace(text[to - 1])) to--;
    if (to > from) yield { kind: "text", from, to };
    if (open < 0) return;
    const tokens = scanAction(text, open, open + (trims ? 4 : 2));
    const end = tokens.at(-1);
    from = end?.to ?? text.length;
    if (tokens.length > 1) yield { kind: "tokens", from: open, to: from, tokens };
    while (end?.text !== "}}" && isSpace(text[from])) from++;
  }
}
