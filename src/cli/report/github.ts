import { STANDARD_INPUT } from "../files/names.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { inert } from "./inert.ts";

const LEVELS = { error: "error", warning: "warning", note: "notice" } as const;

// The runner undoes percent-escapes of these characters alone.
const IN_MESSAGE = /[%\r\n]/g;
const IN_PROPERTY = /[%\r\n:,]/g;

const escaped = (text: string, special: RegExp): string =>
  inert(text.replace(special, encodeURIComponent));

/** A workflow command that GitHub Actions shows as an annotation. */
export function asAnnotation(diagnostic: Diagnostic): string {
  const { file, line, column, endLine, endColumn, rule, severity, message, fixLines } = diagnostic;
  // The runner drops the columns of an annotation that spans lines.
  const columns = line === endLine ? `col=${column},endColumn=${endColumn}` : `endLine=${endLine}`;
  const isFile = file !== STANDARD_INPUT;
  const place = isFile
    ? `file=${escaped(file.replace(/^\.\//, ""), IN_PROPERTY)},line=${line},${columns},`
    : "";
  const body = [
    isFile ? message : `Line ${line} of standard input: ${message}`,
    ...fixLines.map(({ label, text }) => `${label}: ${text}`),
  ];
  return `::${LEVELS[severity]} ${place}title=${rule}::${escaped(body.join("\n"), IN_MESSAGE)}\n`;
}
