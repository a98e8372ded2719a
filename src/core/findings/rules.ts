/** Each rule, with a sentence that holds none of the user's text and so can stand in a public log. */
export const RULES = {
  syntax: "Kubernetes cannot parse this.",
} as const;

export type RuleId = keyof typeof RULES;
