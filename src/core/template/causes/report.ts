import { toFix } from "../../findings/fix.ts";
import { ignoreDirectiveIn } from "../../findings/ignore-comment.ts";
import { ruleById } from "../../findings/rules.ts";
import { excerpt } from "../../findings/wording.ts";
import type { ChartFinding } from "../types.ts";
import type { Cause } from "./cause.ts";
import type { ChartContext } from "./context.ts";

const STANDS_ALONE = /^\s*(?:#|\{\{-? ?\/\*)/;

/** `# kyaml-ignore RULE` works in a template as in YAML, and also inside a template's comment. */
export function isSilenced({ rule, at }: Cause, context: ChartContext): boolean {
  const lines = context.linesOf(at.file);
  const line = lines.lineAt(at.from);
  const above = line > 0 && STANDS_ALONE.test(lines.text(line - 1)) ? lines.text(line - 1) : "";
  return [lines.text(line), above].some((text) => ignoreDirectiveIn(text)?.rules.includes(rule));
}

export function toFinding(cause: Cause, context: ChartContext): ChartFinding {
  const {
    rule,
    at,
    why,
    journey = [],
    advice,
    suggestions = [],
    value,
    rendered,
    explains = [],
  } = cause;
  const { file, from, to } = at;
  const lines = context.linesOf(file);
  const findings = explains.map(({ finding }) => finding);
  const symptom = findings.find(({ severity }) => severity === "error") ?? findings[0];
  const own = ruleById(rule).severity;
  const severity =
    cause.severity ??
    (symptom?.severity === "error" || symptom?.rule === rule ? symptom.severity : own);
  const fixes = suggestions.flatMap((suggestion) => {
    const fix =
      suggestion.file === file && toFix(suggestion, from, { text: context.textOf(file), lines });
    return fix ? { ...fix, file } : [];
  });
  return {
    rule,
    severity,
    file,
    from,
    to,
    line: lines.lineAt(from),
    column: lines.columnAt(from),
    field: symptom?.field ?? (rendered && context.scalarAt(rendered.from)?.field) ?? "",
    wrote: excerpt(context.source(at)),
    why,
    message: journey.length > 0 ? `${journey.join(" → ")}. ${advice}` : advice,
    silent: symptom?.silent ?? (severity === "warning" && journey.length > 0),
    outcomes: symptom?.outcomes ?? {},
    journey,
    fixes,
    value,
    rendered: rendered && { from: rendered.from, to: rendered.to },
  };
}
