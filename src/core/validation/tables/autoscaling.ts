import { atLeast, banned, between, must, oneOf, positive } from "../checks.ts";
import { forbidden, invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dnsLabel, pathSegment } from "../formats/formatted.ts";
import { notNegativeQuantity, quantityMust } from "../formats/quantity.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  gated,
  required,
  requiredAs,
  type Rule,
  type Table,
  when,
} from "../rule.ts";

const reference: Table = {
  ...all("kind name", required(pathSegment)),
  apiVersion: (field) => {
    if (/\/.*\//.test(field.text))
      invalid(field, `unexpected GroupVersion string: ${field.text}`, {
        words: "may hold only one slash",
      });
  },
};

const scaleTarget: Rule = [
  reference,
  by(
    "kind",
    { ReplicationController: [] },
    {
      apiVersion: evenAbsent(
        must(({ text }) => /^[^/]+\//.test(text), "apiVersion must specify API group", {
          words: "needs its group, as in apps/v1",
        }),
      ),
    },
  ),
];

const aboveZero = quantityMust((milli) => milli > 0n, "must be positive");

const TARGET: Table = {
  type: requiredAs(
    "must specify a metric target type",
    oneOf("Utilization Value AverageValue", {
      detail: "must be either Utilization, Value, or AverageValue",
    }),
  ),
  ...all("value averageValue", aboveZero),
  averageUtilization: positive,
};

/** A target that has one of the amounts; `both` is said of the second if it has two. */
const target = (names: readonly string[], neither: string, both?: string): Check =>
  evenAbsent(TARGET, (field) => {
    const [first, second] = names
      .map((name) => field.get(name))
      .filter(({ isWritten }) => isWritten);
    if (!first)
      missing(field, neither, {
        path: field.get(names[0] ?? "").path,
        words: `needs ${names.join(" or ")}`,
      });
    else if (second && both)
      forbidden(second, both, { words: `may not stand beside ${first.step}` });
  });

const metric = evenAbsent({ name: requiredAs("must specify a metric name", pathSegment) });

const RESOURCE: Table = {
  name: requiredAs("must specify a resource name"),
  target: target(
    ["averageUtilization", "averageValue"],
    "must set either a target raw value or a target utilization",
    "may not set both a target raw value and a target utilization",
  ),
};

const SOURCES: Table = {
  object: {
    describedObject: evenAbsent(reference),
    metric,
    target: target(["averageValue", "value"], "must set either a target value or averageValue"),
  },
  external: {
    metric,
    target: target(
      ["averageValue", "value"],
      "must set either a target value for metric or a per-pod target",
      "may not set both a target value for metric and a per-pod target",
    ),
  },
  pods: { metric, target: target(["averageValue"], "must specify a positive target averageValue") },
  resource: RESOURCE,
  containerResource: [
    RESOURCE,
    {
      name: when(
        ({ text }) => !/\/|^hugepages-/.test(text),
        oneOf("cpu memory ephemeral-storage", {
          detail: "must be a standard resource for containers",
        }),
      ),
      container: requiredAs("must specify a container", dnsLabel),
    },
  ],
};

const sourceOfType: Check = (item) => {
  const wanted = item.get("type").text.replace(/^./, (letter) => letter.toLowerCase());
  if (!Object.hasOwn(SOURCES, wanted)) return;
  const others = Object.keys(SOURCES).filter((name) => name !== wanted);
  apply({ [wanted]: requiredAs("must populate information for the given metric source") }, item);
  apply(
    all(
      others.join(" "),
      banned("must populate the given metric source only", {
        words: "is not the source that type names",
      }),
    ),
    item,
  );
};

const aboveZeroCount = atLeast(1, "must be greater than zero");

const scalingRules: Table = {
  stabilizationWindowSeconds: [
    atLeast(0, "must be greater than or equal to zero"),
    between(-Infinity, 3600, "must be less than or equal to 3600"),
  ],
  selectPolicy: evenEmpty(oneOf("Disabled Max Min")),
  policies: [
    // The default policies stand in only for a list that is left out.
    (list) => list.isFilled || missing(list, "must specify at least one Policy"),
    each({
      type: evenAbsent(oneOf("Percent Pods")),
      value: evenAbsent(aboveZeroCount),
      periodSeconds: evenAbsent(
        aboveZeroCount,
        between(-Infinity, 1800, "must be less than or equal to 1800"),
      ),
    }),
  ],
  tolerance: gated(notNegativeQuantity),
};

// A feature gate allows none, given a metric that does not come from the pods.
const scalesToZero = (least: Field): boolean =>
  least.number === 0 &&
  !!least.parent
    ?.get("metrics")
    .items.some((item) => ["Object", "External"].includes(item.get("type").text));

export const autoscalerSpec: Table = {
  minReplicas: when(scalesToZero, gated(atLeast(1)), atLeast(1)),
  maxReplicas: evenAbsent(positive, (most) => {
    const least = most.sibling("minReplicas");
    if (most.number < (least?.isWritten ? least.number : 1)) {
      invalid(most, "must be greater than or equal to `minReplicas`");
    }
  }),
  scaleTargetRef: evenAbsent(scaleTarget),
  targetCPUUtilizationPercentage: positive,
  metrics: each(
    {
      type: requiredAs(
        "must specify a metric source type",
        oneOf("ContainerResource External Object Pods Resource"),
      ),
    },
    SOURCES,
    sourceOfType,
  ),
  behavior: all("scaleUp scaleDown", scalingRules),
};
