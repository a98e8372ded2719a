import { between, distinct, must, namesIn, never, notNegative, oneOf } from "../checks.ts";
import { invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { domainPath, formatted, qualifiedName } from "../formats/formatted.ts";
import { atMost, DNS_LABEL, LABEL_VALUE } from "../formats/names.ts";
import { schedule, timeZone } from "../formats/schedule.ts";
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
import { labelSelector } from "./metadata.ts";
import { podTemplate } from "./pod.ts";
import { selectsTemplate } from "./selector-match.ts";

const specOf = (field: Field): Field => field.within("spec");

const ENDING = 'valid values: "OnFailure", "Never"';

const restartPolicy: Check = (policy) => {
  const { text } = policy;
  if (text === "" || text === "Always") {
    missing(policy, ENDING, {
      words: "must be OnFailure or Never in a Job; it is Always by default",
      omission: text === "" || undefined,
    });
  } else oneOf("OnFailure Never")(policy);
};

const exitCodes: Table = {
  operator: required(oneOf("In NotIn")),

  values: evenAbsent(
    must(({ isFilled }) => isFilled, "at least one value is required"),
    each(
      must(
        (code) => code.number !== 0 || code.parent?.parent?.get("operator").text !== "In",
        "must not be 0 for the In operator",
      ),
    ),
    distinct(({ items }) => items),
    must(
      ({ items }) => items.every((code, at) => code.number >= (items[at - 1]?.number ?? -Infinity)),
      "must be ordered",
      {
        words: "must be in rising order",
      },
    ),
  ),
};

const failureRule: Rule = [
  {
    action: required(
      oneOf("Count FailIndex FailJob Ignore"),
      must(
        (action) =>
          action.text !== "FailIndex" || specOf(action).get("backoffLimitPerIndex").isWritten,
        "requires the backoffLimitPerIndex to be set",
      ),
    ),
    onExitCodes: exitCodes,
    onPodConditions: each({ type: evenAbsent(qualifiedName), status: oneOf("False True Unknown") }),
  },
  must(
    (rule) => rule.get("onExitCodes").isWritten !== rule.get("onPodConditions").isFilled,
    "specifying one of OnExitCodes and OnPodConditions is required",
    { words: "needs either onExitCodes or onPodConditions" },
  ),
];

const exitCodesHaveContainers: Check = (policy) => {
  const names = new Set(
    ["containers", "initContainers"].flatMap((list) =>
      namesIn(policy.sibling(`template.spec.${list}`)),
    ),
  );
  const containerName = evenEmpty(
    must(
      ({ text }) => names.has(text),
      "must be one of the container or initContainer names in the pod template",
      { omission: true },
    ),
  );
  apply({ rules: each({ onExitCodes: { containerName } }) }, policy);
};

const indexedOnly = never("requires indexed completion mode", {
  words: "needs completionMode: Indexed",
});

export const jobSpec: Rule = [
  all(
    "parallelism completions activeDeadlineSeconds backoffLimit ttlSecondsAfterFinished backoffLimitPerIndex maxFailedIndexes",
    notNegative,
  ),
  when((spec) => spec.get("maxFailedIndexes").isWritten, {
    backoffLimitPerIndex: requiredAs("when maxFailedIndexes is specified"),
  }),
  { managedBy: evenEmpty(domainPath(63)), completionMode: evenEmpty(oneOf("NonIndexed Indexed")) },
  by("completionMode", {
    ...all(" NonIndexed", all("backoffLimitPerIndex maxFailedIndexes successPolicy", indexedOnly)),
    Indexed: [
      // A Job with neither gets one of each; a CronJob's template gets no defaults.
      when((spec) => spec.get("parallelism").isWritten || spec.parent?.step === "jobTemplate", {
        completions: requiredAs("when completion mode is Indexed"),
      }),
      {
        parallelism: between(
          -Infinity,
          100_000,
          "must be less than or equal to 100000 when completion mode is Indexed",
        ),
        maxFailedIndexes: must(
          (most) =>
            most.number <=
            (specOf(most).get("completions").isWritten
              ? specOf(most).get("completions").number
              : 1),
          "must be less than or equal to completions",
        ),
        completions: when(({ number }) => number > 100_000, unchecked()),
        successPolicy: unchecked(),
      },
    ],
  }),
  { podFailurePolicy: [{ rules: each(failureRule) }, exitCodesHaveContainers] },
  when(
    (spec) => spec.get("podFailurePolicy").isWritten,
    {
      podReplacementPolicy: evenEmpty(oneOf("Failed")),
      template: {
        spec: {
          restartPolicy: must(
            ({ text }) => text !== "OnFailure",
            'only "Never" is supported when podFailurePolicy is specified',
            {
              words: "must be Never where the Job has a podFailurePolicy",
            },
          ),
        },
      },
    },
    { podReplacementPolicy: evenEmpty(oneOf("Failed TerminatingOrFailed")) },
  ),
  {
    template: evenAbsent(podTemplate, {
      spec: evenAbsent({ restartPolicy: evenAbsent(restartPolicy) }),
    }),
  },
];

const isManual = (spec: Field): boolean => spec.get("manualSelector").value === true;

const GENERATED = /^(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/;

/** The server writes a Job's selector, and the labels that go with it, from its name and uid. */
const generatedSelector: Table = {
  selector: [
    labelSelector,
    {
      matchLabels: each((label) => {
        if (GENERATED.test(label.key.text)) return unchecked()(label);
        invalid(label.key, "`selector` not auto-generated", {
          path: label.within("selector").path,
          words: "needs manualSelector: true, since the server writes a Job's selector",
        });
      }),
      matchExpressions: unchecked(),
    },
  ],
};

// The server puts the name into a label of the pods.
const fitsLabel = formatted(LABEL_VALUE, () => "spec.template.labels");

/** The pods of an indexed Job have its name and their index as their host name. */
const fitsHostName: Check = (name) => {
  const spec = name.within().get("spec");
  if (spec.get("completionMode").text !== "Indexed") return;
  const last = `${name.text}-${Math.max(spec.get("completions").number, 1) - 1}`;
  if (
    DNS_LABEL(last).length === 0 ||
    (spec.get("completions").isWritten && !spec.get("completions").number)
  )
    return;
  invalid(name, `will not able to create pod with invalid DNS label: ${last}`, {
    words: "of an indexed Job may have no dots, and must leave room for the index in 63 characters",
  });
};

export const job: Rule = [
  { metadata: { name: fitsHostName } },
  when((object) => !isManual(object.get("spec")), { metadata: { name: fitsLabel } }),
  {
    spec: evenAbsent(
      jobSpec,
      when(isManual, [{ selector: required(labelSelector) }, selectsTemplate()], generatedSelector),
    ),
  },
];

export const cronJobSpec: Table = {
  schedule: required(schedule),
  startingDeadlineSeconds: notNegative,
  timeZone: evenEmpty(timeZone),
  concurrencyPolicy: oneOf("Allow Forbid Replace"),
  jobTemplate: evenAbsent({
    spec: evenAbsent(jobSpec, {
      selector: never("`selector` will be auto-generated", {
        words: "may not be set: the server writes it",
      }),
      manualSelector: must(({ value }) => value !== true, "must be unset or false"),
    }),
  }),
  ...all("successfulJobsHistoryLimit failedJobsHistoryLimit", notNegative),
};

export const cronJob: Table = {
  spec: evenAbsent(cronJobSpec),
  // Each Job's name adds eleven characters.
  metadata: { name: formatted(atMost(52)) },
};
