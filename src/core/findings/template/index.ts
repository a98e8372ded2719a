import type { Rule } from "../rule.ts";

/** What rendering a Helm template finds. */
export const TEMPLATE_RULES = [] as const satisfies readonly Rule[];
