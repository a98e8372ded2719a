import type { Rule } from "../rule.ts";

/** What the API server's validation refuses. */
export const VALIDATION_RULES = [] as const satisfies readonly Rule[];
