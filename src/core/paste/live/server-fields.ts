import type { ContentNode } from "../../parse/index.ts";
import { nodeAt, stringAt } from "../../schema/index.ts";

/** Any value, one scalar, or a test of the value and its object. */
type Added = true | string | ((value: ContentNode, object: ContentNode) => boolean);

const isEmpty = (node: ContentNode): boolean => node.kind === "map" && node.pairs.length === 0;

const isOnly =
  (item: string) =>
  (node: ContentNode): boolean =>
    node.kind === "list" &&
    node.items.length === 1 &&
    node.items[0]?.kind === "scalar" &&
    node.items[0].text === item;

/** `clusterIP: None` is the author's: it makes a Service headless. */
const isAllocated: Added = (_, service) =>
  stringAt(nodeAt(service, "spec"), "clusterIP") !== "None";

const isGenerated: Added = (_, job) => {
  const manual = nodeAt(nodeAt(job, "spec"), "manualSelector");
  return !(manual?.kind === "scalar" && manual.value === true);
};

const JOB_LABELS = Object.fromEntries(
  ["controller-uid", "job-name"]
    .flatMap((name) => [name, `batch.kubernetes.io/${name}`])
    .map((name) => [name, isGenerated]),
);

const WORKLOAD = "(?:Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob spec jobTemplate)";
const POD_SPEC = `(?:Pod|${WORKLOAD} spec template) spec`;
const CONTAINER = `${POD_SPEC} (?:initC|c)ontainers -`;

/**
 * What a server adds, by the path of its map: the kind, then each key, with `-` for a list's item.
 * A default is here only if it is the same whatever else the object says.
 */
const TABLE: Record<string, Record<string, Added>> = {
  "\\S+": { status: true },
  "\\S+ metadata": {
    uid: true,
    resourceVersion: true,
    generation: true,
    creationTimestamp: true,
    selfLink: true,
    managedFields: true,
    deletionTimestamp: true,
    deletionGracePeriodSeconds: true,
  },
  "\\S+ metadata annotations": {
    "kubectl.kubernetes.io/last-applied-configuration": true,
    "deployment.kubernetes.io/revision": true,
    "deprecated.daemonset.template.generation": true,
  },
  [`(?:${WORKLOAD} spec template|CronJob spec jobTemplate)`]: { metadata: isEmpty },
  [`(?:${WORKLOAD} spec template|CronJob spec jobTemplate) metadata`]: { creationTimestamp: true },
  [POD_SPEC]: {
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    schedulerName: "default-scheduler",
    securityContext: isEmpty,
    terminationGracePeriodSeconds: "30",
  },
  "Pod spec": {
    enableServiceLinks: "true",
    preemptionPolicy: "PreemptLowerPriority",
    priority: "0",
  },
  [CONTAINER]: {
    resources: isEmpty,
    terminationMessagePath: "/dev/termination-log",
    terminationMessagePolicy: "File",
  },
  [`(?:${CONTAINER}|Service spec) ports -`]: { protocol: "TCP" },
  [`${CONTAINER} \\w+Probe`]: {
    failureThreshold: "3",
    periodSeconds: "10",
    successThreshold: "1",
    timeoutSeconds: "1",
  },
  [`${CONTAINER} \\w+Probe httpGet`]: { scheme: "HTTP" },
  [`${CONTAINER} env - valueFrom fieldRef`]: { apiVersion: "v1" },
  [`${POD_SPEC} volumes - (?:configMap|secret)`]: { defaultMode: "420" },
  "(?:Deployment|StatefulSet|DaemonSet) spec": {
    revisionHistoryLimit: "10",
    progressDeadlineSeconds: "600",
    podManagementPolicy: "OrderedReady",
  },
  "Deployment spec strategy": { type: "RollingUpdate" },
  "Deployment spec strategy rollingUpdate": { maxSurge: "25%", maxUnavailable: "25%" },
  "Job spec": {
    selector: isGenerated,
    manualSelector: "false",
    completionMode: "NonIndexed",
    suspend: "false",
  },
  "Job (?:spec template )?metadata labels": JOB_LABELS,
  "CronJob spec": {
    concurrencyPolicy: "Allow",
    failedJobsHistoryLimit: "1",
    successfulJobsHistoryLimit: "3",
    suspend: "false",
  },
  "Service spec": {
    clusterIP: isAllocated,
    clusterIPs: isAllocated,
    sessionAffinity: "None",
    internalTrafficPolicy: "Cluster",
    externalTrafficPolicy: "Cluster",
    allocateLoadBalancerNodePorts: "true",
  },
  "Namespace metadata labels": { "kubernetes.io/metadata.name": true },
  "Namespace spec": { finalizers: isOnly("kubernetes") },
  "PersistentVolumeClaim metadata": { finalizers: isOnly("kubernetes.io/pvc-protection") },
  "PersistentVolumeClaim spec": { volumeMode: "Filesystem" },
};

const ROWS = Object.entries(TABLE).map(([path, fields]) => ({
  path: new RegExp(`^${path}$`),
  fields: new Map(Object.entries(fields)),
}));

/** Whether the server puts this value in the map at `path` of an object. */
export function isAdded(
  path: string,
  name: string,
  value: ContentNode,
  object: ContentNode,
): boolean {
  return ROWS.some((row) => {
    const added = row.fields.get(name);
    if (added === undefined || !row.path.test(path)) return false;
    if (typeof added === "function") return added(value, object);
    return added === true || (value.kind === "scalar" && value.text === added);
  });
}
