import { LIMITS } from "../../limits.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule } from "../rule.ts";

const TOO_DEEP = `This is past the limit of ${LIMITS.nesting} levels of nesting`;
const TOO_MANY_ALIASES = `Its aliases are past the limit on what they may add: ${LIMITS.aliasValues} values, ${LIMITS.aliasCharacters / 2 ** 20} MB, or 99% of a document`;

export const limit = defineRule({
  id: "limit",
  summary: "The document is past a limit on nesting or on what aliases expand to.",
  help: "Such a document is not read at all, so nothing is known of what Kubernetes makes of it. Flatten it, or use fewer aliases.",
  severity: "error",
  problems: [
    {
      codes: ["too-deep", "too-many-aliases"],
      check({ problem }) {
        const why = problem.code === "too-deep" ? TOO_DEEP : TOO_MANY_ALIASES;
        return { ...spanOf(problem), why, message: `${why}.` };
      },
    },
  ],
});
