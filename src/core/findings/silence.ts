import type { Observation } from "./observation.ts";
import { startsLine } from "./rewrite.ts";
import type { Subject } from "./subject.ts";

const DIRECTIVE = /#\s*kyaml-ignore[:\s]\s*([a-z\d-]+(?:\s*,\s*[a-z\d-]+)*)/;

/** `# kyaml-ignore RULE` silences a rule on its own line or, standing alone, on the next. */
export function silencer(subject: Subject): (seen: Observation) => boolean {
  const silenced = new Set<string>();
  const { comments, problem } = subject.typed.parsed;
  for (const comment of problem ? [] : comments) {
    const rules = DIRECTIVE.exec(subject.source(comment))?.[1];
    if (rules === undefined) continue;
    const line = subject.lines.lineAt(comment.from) + (startsLine(comment.from, subject) ? 1 : 0);
    for (const rule of rules.split(",")) silenced.add(`${line} ${rule.trim()}`);
  }
  const holds = (rule: string, offset: number): boolean =>
    silenced.has(`${subject.lines.lineAt(offset)} ${rule}`);
  return ({ rule, from, place }) => {
    if (silenced.size === 0) return false;
    // KYAML moves the comment beside a key to its value's closing bracket.
    const inBrackets = place && place.node.kind !== "scalar" && place.node.flow;
    return holds(rule, from) || (inBrackets === true && holds(rule, place.node.to));
  };
}
