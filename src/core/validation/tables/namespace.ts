import { must, slipOf } from "../checks.ts";
import { qualifiedName } from "../formats/formatted.ts";
import { type Check, each, type Table } from "../rule.ts";
import { qualifiedFinalizer } from "./metadata.ts";

const PREFIX = "pod-security.kubernetes.io/";
const MODES = ["enforce", "audit", "warn"].map((mode) => PREFIX + mode);

const LEVELS = ["privileged", "baseline", "restricted"];

/** The labels that the PodSecurity admission plug-in reads, which every cluster runs by default. */
const securityLabel: Check = (label) => {
  const { path, key } = label;

  if (MODES.includes(key.text)) {
    const evident = slipOf(label.text, LEVELS);
    must(({ text }) => LEVELS.includes(text), `must be one of ${LEVELS.join(", ")}`, {
      path,
      evident,
    })(label);
  } else if (MODES.some((mode) => key.text === `${mode}-version`)) {
    must(({ text }) => /^(latest|v1\.(0|[1-9]\d*))$/.test(text), 'must be "latest" or "v1.x"', {
      path,
    })(label);
  }
};

export const namespace: Table = {
  metadata: { labels: each(securityLabel) },
  spec: { finalizers: each(qualifiedName, qualifiedFinalizer) },
};
