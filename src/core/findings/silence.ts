import type { Edit } from "../text/span.ts";
import type { RuleContext } from "./context.ts";
import { ignoreComment, ignoreDirectiveIn } from "./ignore-comment.ts";
import { insertAt, startsLine } from "./rewrite.ts";
import type { Diagnostic } from "./rule.ts";

/** Whether a report is silenced, by a comment or for the whole run. Syntax errors never are. */
export function silencer(context: RuleContext): (diagnostic: Diagnostic) => boolean {
  const silenced = new Set<string>();
  const { comments, problem } = context.typed.parsed;
  for (const comment of comments) {
    const rules = ignoreDirectiveIn(context.source(comment))?.rules;
    if (rules === undefined) continue;
    const line = context.lines.lineAt(comment.from) + (startsLine(comment.from, context) ? 1 : 0);
    for (const rule of rules) silenced.add(`${line} ${rule}`);
  }
  const holds = (rule: string, offset: number): boolean =>
    silenced.has(`${context.lines.lineAt(offset)} ${rule}`);
  return ({ rule: { id }, report: { from, place } }) => {
    if (problem && !place) return false;
    if (context.environment.ignoredRules?.includes(id)) return true;
    if (silenced.size === 0) return false;
    // KYAML moves the comment beside a key to its value's closing bracket.
    const inBrackets = place && place.node.kind !== "scalar" && place.node.flow;
    return holds(id, from) || (inBrackets === true && holds(id, place.node.to));
  };
}

const LONGEST_REST = 1000;

/** After these a line break is no part of any value: nothing, or a comma or bracket outside quotes. */
const ENDS_BETWEEN_VALUES = /^(?:(?:[^"'#]|"[^"\\]*"|'[^']*')*[,[\]{}])?[ \t]*$/;

/** Adds the comment that silences a report, where its line can take one. */
export function silencingEdits(
  { rule, report }: Diagnostic,
  context: RuleContext,
): Edit[] | undefined {
  if (context.typed.parsed.syntax === "json" || !context.isOneLine(report)) return undefined;
  const comment = context.commentOnLine(report.to);
  if (comment) {
    const directive = ignoreDirectiveIn(context.source(comment));
    return directive
      ? insertAt(comment.from + directive.to, `, ${rule.id}`)
      : insertAt(comment.to, ` ${ignoreComment(rule.id)}`);
  }
  const { to } = context.lines.span(context.lines.lineAt(report.to));
  const canEnd =
    to - report.to <= LONGEST_REST && ENDS_BETWEEN_VALUES.test(context.text.slice(report.to, to));
  return canEnd ? insertAt(to, ` ${ignoreComment(rule.id)}`) : undefined;
}
