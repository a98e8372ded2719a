import { type ChunkMode, parseDocument, type Problem } from "../parse/index.ts";

/** The marks of Go's, Jinja's, ERB's and a shell's templates, and `%A%`, `@A@` or `__A__` for sed. */
const MARK = /\{[{%]|<%|\$[{(]|\$[A-Z_]|(%|@|__)[\w.-]{1,99}?\1/;

/** One that is filled in with a value. */
const VALUE = /\{\{[^{}\n]*\}\}|\$\{[^${}\n]*\}|\$\([^$()\n]*\)|\$\w+|(%%?|@|__)[\w.-]{1,99}?\1/g;

/** One that may write or leave out whole lines. */
const STRUCTURE =
  /\{\{-|-\}\}|\{\{ *(?:(?:if|range|with|define)\b|[#^/])|indent \d|^[ \t]*(?:\{\{|\$[{(])/m;

/**
 * The text with digits in place of each value that a template fills in, so that what still does not
 * parse is no fault of the marks. Undefined where the template may give the text any shape.
 */
export function filledIn(text: string): string | undefined {
  if (!MARK.test(text)) return text;
  const filled = text.replace(VALUE, (mark) => "1".repeat(mark.length));
  return STRUCTURE.test(text) || MARK.test(filled) ? undefined : filled;
}

/** Whether a text's syntax error may be gone once its template is filled in. */
export function isFaultOfMarks(
  problem: Problem,
  text: string,
  filled: string | undefined,
  mode: ChunkMode = "yaml",
): boolean {
  if (filled === text) return false;
  return filled === undefined || parseDocument(filled, mode).problem?.from !== problem.from;
}
