import { banned, must, never, notNegative, oneOf } from "../checks.ts";
import { invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dnsLabel } from "../formats/formatted.ts";
import {
  all,
  by,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  gated,
  required,
  type Rule,
  type Table,
  when,
} from "../rule.ts";
import { labelSelector } from "./metadata.ts";
import { podTemplate } from "./pod.ts";
import { selectsTemplate } from "./selector-match.ts";
import { claimSpec } from "./storage.ts";
import { amountOf, atMostAll, countOrPercent } from "./values.ts";

const selectorOf = (kind: string, presence = required): Table => ({
  selector: presence(
    labelSelector,
    must(
      (selector) =>
        selector.get("matchLabels").items.length > 0 || selector.get("matchExpressions").isFilled,
      `empty selector is invalid for ${kind}`,
      { shown: "{}", words: "is empty; it must match the labels of the pod template" },
    ),
  ),
});

/** The template of pods that run for good. */
const lasting = (kind: string): Table => ({
  template: evenAbsent(
    podTemplate,
    // A fragment with no selector may as well be part of a Job.
    when((template) => template.within().type?.resource || template.sibling("selector").isWritten, {
      spec: {
        restartPolicy: oneOf("Always"),
        activeDeadlineSeconds: banned(`activeDeadlineSeconds in ${kind} is not Supported`, {
          words: "is only for pods that come to an end, such as a Job's",
        }),
      },
    }),
  ),
});

const COUNTS = all("replicas minReadySeconds", notNegative);

/** An amount of a rolling update, with the server's default. */
const amount = (update: Field, name: string, fallback: number): number =>
  update.get(name).isWritten ? amountOf(update.get(name)) : fallback;

const deploymentUpdate: Rule = [
  all("maxUnavailable maxSurge", evenEmpty(countOrPercent)),
  {
    maxUnavailable: [
      must(
        (field) =>
          amountOf(field) !== 0 || !field.parent || amount(field.parent, "maxSurge", 25) !== 0,
        "may not be 0 when `maxSurge` is 0",
      ),
      atMostAll,
    ],
  },
];

const DEFAULT_DEADLINE = 600;

const deadlineAfterReady: Check = (spec) => {
  const [deadline, ready] = [spec.get("progressDeadlineSeconds"), spec.get("minReadySeconds")];
  const seconds = deadline.isWritten ? deadline.number : DEFAULT_DEADLINE;
  if (seconds > ready.number) return;
  invalid(deadline.isWritten ? deadline : ready, "must be greater than minReadySeconds", {
    path: deadline.path,
    shown: String(seconds),
    words: deadline.isWritten
      ? undefined
      : `must be less than progressDeadlineSeconds, which is ${seconds} by default`,
  });
};

export const deploymentSpec: Rule = [
  COUNTS,
  selectorOf("deployment"),
  selectsTemplate(),
  lasting("ReplicaSet"),
  {
    strategy: [
      { type: oneOf("Recreate RollingUpdate", { blamesParent: true }) },
      by(
        "type",
        {
          Recreate: {
            rollingUpdate: banned("may not be specified when strategy `type` is 'Recreate'"),
          },
        },
        { rollingUpdate: deploymentUpdate },
      ),
    ],
    ...all("revisionHistoryLimit progressDeadlineSeconds", notNegative),
  },
  deadlineAfterReady,
];

export const replicaSetSpec: Rule = [
  COUNTS,
  selectorOf("deployment"),
  selectsTemplate(),
  lasting("ReplicaSet"),
];

export const replicationControllerSpec: Rule = [
  COUNTS,
  // The selector is the template's labels, unless it is given.
  when((spec) => !spec.get("template.metadata.labels").isFilled, { selector: required() }),
  { template: required() },
  selectsTemplate(true),
  when((spec) => spec.get("template").isWritten, lasting("ReplicationController")),
];

const oneWayToUpdate: Check = (update) => {
  const [unavailable, surge] = [amount(update, "maxUnavailable", 1), amount(update, "maxSurge", 0)];
  if (unavailable && surge) {
    invalid(update.get("maxSurge"), "may not be set when maxUnavailable is non-zero", {
      words: "needs maxUnavailable: 0, which is 1 by default",
    });
  } else if (!unavailable && !surge) {
    missing(update.get("maxUnavailable"), "cannot be 0 when maxSurge is 0", {
      words: "cannot be 0 when maxSurge is 0",
    });
  }
};

export const daemonSetSpec: Rule = [
  selectorOf("daemonset", evenEmpty),
  selectsTemplate(),
  lasting("DaemonSet"),
  all("minReadySeconds revisionHistoryLimit", notNegative),
  {
    updateStrategy: [
      { type: oneOf("RollingUpdate OnDelete", { blamesParent: true }) },
      by(
        "type",
        { OnDelete: [] },
        {
          rollingUpdate: [
            all("maxUnavailable maxSurge", evenEmpty(countOrPercent, atMostAll)),
            oneWayToUpdate,
          ],
        },
      ),
    ],
  },
];

export const statefulSetSpec: Rule = [
  {
    podManagementPolicy: oneOf("OrderedReady Parallel", {
      detail: "must be 'OrderedReady' or 'Parallel'",
    }),
    updateStrategy: [
      {
        type: oneOf("RollingUpdate OnDelete", {
          newer: "Recreate",
          blamesParent: true,
          detail: "must be 'RollingUpdate' or 'OnDelete'",
        }),
      },
      by(
        "type",
        {
          OnDelete: {
            rollingUpdate: never("only allowed for updateStrategy 'RollingUpdate'"),
          },
        },
        {
          rollingUpdate: {
            partition: notNegative,
            maxUnavailable: gated(countOrPercent, must(amountOf, "cannot be 0"), atMostAll),
          },
        },
      ),
    ],
    persistentVolumeClaimRetentionPolicy: all("whenDeleted whenScaled", oneOf("Retain Delete")),
    volumeClaimTemplates: each({
      metadata: evenAbsent({ name: required(dnsLabel) }),
      spec: evenAbsent(claimSpec),
    }),
    ...COUNTS,
    ordinals: { start: notNegative },
    serviceName: dnsLabel,
  },
  selectorOf("statefulset"),
  selectsTemplate(),
  lasting("StatefulSet"),
];
