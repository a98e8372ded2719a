import type { RuleContext } from "../context.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { quoting } from "../syntax/trials.ts";
import { excerpt } from "../wording.ts";

function check({ problem, line }: ProblemSite, context: RuleContext): Report {
  const name = context.source(problem).slice(1);
  const start = `*${excerpt(name)} is read as an alias, but no &${excerpt(name)} comes before it`;
  if (context.environment.definesAnchor(name)) {
    return {
      ...spanOf(problem),
      why: "Its anchor is not above it in this document",
      message: `${start} in this document; anchors do not reach across --- or backwards.`,
    };
  }
  const mayBeText = line.value.from === problem.from && !line.text.includes("<<");
  return {
    ...spanOf(problem),
    why: "A leading * starts an alias",
    message: `${start}. If it is meant as text, it needs quotes.`,
    fixes: mayBeText ? quoting(line.value, context) : [],
  };
}

export const unknownAnchor = defineRule({
  id: "unknown-anchor",
  summary: "An alias names an anchor that is not defined earlier in its document.",
  help: "A leading * starts an alias, and its anchor has to come before it with no --- between them. Define the anchor in this document or, if the value is text, put it in quotes.",
  severity: "error",
  problems: [{ codes: ["unknown-anchor"], check }],
});
