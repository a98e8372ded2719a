import { must, never, oneOf } from "../checks.ts";
import { unsupported } from "../complaints.ts";
import { dnsSubdomain, pathSegment } from "../formats/formatted.ts";
import {
  all,
  by,
  type Check,
  each,
  evenAbsent,
  required,
  requiredAs,
  type Rule,
  type Table,
  when,
} from "../rule.ts";
import { labelSelector } from "./metadata.ts";

const GROUP = "rbac.authorization.k8s.io";

const policyRules = (urls: Rule): Check =>
  each(
    { verbs: requiredAs("verbs must contain at least one value") },
    when(
      (rule) => rule.get("nonResourceURLs").isFilled,
      {
        nonResourceURLs: [
          urls,
          must(
            ({ parent }) =>
              !["apiGroups", "resources", "resourceNames"].some(
                (name) => parent?.get(name).isFilled,
              ),
            "rules cannot apply to both regular resources and non-resource URLs",
            { words: "needs a rule of its own, without resources" },
          ),
        ],
      },
      {
        apiGroups: requiredAs("resource rules must supply at least one api group"),
        resources: requiredAs("resource rules must supply at least one resource"),
      },
    ),
  );

export const role: Table = {
  rules: policyRules(
    never("namespaced rules cannot apply to non-resource URLs", {
      words: "is only for a ClusterRole",
    }),
  ),
};

export const clusterRole: Table = {
  rules: policyRules([]),
  aggregationRule: {
    clusterRoleSelectors: requiredAs(
      "at least one clusterRoleSelector required if aggregationRule is non-nil",
      each(labelSelector),
    ),
  },
};

const binding = (roles: string, account: Rule): Table => ({
  roleRef: evenAbsent({
    apiGroup: oneOf(GROUP),
    kind: evenAbsent(oneOf(roles)),
    name: required(pathSegment),
  }),
  subjects: each(
    { name: required(), kind: evenAbsent(oneOf("ServiceAccount User Group")) },
    by("kind", {
      ServiceAccount: [
        {
          name: dnsSubdomain,
          apiGroup: (group) =>
            unsupported(group, [""], { words: "must be left out for a ServiceAccount" }),
        },
        account,
      ],
      ...all("User Group", { apiGroup: oneOf(GROUP) }),
    }),
  ),
});

export const roleBinding = binding("Role ClusterRole", []);
export const clusterRoleBinding = binding("ClusterRole", { namespace: required() });
