import { newLine } from "./emitter.ts";

// go-yaml breaks lines at CR, NEL, LS and PS too, and refuses control characters.
const UNSAFE = /[^\t\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;

export interface LiteralBlock {
  readonly header: string;
  /** Starts with a line break and leaves its last line open. */
  readonly body: string;
}

/** Text of several lines as a `|` block whose lines start at `column`, if that is safe. */
export function literalBlock(text: string, column: number, step: number): LiteralBlock | undefined {
  if (!text.includes("\n") || UNSAFE.test(text)) return undefined;
  const lines = text.split("\n");
  // Parsers disagree on whether a first or last line of only blanks is content.
  const first = lines.find((line) => line !== "");
  if (!first?.trim() || !lines.findLast((line) => line !== "")?.trim()) return undefined;
  const endsLine = lines.at(-1) === "";
  if (endsLine) lines.pop();
  const chomping = !endsLine ? "-" : lines.at(-1) === "" ? "+" : "";
  const indent = /^[ \t]/.test(first) ? step : "";
  const start = newLine(column);
  const body = lines.map((line) => (line === "" ? "\n" : start + line)).join("");
  return { header: `|${indent}${chomping}`, body };
}
