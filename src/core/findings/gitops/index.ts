import type { Rule } from "../rule.ts";

/** Rules about Kustomize, patches and text within text. */
export const GITOPS_RULES = [] as const satisfies readonly Rule[];
