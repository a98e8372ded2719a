import { LIMITS } from "../../limits.ts";
import type { ProblemCode } from "../../parse/tree.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule } from "../rule.ts";

const CAUSES: Readonly<Partial<Record<ProblemCode, string>>> = {
  "too-deep": `This is past the limit of ${LIMITS.nesting} levels of nesting`,
  "too-many-aliases": `Its aliases are past the limit on what they may add: ${LIMITS.aliasValues} values, ${LIMITS.aliasCharacters / 2 ** 20} MB, or 99% of a document`,
  "too-many-values": `This document is past the limit of ${LIMITS.documentValues} keys and values`,
};

export const limit = defineRule({
  id: "limit",
  summary: "The document is past a limit on its size, its nesting or what aliases expand to.",
  help: "Such a document is not read at all, so nothing is known of what Kubernetes makes of it. Split it, flatten it, or use fewer aliases.",
  severity: "error",
  problems: [
    {
      codes: ["too-deep", "too-many-aliases", "too-many-values"],
      check({ problem }) {
        const why = CAUSES[problem.code] ?? problem.message;
        return { ...spanOf(problem), why, message: `${why}.` };
      },
    },
  ],
});
