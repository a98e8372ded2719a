import type { Problem } from "../../parse/tree.ts";
import type { RuleContext } from "../context.ts";
import type { Diagnostic, Rule } from "../rule.ts";
import { excerpt } from "../wording.ts";
import { siteOf } from "./site.ts";

function explain(
  problem: Problem,
  rules: readonly Rule[],
  context: RuleContext,
): Diagnostic | undefined {
  const site = siteOf(problem, context);
  // The real tools stop at the first error, so they have no words for a later one.
  const hasWords = problem === context.typed.parsed.problem && !problem.paraphrased;
  const words = hasWords ? ` kubectl says: ${excerpt(problem.message, 160)}` : "";
  for (const rule of rules) {
    for (const { codes, check } of rule.problems ?? []) {
      const report =
        codes?.includes(site.problem.code) === false ? undefined : check(site, context);
      if (!report) continue;
      const cause = typeof report.message === "string" ? report.message : report.message();
      return { rule, report: { ...report, severity: "error", message: cause + words, loss: true } };
    }
  }
  return undefined;
}

/** Says in plain words why a document does not parse, for each of its syntax errors. */
export function explainProblems(rules: readonly Rule[], context: RuleContext): Diagnostic[] {
  const { problem, laterProblems = [] } = context.typed.parsed;
  const found: Diagnostic[] = [];
  for (const each of problem ? [problem, ...laterProblems] : []) {
    const isEffect = found.some(
      ({ report: { masks } }) =>
        typeof masks === "object" && masks.from <= each.from && each.from <= masks.to,
    );
    const diagnostic = isEffect ? undefined : explain(each, rules, context);
    if (diagnostic) found.push(diagnostic);
  }
  return found;
}
