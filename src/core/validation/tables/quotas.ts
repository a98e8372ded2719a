import { oneOf, unfilled, unique } from "../checks.ts";
import { missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { qualifiedName } from "../formats/formatted.ts";
import {
  invalidQuantity,
  notNegativeQuantity,
  quantityMust,
  quantityOf,
} from "../formats/quantity.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  keys,
  type Table,
  unchecked,
  when,
} from "../rule.ts";
import { operatorOf, operatorValues } from "./metadata.ts";
import { containerResourceName, isExtended, resourceName, wholeAmount } from "./resources.ts";

const COMPUTE = ["cpu", "memory", "ephemeral-storage"];

const COUNTED =
  "pods services secrets configmaps persistentvolumeclaims replicationcontrollers resourcequotas services.nodeports services.loadbalancers".split(
    " ",
  );

const QUOTA_NAMES = [
  ...COMPUTE.flatMap((name) => [`requests.${name}`, `limits.${name}`]),
  ...COMPUTE,
  "requests.storage",
  ...COUNTED,
];

const isCounted = ({ step }: Field): boolean =>
  COUNTED.includes(String(step)) || isExtended(String(step));

const scope = oneOf(
  "Terminating NotTerminating BestEffort NotBestEffort PriorityClass CrossNamespacePodAffinity VolumeAttributesClass",
  { detail: "unsupported scope" },
);

export const quotaSpec: Table = {
  hard: [
    keys(
      resourceName(
        QUOTA_NAMES,
        "must be a standard resource for quota",
        /^(requests\.)?hugepages-/,
      ),
    ),
    each(notNegativeQuantity, when(isCounted, wholeAmount)),
  ],
  scopes: [each(scope), unchecked()],
  scopeSelector: [
    {
      matchExpressions: each(
        { scopeName: evenAbsent(scope) },
        by("operator", operatorValues),
        operatorOf("In NotIn Exists DoesNotExist"),
      ),
    },
    unchecked(),
  ],
};

/** From the least to the greatest. */
const BOUNDS = ["min", "defaultRequest", "default", "max"];

const boundsInOrder: Check = (item) => {
  const maps = BOUNDS.map(
    (name) => new Map(item.get(name).items.map((entry) => [entry.step, entry])),
  );
  const notAbove =
    (from: number): Check =>
    (lower) => {
      const higher = maps
        .slice(from)
        .map((map) => map.get(lower.step))
        .find((other) => other && quantityOf(other).milli < quantityOf(lower).milli);
      if (!higher) return;
      const [low, high] = [lower, higher].map(
        (bound) =>
          `${String(bound.parent?.step).replace("R", " r")} value ${quantityOf(bound).text}`,
      );
      const blamed = lower.parent?.step === "min" && higher.parent?.step !== "max" ? higher : lower;
      const words =
        blamed === lower
          ? `is greater than the one in ${higher.parent?.step}`
          : "is less than the one in min";
      invalidQuantity(blamed, `${low} is greater than ${high}`, { words });
    };
  BOUNDS.forEach((name, at) => apply({ [name]: each(notAbove(at + 1)) }, item));
};

const containerBounds = all(
  "max min default defaultRequest maxLimitRequestRatio",
  keys(containerResourceName),
);

export const limitRangeSpec: Table = {
  limits: [
    each(
      {
        type: evenAbsent(
          qualifiedName,
          when(
            ({ text }) => !text.includes("/"),
            oneOf("Pod Container PersistentVolumeClaim", {
              detail: "must be a standard limit type or fully qualified",
            }),
          ),
        ),
      },
      by("type", {
        Container: containerBounds,
        Pod: [
          containerBounds,
          all("default defaultRequest", unfilled("may not be specified when `type` is 'Pod'")),
        ],
        PersistentVolumeClaim: (item) => {
          if (item.get("min.storage").isWritten || item.get("max.storage").isWritten) return;
          missing(
            item,
            "either minimum or maximum storage value is required, but neither was provided",
            {
              path: `${item.path}.limits`,
              words: "needs a min or a max of storage",
            },
          );
        },
      }),
      boundsInOrder,
      {
        maxLimitRequestRatio: [
          each(quantityMust((milli) => milli >= 1000n, "ratio is less than 1")),
          unchecked(),
        ],
      },
    ),
    unique("type"),
  ],
};
