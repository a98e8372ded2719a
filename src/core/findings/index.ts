export { type Environment, RuleContext } from "./context.ts";
export { toFix } from "./fix.ts";
export { ignoreComment, ignoreDirectiveIn } from "./ignore-comment.ts";
export { Inspection, MOST_FINDINGS, type SeverityCounts } from "./inspection.ts";
export { answerQuestions, meaningOf } from "./meaning.ts";
export type { Rule } from "./rule.ts";
export { ALL_RULES, ruleById, type RuleId } from "./rules.ts";
