import { goQuote } from "../../parse/index.ts";
import { banned, must, oneOf, portNumber, unique } from "../checks.ts";
import { duplicate, forbidden, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dnsLabel, portName } from "../formats/names.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  required,
  type Rule,
  type Table,
  unchecked,
  unlessZero,
  when,
} from "../rule.ts";
import { envFromSource, envVar } from "./env.ts";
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
    path: mountsPath(mode),
    words: "can be Bidirectional only in a privileged container",
  });
};

// The server's quirk: it leaves the index out of these fields' paths.
const mountsPath = (field: Field): string => `${field.within("volumeMounts").path}.${field.step}`;

const recursiveReadOnly: Check = (field) => {
  const mount = field.parent;
  if (!mount || !["Enabled", "IfPossible"].includes(field.text)) return;
  const path = mountsPath(field);
  if (mount.get("readOnly").value !== true) {
    forbidden(field, "may only be specified when readOnly is true", { path });
  }
  if (!["", "None"].includes(mount.get("mountPropagation").text)) {
    forbidden(field, "may only be specified when mountPropagation is None or not specified", {
      path,
    });
  }
};

export const volumeMount: Table = {
  name: required(),
  mountPath: required(),
  subPath: relativePath,
  subPathExpr: [
    must(
      ({ parent }) => !parent?.get("subPath").isFilled,
      "subPathExpr and subPath are mutually exclusive",
      {
        words: "may not stand beside subPath",
      },
    ),
    relativePath,
  ],
  mountPropagation: evenEmpty(
    oneOf("Bidirectional HostToContainer None", { path: mountsPath }),
    needsPrivilege,
  ),
  recursiveReadOnly: evenEmpty(
    oneOf("Disabled Enabled IfPossible", { path: mountsPath }),
    recursiveReadOnly,
  ),
};

const mustBeUnique = must(() => false, "must be unique");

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
    unchecked("block devices"),
  ],
  imagePullPolicy: pullPolicy,
  resources: resourceRequirements,
  resizePolicy: [
    each({
      resourceName: required(oneOf("cpu memory")),
      restartPolicy: required(oneOf("NotRequired RestartContainer")),
    }),
    unique("resourceName"),
  ],
  securityContext: containerSecurity,
  restartPolicy: evenEmpty(oneOf("Always Never OnFailure")),
  restartPolicyRules: unchecked(),
};

export const container: Rule = [COMMON, RUNNING];

export const initContainer: Rule = [
  COMMON,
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
