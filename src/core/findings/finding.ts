import { type Outcome, type Reader, READER_INFO, READERS, type Reading } from "../readers/index.ts";
import type { RuleContext } from "./context.ts";
import { toFix } from "./fix.ts";
import { type Correction, type Diagnostic, isAboutKeyAlone, type Report } from "./rule.ts";
import type { RuleId } from "./rules.ts";
import { silencingEdits } from "./silence.ts";
import type { Answer, Choice, Finding, Severity } from "./types.ts";
import { excerpt, shortPath } from "./wording.ts";

const LONGEST_STORED = 160;

export function severityOf(diagnostic: Diagnostic, own: RuleContext): Severity {
  const { rule, report, context = own } = diagnostic;
  if (report.severity) return report.severity;
  const { place } = report;
  const isRefused = place !== undefined && context.isRefused(place) && !isAboutKeyAlone(report);
  return rule.severity === "warning" && isRefused ? "error" : rule.severity;
}

/** An answer that changes no value still settles its finding, with a comment that says so. */
export function answerTo(
  diagnostic: Diagnostic,
  answer: Answer,
  context: RuleContext,
): Correction | undefined {
  const choice = diagnostic.report.question?.[answer];
  if (!choice || choice.edits || answer === "text") return choice;
  return { ...choice, edits: silencingEdits(diagnostic, context) };
}

function outcomeUnder(reading: Reading, report: Report, isError: boolean): Outcome | undefined {
  const { place, outcome } = report;
  if (reading.notApplicable !== undefined) return undefined;
  if (!place) return isError && reading.refusal ? { kind: "refused" } : outcome;
  if (isAboutKeyAlone(report)) {
    const { name, keyText, overriddenBy } = place.entry ?? {};
    const isReadersDoing = name !== keyText || overriddenBy !== undefined;
    const kept: Outcome = { kind: "kept", stored: JSON.stringify(keyText) };
    return reading.keys.get(place) ?? (isReadersDoing ? kept : outcome);
  }
  const actual = reading.outcomes.get(place);
  if (actual && actual.kind !== "kept") return actual;
  if (place.node.kind !== "scalar") return outcome;
  return { kind: outcome?.kind ?? "kept", stored: reading.keptAs(place) };
}

function outcomesOf(report: Report, isError: boolean, context: RuleContext): Finding["outcomes"] {
  const outcomes: Partial<Record<Reader, Outcome>> = {};
  for (const reader of READERS) {
    if (READER_INFO[reader].deferred) continue;
    const outcome: Outcome | undefined =
      report.failsValidation && READER_INFO[reader].reachesServer
        ? { kind: "refused", cause: "invalid" }
        : outcomeUnder(context.readings[reader], report, isError);
    if (!outcome) continue;
    const { stored = "" } = outcome;
    outcomes[reader] =
      stored.length > LONGEST_STORED
        ? { ...outcome, stored: excerpt(stored, LONGEST_STORED) }
        : outcome;
  }
  return outcomes;
}

/** Turns what a rule reported into plain data. */
export function toFinding(diagnostic: Diagnostic, own: RuleContext): Finding {
  const { rule, report, context = own } = diagnostic;
  const { from, to, place, why, message, question } = report;
  const line = context.lines.lineAt(from);
  const severity = severityOf(diagnostic, context);
  const outcomes = outcomesOf(report, severity === "error", context);
  const fixes = report.fixes?.flatMap((fix) => toFix(fix, from, context) ?? []) ?? [];
  const choice = (answer: Answer): Choice => {
    const correction = answerTo(diagnostic, answer, context) ?? { label: answer };
    return { label: correction.label, fix: toFix(correction, from, context) };
  };
  return {
    rule: rule.id as RuleId,
    severity,
    from,
    to,
    line,
    column: from - context.lines.start(line),
    field: place ? shortPath(place) : "",
    wrote: excerpt(context.source(report)),
    why,
    message: typeof message === "string" ? message : message(),
    silent: context.likelyReaders.some((reader) => {
      const kind = outcomes[reader]?.kind;
      return kind === "changed" || kind === "dropped";
    }),
    outcomes,
    ...report.inner,
    fixes,
    question: question && {
      choices: { text: choice("text"), value: choice("value") },
      preselected: question.preselected,
      preselectedForHelm: question.preselectedForHelm ?? question.preselected,
      askedAlone: question.askedAlone ?? false,
    },
  };
}
