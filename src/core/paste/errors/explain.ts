import type { PasteHelp } from "../types.ts";
import type { Explanation } from "./family.ts";
import { REQUEST_ERRORS } from "./request-errors.ts";
import { SYNTAX_ERRORS } from "./syntax-errors.ts";
import { TYPE_ERRORS } from "./type-errors.ts";
import { VALIDATION_ERRORS } from "./validation-errors.ts";

const FAMILIES = [...SYNTAX_ERRORS, ...TYPE_ERRORS, ...REQUEST_ERRORS, ...VALIDATION_ERRORS];

/** `kubectl apply` quotes its whole patch in an error, so messages can be long. */
const LONGEST_READ = 50_000;
const MOST_EXPLAINED = 4;

/** Where the next error starts, or the next fault in a list of an object's faults. */
const NEXT_FAULT =
  / (?=Error from server|The \w+ "[^"]*" is invalid)|(?: \*|,) (?=[^\s:]+: (?:Invalid value|Required value|Unsupported value|Duplicate value|Not found|Forbidden|Too long|Too many))/;

const UNKNOWN =
  "We do not know this message. Paste the manifest that caused it, and we will check that.";

/** go-yaml counts lines within one document, and often names the line before the fault. */
function aboutItsLine(text: string): string {
  const line = /\bline (\d+):/.exec(text)?.[1];
  if (line === undefined) return "";
  const of = text.includes("YAML parse error on")
    ? "the rendered template (see helm template --debug), not of its source"
    : "its own document, not of the file";
  return ` Line ${line} counts from the start of ${of}, and the fault is often a line or more below it.`;
}

function explainOne(fault: string): Explanation | undefined {
  // The server adds this to the faults of a custom resource; it is none itself.
  if (fault.startsWith("<nil>: ") && fault.includes("were not checked")) return undefined;
  for (const { pattern, explain } of FAMILIES) {
    const match = pattern.exec(fault);
    if (!match) continue;
    const { message, example } = explain(match.groups ?? {});
    return { message: message + aboutItsLine(fault), example };
  }
  return undefined;
}

/** Explains each fault in a text that we know. With `isSurelyError`, says so if we know none. */
export function explainErrors(text: string, isSurelyError: boolean): PasteHelp | undefined {
  // A terminal or chat tool may have wrapped the message; very long words are quoted data.
  const words = text.slice(0, LONGEST_READ).split(/\s+/);
  const faults = words
    .map((word) => word.slice(-200))
    .join(" ")
    .split(NEXT_FAULT);
  const known = faults.flatMap((fault) => explainOne(fault) ?? []);
  if (known.length === 0 && !isSurelyError) return undefined;
  const messages = [...new Set(known.map(({ message }) => message))];
  const rest = messages.length - MOST_EXPLAINED;
  return {
    kind: "error-message",
    message: [
      "This is an error message, not YAML.",
      ...(known.length === 0 ? [UNKNOWN] : messages.slice(0, MOST_EXPLAINED)),
      ...(rest > 0 ? [`It names ${rest} more.`] : []),
    ].join(" "),
    example: known.find(({ example }) => example)?.example ?? "",
  };
}
