import type { ReportFormat } from "../calls.ts";
import { print, printsInColour, tell } from "../print.ts";
import type { Diagnostic } from "./diagnostics.ts";
import { asAnnotation } from "./github.ts";
import { inert } from "./inert.ts";
import { asSarif } from "./sarif.ts";
import { asText } from "./text.ts";

/** Prints a run's diagnostics. In the formats for programs, the summary goes to standard error. */
export interface Reporter {
  add(diagnostics: readonly Diagnostic[]): void;
  end(summary: readonly string[]): void;
}

const tellLines = (lines: readonly string[]): void => lines.forEach(tell);

const asTheyCome = (
  format: (diagnostic: Diagnostic) => string,
  end: Reporter["end"],
): Reporter => ({
  add: (diagnostics) => print(diagnostics.map(format).join("")),
  end,
});

function atTheEnd(toJson: (diagnostics: Diagnostic[]) => unknown): Reporter {
  const files: (readonly Diagnostic[])[] = [];
  return {
    add: (diagnostics) => void files.push(diagnostics),
    end(summary) {
      print(`${inert(JSON.stringify(toJson(files.flat())))}\n`);
      tellLines(summary);
    },
  };
}

export const REPORTERS: Record<ReportFormat, () => Reporter> = {
  text: () =>
    asTheyCome(
      (diagnostic) => asText(diagnostic, printsInColour()),
      (summary) => print(summary.map((line) => `${inert(line)}\n`).join("")),
    ),
  github: () => asTheyCome(asAnnotation, tellLines),
  json: () =>
    atTheEnd((all) =>
      all.map(({ file, line, column, rule, severity, message }) => ({
        file,
        line,
        column,
        rule,
        severity,
        message,
      })),
    ),
  sarif: () => atTheEnd(asSarif),
};
