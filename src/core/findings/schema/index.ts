import type { Rule } from "../rule.ts";

/** Rules about an object's apiVersion and kind. */
export const SCHEMA_RULES = [] as const satisfies readonly Rule[];
