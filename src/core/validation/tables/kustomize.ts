import { must, oneOf } from "../checks.ts";
import { forbidden, missing } from "../complaints.ts";
import { dnsLabel } from "../formats/formatted.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  required,
  type Rule,
  type Table,
  when,
} from "../rule.ts";
import { annotations, labels } from "./metadata.ts";

/** For what Kustomize itself does, whatever the target or an overlay holds. */
const byKustomize =
  (consequence: string, ...rules: Rule[]): Check =>
  (field) => {
    const { caught } = field.run;
    const before = caught.length;
    apply(rules, field);
    for (const fault of caught.splice(before))
      caught.push({ ...fault, omission: false, consequence });
  };

const failsBuild = (...rules: Rule[]): Check => byKustomize("The Kustomize build fails.", ...rules);

const generator: Table = {
  literals: each(failsBuild(must(({ text }) => text.indexOf("=") > 0, "must be KEY=value"))),
};

/** The namespace, labels and annotations end up in objects, where the server judges them. */
export const kustomization: Rule = [
  failsBuild(
    { kind: oneOf("Kustomization Component") },
    by(
      "kind",
      { Component: { apiVersion: oneOf("kustomize.config.k8s.io/v1alpha1") } },
      { apiVersion: oneOf("kustomize.config.k8s.io/v1beta1") },
    ),
  ),
  {
    namespace: dnsLabel,
    commonLabels: labels,
    labels: each({ pairs: labels }),
    commonAnnotations: annotations,
    ...all("configMapGenerator secretGenerator", each(generator)),
  },
];

export const directive: Rule = failsBuild({ $patch: oneOf("delete replace merge") });

/** An item of a list that a merge patch merges by name. */
export const mergedItem: Rule = byKustomize(
  "Kustomize merges this list by name, and can lose its items.",
  {
    name: evenAbsent(
      when(
        ({ isWritten }) => !isWritten,
        (name) => missing(name, "", { severity: "warning" }),
      ),
    ),
  },
);

/** A `null` that is written out is meant; a value that is left out or empty is a slip. */
const hasValue: Check = evenAbsent((value) => {
  const { place } = value;
  if (!place || place.node.from === place.node.to) missing(value, "", { severity: "warning" });
});

const writesValue = byKustomize("Kustomize writes null.", { value: hasValue });
const takesValue = failsBuild({ from: required() });

/** One operation of a JSON patch. */
export const operation: Rule = [
  failsBuild({
    op: required(oneOf("add remove replace move copy test")),
    path: evenAbsent(
      when(
        ({ isWritten }) => !isWritten,
        (path) => missing(path),
      ),
    ),
  }),
  by("op", { add: writesValue, replace: writesValue, move: takesValue, copy: takesValue }),
];

export const lacksTarget: Rule = failsBuild({
  op: (op) => forbidden(op, "makes this a JSON patch, which needs a target beside it"),
});
