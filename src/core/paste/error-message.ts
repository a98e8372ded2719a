import { isBlank, isComment, looksLikeYaml, splitLines } from "./line-shapes.ts";
import { SYNTAX_ERRORS } from "./syntax-errors.ts";
import { commandOn } from "./terminal.ts";
import { TYPE_ERRORS } from "./type-errors.ts";
import type { PasteHelp } from "./types.ts";

/** `kubectl apply` quotes its whole patch in an error, so messages can be long. */
const LONGEST_MESSAGE = 20_000;

/** Starts of error messages that could pass for a key. */
const ERROR_START =
  /^\s*(?:(?:error|warning|yaml|json): +[^\s"'|>]|for: "[^"]*": |v1\.[A-Z]|\.\w|- \S+: Invalid type|- at '|\[ERROR\])/i;

function startsLikeAMessage(text: string): boolean {
  const first = splitLines(text).find((line) => !isBlank(line) && commandOn(line) === undefined);
  if (first === undefined || isComment(first) || /^(?:apiVersion|kind):/m.test(text)) return false;
  return ERROR_START.test(first) || !looksLikeYaml(first);
}

/** go-yaml counts lines within one document, and often names the line before the fault. */
function aboutItsLine(text: string): string {
  const line = /\bline (\d+):/.exec(text)?.[1];
  if (line === undefined) return "";
  const of = text.includes("YAML parse error on")
    ? "the rendered template (see helm template --debug), not of its source"
    : "its own document, not of the file";
  return ` Line ${line} counts from the start of ${of}, and the fault is often a line or more below it.`;
}

export function errorMessageHelp(text: string): PasteHelp | undefined {
  if (text.length > LONGEST_MESSAGE || !startsLikeAMessage(text)) return undefined;
  // A terminal or chat tool may have wrapped the message; very long words are quoted data.
  const words = text
    .split(/\s+/)
    .map((word) => word.slice(-200))
    .join(" ");
  for (const { pattern, explain } of [...SYNTAX_ERRORS, ...TYPE_ERRORS]) {
    const match = pattern.exec(words);
    if (!match) continue;
    const { message, example } = explain(match.groups ?? {});
    return { kind: "error-message", message: message + aboutItsLine(words), example };
  }
  return undefined;
}
