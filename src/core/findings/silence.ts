import { ignoreDirectiveIn } from "./ignore-comment.ts";
import type { Observation } from "./observation.ts";
import { startsLine } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";

/** `# kyaml-ignore RULE` silences a rule on its own line or, standing alone, on the next. */
export function silencer(context: RuleContext): (seen: Observation) => boolean {
  const silenced = new Set<string>();
  const { comments, problem } = context.typed.parsed;
  for (const comment of problem ? [] : comments) {
    const rules = ignoreDirectiveIn(context.source(comment))?.rules;
    if (rules === undefined) continue;
    const line = context.lines.lineAt(comment.from) + (startsLine(comment.from, context) ? 1 : 0);
    for (const rule of rules) silenced.add(`${line} ${rule}`);
  }
  const holds = (rule: string, offset: number): boolean =>
    silenced.has(`${context.lines.lineAt(offset)} ${rule}`);
  return ({ rule, from, place }) => {
    if (silenced.size === 0) return false;
    // KYAML moves the comment beside a key to its value's closing bracket.
    const inBrackets = place && place.node.kind !== "scalar" && place.node.flow;
    return holds(rule, from) || (inBrackets === true && holds(rule, place.node.to));
  };
}
