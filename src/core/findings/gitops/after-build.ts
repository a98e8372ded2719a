import type { Reading } from "../../readers/index.ts";
import { isStandIn } from "../../role/index.ts";
import type { RuleContext } from "../context.ts";
import { type Diagnostic, isAboutKeyAlone, type Report } from "../rule.ts";
import { excerpt } from "../wording.ts";
import { builtReading, isBuilt } from "./builder.ts";

const NAMES_A_SWITCH = /(?:en|dis)abled?$/i;

/** The text that Kustomize keeps, where kubectl alone would read something else. */
function keptText(report: Report, built: Reading): string | undefined {
  const { place } = report;
  if (!place) return undefined;
  const { node, entry, type } = place;
  if (isAboutKeyAlone(report)) {
    const isRenamed = entry !== undefined && entry.name !== entry.keyText;
    return isRenamed && !built.keys.has(place) ? entry.keyText : undefined;
  }
  if (node.kind !== "scalar" || typeof node.value === "string" || node.value === null)
    return undefined;
  // As text, `enabled: no` is true in a Helm if.
  if (type.kind === "unknown" && NAMES_A_SWITCH.test(entry?.name ?? "")) return undefined;
  const isKept = !built.outcomes.has(place) && built.keptAs(place) === JSON.stringify(node.text);
  return isKept ? node.text : undefined;
}

/** A value that does not decode, and says itself that an overlay is to replace it. */
function awaitsOverlay(report: Report, context: RuleContext): boolean {
  const { place } = report;
  if (context.typed.file?.listedAs !== "resource" || !place || isAboutKeyAlone(report))
    return false;
  return !place.unknownField && context.isRefused(place) && isStandIn(place);
}

/** A file that Kustomize reads works with `NO` or a stand-in in it, so there those are notes. */
export function afterBuild(diagnostic: Diagnostic, context: RuleContext): Diagnostic {
  const { rule, report } = diagnostic;
  if (awaitsOverlay(report, context)) {
    const message = "This stand-in does not fit its field, so an overlay has to replace it.";
    return { rule, report: { ...report, severity: "note", message, fixes: undefined } };
  }
  const built = isBuilt(context) && builtReading(context);
  const text = built && !rule.fallback && keptText(report, built);
  if (typeof text !== "string" || report.place?.unknownField) return diagnostic;
  const { question } = report;
  return {
    rule,
    report: {
      ...report,
      severity: "note",
      message: `Kustomize keeps ${excerpt(text)} as text, so this file works as it is built. kubectl alone would not read it as text; in quotes, both do.`,
      question: question && { ...question, preselected: "text" },
    },
  };
}
