import type { Rule } from "../rule.ts";
import { invalidValue, missingField } from "./faults.ts";

/** What the API server's validation refuses. */
export const VALIDATION_RULES = [invalidValue, missingField] as const satisfies readonly Rule[];
