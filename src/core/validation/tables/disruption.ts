import { oneOf } from "../checks.ts";
import { invalid } from "../complaints.ts";
import { all, evenEmpty, type Rule } from "../rule.ts";
import { labelSelector, parentPath } from "./metadata.ts";
import { atMostAll, countOrPercent } from "./values.ts";

export const disruptionBudgetSpec: Rule = [
  {
    maxUnavailable: evenEmpty((field) => {
      if (!field.sibling("minAvailable").isWritten) return;
      invalid(field, "minAvailable and maxUnavailable cannot be both set", {
        path: parentPath(field),
        words: "may not stand beside minAvailable",
      });
    }),
  },
  all("minAvailable maxUnavailable", evenEmpty(countOrPercent, atMostAll)),
  {
    selector: labelSelector,
    unhealthyPodEvictionPolicy: evenEmpty(oneOf("AlwaysAllow IfHealthyBudget")),
  },
];
