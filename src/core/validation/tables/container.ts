import { goQuote } from "../../parse/index.ts";
import { banned, must, never, oneOf, portNumber, unique } from "../checks.ts";
import { duplicate, forbidden, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dnsLabel, portName } from "../formats/formatted.ts";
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
  type Rule,
  type Table,
  unchecked,
  unlessZero,
  when,
} from "../rule.ts";
import { envFromSource, envVar } from "./env.ts";
import { parentPath } from "./metadata.ts";
import { lifecycle, readinessProbe, restartingProbe } from "./probes.ts";
import { resourceRequirements } from "./resources.ts";
import { containerSecurity } from "./security.ts";
import { noBacksteps, protocol, relativePath } from "./values.ts";

export const pullPolicy = oneOf("Always IfNotPresent Never");

export const containerPort: Table = {
  name: portName,
  containerPort: evenAbsent(
    when(
      ({ number }) => number,
      portNumber,
      (port) => missing(port, "", { words: "must be a port, from 1 to 65535" }),
    ),
  ),
  hostPort: unlessZero(portNumber),
  protocol,
};

const needsPrivilege: Check = (mode) => {
  const container = mode.within("volumeMounts").parent;
  if (mode.text !== "Bidirectional" || container?.get("securityContext.privileged").value === true)
    return;
  forbidden(mode, "Bidirectional mount propagation is available only to privileged containers", {
    words: "can be Bidirectional only in a privileged container",
  });
};

const recursiveReadOnly: Check = (field) => {
  const mount = field.parent;
  if (!mount || !["Enabled", "IfPossible"].includes(field.text)) return;

  if (mount.get("readOnly").value !== true) {
    forbidden(field, "may only be specified when readOnly is true");
  }
  if (!["", "None"].includes(mount.get("mountPropagation").text)) {
    forbidden(field, "may only be specified when mountPropagation is None or not specified");
  }
};

export const volumeMount: Table = {
  name: required(),
  mountPath: required(),
  subPath: relativePath,
  subPathExpr: [
    must(
      (field) => !field.sibling("subPath").isFilled,
      "subPathExpr and subPath are mutually exclusive",
      {
        words: "may not stand beside subPath",
      },
    ),
    relativePath,
  ],
  mountPropagation: evenEmpty(oneOf("Bidirectional HostToContainer None"), needsPrivilege),
  recursiveReadOnly: evenEmpty(oneOf("Disabled Enabled IfPossible"), recursiveReadOnly),
};

const mustBeUnique = never("must be unique");

const RUNNING: Table = {
  lifecycle,
  livenessProbe: restartingProbe,
  readinessProbe,
  startupProbe: restartingProbe,
};

const COMMON: Table = {
  name: required(dnsLabel),
  image: required(),
  terminationMessagePolicy: oneOf("File FallbackToLogsOnError"),
  ports: [each(containerPort), unique("name")],
  env: each(envVar),
  envFrom: each(envFromSource),
  volumeMounts: [each(volumeMount), unique("mountPath", mustBeUnique)],
  volumeDevices: [
    each({ name: required(), devicePath: required(noBacksteps) }),
    unique("name", mustBeUnique),
    unique("devicePath", mustBeUnique),
    unchecked(),
  ],
  imagePullPolicy: pullPolicy,
  resources: resourceRequirements,
  resizePolicy: [
    each({
      resourceName: required(oneOf("cpu memory")),
      restartPolicy: required(oneOf("NotRequired RestartContainer")),
    }),
    unique("resourceName", (name) => duplicate(name, { path: parentPath(name) })),
  ],
  securityContext: containerSecurity,

  restartPolicyRules: unchecked(),
};

export const container: Rule = [
  COMMON,
  RUNNING,
  {
    restartPolicy: gated(oneOf("Always Never OnFailure")),
  },
];

export const initContainer: Rule = [
  COMMON,
  { restartPolicy: evenEmpty(gated(oneOf("Always"))) },
  by(
    "restartPolicy",
    { Always: RUNNING },
    all(
      Object.keys(RUNNING).join(" "),
      banned("may not be set for init containers without restartPolicy=Always"),
    ),
  ),
];

/** No two of the containers' ports take the same port of the node. */
export function checkHostPorts(containers: readonly Field[], onHostNetwork: boolean): void {
  const taken = new Set<string>();
  const check: Check = (port) => {
    const own = port.get("hostPort");
    const field = !own.place && onHostNetwork ? port.get("containerPort") : own;
    if (!field.number) return;
    const address = `${port.get("protocol").text || "TCP"}/${port.get("hostIP").text}/${field.number}`;
    if (taken.has(address)) duplicate(field, { path: own.path, shown: goQuote(address) });
    taken.add(address);
  };
  for (const one of containers) apply({ ports: each(check) }, one);
}
