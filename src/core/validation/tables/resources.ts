import { slipOf } from "../checks.ts";
import { forbidden, invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { formatted } from "../formats/formatted.ts";
import { QUALIFIED_NAME } from "../formats/names.ts";
import {
  invalidQuantity,
  notNegativeQuantity,
  quantityMust,
  quantityOf,
} from "../formats/quantity.ts";
import { apply, type Check, each, keys, required, type Rule, unchecked, when } from "../rule.ts";

const STANDARD = ["cpu", "memory", "ephemeral-storage"];

const isHugePages = (name: string): boolean => name.startsWith("hugepages-");

/** A resource that a device plug-in offers, such as `nvidia.com/gpu`. */
export const isExtended = (name: string): boolean =>
  name.includes("/") && !name.includes("kubernetes.io/");

const entryPath = ({ parent, step }: Field): string => `${parent?.path}[${step}]`;

/** A resource's name: one with a domain, or else one that `isStandard` knows. */
export const resourceName = (
  standard: readonly string[],
  detail: string,
  prefix = /^hugepages-/,
): Rule => [
  formatted(QUALIFIED_NAME, entryPath),
  (key) => {
    const { text } = key;
    if (text.includes("/") || standard.includes(text) || prefix.test(text)) return;
    const isName = QUALIFIED_NAME(text).length === 0;
    for (const said of isName
      ? ["must be a standard resource type or fully qualified", detail]
      : [detail]) {
      invalid(key, said, {
        path: entryPath(key),
        words: `must be ${standard.slice(0, 6).join(", ")} or a name with a domain, such as nvidia.com/gpu`,
        evident: slipOf(text, standard),
      });
    }
  },
];

export const containerResourceName = resourceName(
  STANDARD,
  "must be a standard resource for containers",
);

export const wholeAmount = quantityMust((milli) => milli % 1000n === 0n, "must be an integer");

export const resourceList: Rule = [
  keys(containerResourceName),
  each(
    notNegativeQuantity,
    when(({ step }) => isExtended(String(step)), wholeAmount),
  ),
];

const withinLimit =
  (limits: ReadonlyMap<Field["step"], Field>, limitsPath: string): Check =>
  (request) => {
    const name = String(request.step);
    const limit = limits.get(name);
    const isExact = isExtended(name) || isHugePages(name);
    if (!limit) {
      const words = "needs an equal limit, since this resource cannot be overcommitted";
      if (isExact)
        missing(request, "Limit must be set for non overcommitable resources", {
          path: limitsPath,
          words,
        });
      return;
    }
    const [asked, most] = [quantityOf(request), quantityOf(limit)];
    if (isExact ? asked.milli === most.milli : asked.milli <= most.milli) return;
    const relation = isExact ? "equal to" : "less than or equal to";
    invalidQuantity(request, `must be ${relation} ${name} limit of ${most.text}`, {
      path: request.parent?.path,
      words: isExact ? "must equal its limit" : "is more than its limit",
    });
  };

const requestsWithinLimits: Check = (resources) => {
  const limits = resources.get("limits");
  const byName = new Map(limits.isFilled ? limits.items.map((limit) => [limit.step, limit]) : []);
  apply({ requests: each(withinLimit(byName, limits.path)) }, resources);
};

const hugePagesNeedMore: Check = (resources) => {
  const names = ["limits", "requests"].flatMap((side) =>
    resources.get(side).items.map(({ step }) => String(step)),
  );
  if (!names.some(isHugePages)) return;
  unchecked()(resources);
  if (names.includes("cpu") || names.includes("memory")) return;
  forbidden(resources, "HugePages require cpu or memory", {
    omission: true,
    words: "needs cpu or memory beside huge pages",
  });
};

export const resourceRequirements: Rule = [
  { limits: resourceList, requests: resourceList },
  requestsWithinLimits,
  hugePagesNeedMore,
  { claims: [each({ name: required() }), unchecked()] },
];
