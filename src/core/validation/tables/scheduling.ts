import { between, must, oneOf } from "../checks.ts";
import { duplicate, forbidden, invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import {
  dnsLabel,
  dnsSubdomain,
  formatted,
  labelValue,
  qualifiedName,
} from "../formats/formatted.ts";
import { LABEL_VALUE } from "../formats/names.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  required,
  requiredAs,
  type Rule,
  type Table,
  unchecked,
  when,
} from "../rule.ts";
import { labelSelector, operatorOf, operatorValues } from "./metadata.ts";

const oneValue = (detail: string): Table => ({
  values: evenAbsent((values) => {
    if (values.items.length === 1) return;
    missing(values, detail, {
      words: "must hold exactly one value with this operator",
    });
  }),
});

const nodeTerm = (value: Rule): Table => ({
  matchExpressions: each(
    by("operator", {
      ...operatorValues,
      ...all("Gt Lt", oneValue("must be specified single value when `operator` is 'Lt' or 'Gt'")),
    }),
    operatorOf("In NotIn Exists DoesNotExist Gt Lt"),
    { key: evenAbsent(qualifiedName), values: each(value) },
  ),
  matchFields: each(
    operatorOf("In NotIn"),
    oneValue("must be only one value when `operator` is 'In' or 'NotIn' for node field selector"),
    {
      key: evenAbsent(oneOf("metadata.name", { detail: "not a valid field selector key" })),
      values: each(dnsSubdomain),
    },
  ),
});

export const nodeSelector: Table = {
  nodeSelectorTerms: requiredAs(
    "must have at least one node selector term",
    each(nodeTerm(labelValue)),
  ),
};

const weight = evenAbsent(between(1, 100, "must be in the range 1-100"));

const labelKeys: Rule = [
  each(qualifiedName),
  (list) => {
    if (!list.isFilled) return;
    if (list.sibling("labelSelector").isWritten) unchecked()(list);
    else forbidden(list, "must not be specified when labelSelector is not set");
  },
];

const podTerm: Rule = [
  {
    ...all("labelSelector namespaceSelector", labelSelector),
    namespaces: each(dnsLabel),
    ...all("matchLabelKeys mismatchLabelKeys", labelKeys),
    topologyKey: requiredAs("can not be empty"),
  },
  { topologyKey: evenAbsent(qualifiedName) },
];

export const affinity: Table = {
  nodeAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: nodeSelector,
    // A preference may name a value that no label can have.
    preferredDuringSchedulingIgnoredDuringExecution: each({ weight, preference: nodeTerm([]) }),
  },
  ...all("podAffinity podAntiAffinity", {
    requiredDuringSchedulingIgnoredDuringExecution: each(podTerm),
    preferredDuringSchedulingIgnoredDuringExecution: each({
      weight,
      podAffinityTerm: evenAbsent(podTerm),
    }),
  }),
};

// The server's quirk: it blames the operator for a toleration's value.
const operatorPath = (value: Field): string => value.sibling("operator").path;

export const toleration: Rule = [
  { key: qualifiedName },
  when((item) => !item.get("key").isFilled, {
    operator: evenAbsent(
      must(
        ({ text }) => text === "Exists",
        'operator must be Exists when `key` is empty, which means "match all values and all keys"',
        {
          words: "must be Exists where there is no key",
        },
      ),
    ),
  }),
  when((item) => item.get("tolerationSeconds").isWritten, {
    effect: evenAbsent(
      must(
        ({ text }) => text === "NoExecute",
        "effect must be 'NoExecute' when `tolerationSeconds` is set",
        {
          words: "must be NoExecute where tolerationSeconds is set",
        },
      ),
    ),
  }),
  by("operator", {
    ...all(" Equal", { value: formatted(LABEL_VALUE, operatorPath) }),
    Exists: {
      value: (value) =>
        invalid(value, "value must be empty when `operator` is 'Exists'", {
          path: operatorPath(value),
          words: "must be left out where the operator is Exists",
        }),
    },
  }),
  {
    operator: oneOf("Equal Exists", { newer: "Lt Gt" }),
    effect: oneOf("NoSchedule PreferNoSchedule NoExecute"),
  },
];

const aboveZero = between(1, Infinity, "must be greater than zero");

const constraint: Table = {
  maxSkew: evenAbsent(aboveZero),
  topologyKey: requiredAs("can not be empty"),
  whenUnsatisfiable: evenAbsent(oneOf("DoNotSchedule ScheduleAnyway")),
  minDomains: [
    aboveZero,
    must(
      (field) => field.sibling("whenUnsatisfiable").text === "DoNotSchedule",
      "can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ScheduleAnyway",
      { words: "needs whenUnsatisfiable: DoNotSchedule" },
    ),
  ],
  ...all("nodeAffinityPolicy nodeTaintsPolicy", evenEmpty(oneOf("Honor Ignore"))),
  matchLabelKeys: labelKeys,
  labelSelector,
};

export const spreadConstraints: Check = (list) => {
  const first = new Map<string, string>();
  const once: Check = (item) => {
    const pair = `{${item.get("topologyKey").text}, ${item.get("whenUnsatisfiable").text}}`;
    const earlier = first.get(pair);
    if (earlier)
      duplicate(item, { path: `${earlier}.{topologyKey, whenUnsatisfiable}`, shown: `"${pair}"` });
    first.set(pair, item.path);
  };
  apply(each(constraint, once), list);
};

export const preemptionPolicy = evenEmpty(
  when(({ isFilled }) => isFilled, oneOf("PreemptLowerPriority Never"), required()),
);
