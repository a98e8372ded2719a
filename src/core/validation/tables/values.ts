import { between, must, notNegative, oneOf, portNumber } from "../checks.ts";
import type { Field } from "../field.ts";
import { formatted, portName } from "../formats/formatted.ts";
import { PERCENT } from "../formats/names.ts";
import { type Rule, unchecked, when } from "../rule.ts";

export const isInPod = (field: Field): boolean => field.within().type?.resource?.kind === "Pod";

export const upToCluster = unchecked("what depends on the cluster");

export const protocol = oneOf("SCTP TCP UDP");

const isText = ({ value }: Field): boolean => typeof value === "string";

export const portNumberOrName = when(isText, portName, portNumber);

/** The number in `3` or `25%`. */
export const amountOf = (field: Field): number =>
  isText(field) ? Number(/^\d+(?=%$)/.exec(field.text)?.[0] ?? 0) : field.number;

export const countOrPercent = when(isText, formatted(PERCENT), notNegative);

export const atMostAll = must(
  (field) => !isText(field) || amountOf(field) <= 100,
  "must not be greater than 100%",
);

export const fileMode = between(
  0,
  0o777,
  "must be a number between 0 and 0777 (octal), both inclusive",
);

export const noBacksteps = must(
  ({ text }) => !text.split("/").includes(".."),
  "must not contain '..'",
);

export const relativePath: Rule = [
  must(({ text }) => !text.startsWith("/"), "must be a relative path"),
  noBacksteps,
];

/** A file in a volume, where names that start with two dots are the kubelet's own. */
export const filePath: Rule = [
  relativePath,
  must(({ text }) => !/^\.\.(?!\/)/.test(text), "must not start with '..'"),
];
