import type { Diagnostic } from "./diagnostics.ts";
import { inert, inertName } from "./inert.ts";

const STYLES = { error: "1;31", warning: "1;33", note: "1;36", bold: "1", dim: "2", fix: "32" };

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Emoji_Presentation}]/gu;

/** How many cells of a terminal a text fills. */
const widthOf = (text: string): number =>
  text
    .replace(/\p{Mark}/gu, "")
    .replace(WIDE, "..")
    .replace(/./gu, ".").length;

/** A diagnostic for people. No line starts with the user's text, bar the file's name. */
export function asText(diagnostic: Diagnostic, coloured: boolean): string {
  const { file, line, column, severity, message, rule, excerpt, fixLines } = diagnostic;
  const paint = (style: keyof typeof STYLES, text: string): string =>
    coloured ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
  const show = (text: string): string => inert(text.replaceAll("\t", "→"));
  const [before, marked, after] = excerpt;
  const source = show(before + marked + after);
  const margin = " ".repeat(String(line).length + 2);
  const caret =
    " ".repeat(widthOf(show(before))) + paint(severity, "^".repeat(widthOf(show(marked)) || 1));
  const place = paint("bold", `${inertName(file)}:${line}:${column}`);
  return [
    `${place}: ${paint(severity, severity)}: ${inert(message)} ${paint("dim", `[${rule}]`)}`,
    ...(source === ""
      ? []
      : [`${paint("dim", `  ${line} |`)} ${source}`, `${paint("dim", `${margin} |`)} ${caret}`]),
    ...fixLines.map(({ label, text }) => `${margin} ${paint("fix", `${label}:`)} ${inert(text)}`),
    "\n",
  ].join("\n");
}
