import { banned, notNegative, positive } from "../checks.ts";
import { dnsLabel } from "../formats/formatted.ts";
import { all, each, evenAbsent, type Rule, type Table, unchecked, when } from "../rule.ts";
import { labels } from "./metadata.ts";
import { resourceList } from "./resources.ts";
import { preemptionPolicy, toleration } from "./scheduling.ts";

const SYSTEM = /^system-(cluster|node)-critical$/;
const HIGHEST = 1_000_000_000;

export const priorityClass: Rule = [
  when((object) => SYSTEM.test(object.get("metadata.name").text), unchecked(), {
    metadata: {
      name: when(
        ({ text }) => text.startsWith("system-"),
        banned("priority class names with 'system-' prefix are reserved for system use only", {
          words: "may not start with system-",
        }),
      ),
    },
    value: when(
      ({ number }) => number > HIGHEST,
      banned(`maximum allowed value of a user defined priority is ${HIGHEST}`, {
        words: `may be at most ${HIGHEST}`,
      }),
    ),
  }),
  { preemptionPolicy },
];

export const runtimeClass: Table = {
  handler: evenAbsent(dnsLabel),
  overhead: { podFixed: resourceList },
  scheduling: {
    nodeSelector: labels,
    tolerations: [each(toleration), unchecked()],
  },
};

export const leaseSpec: Table = {
  leaseDurationSeconds: positive,
  leaseTransitions: notNegative,
  ...all("strategy preferredHolder", unchecked()),
};
