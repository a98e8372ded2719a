import { DNS_LABEL, DNS_SUBDOMAIN, type Format, PATH_SEGMENT } from "../formats/names.ts";
import { evenAbsent, type Rule, type Table, when } from "../rule.ts";
import { admissionPolicySpec, policyBindingSpec, webhookConfiguration } from "./admission.ts";
import { autoscalerSpec } from "./autoscaling.ts";
import { leaseSpec, priorityClass, runtimeClass } from "./classes.ts";
import { configMap, secret } from "./config.ts";
import { container, containerPort, volumeMount } from "./container.ts";
import { disruptionBudgetSpec } from "./disruption.ts";
import { endpoints, endpointSlice } from "./endpoints.ts";
import { envVar } from "./env.ts";
import { apiService, resourceDefinition } from "./extensions.ts";
import { cronJob, cronJobSpec, job, jobSpec } from "./jobs.ts";
import { annotations, labels, objectMetadata, qualifiedFinalizer } from "./metadata.ts";
import { namespace } from "./namespace.ts";
import { ingressClassSpec, ingressSpec, networkPolicySpec } from "./networking.ts";
import { pod, podSpec, podTemplate } from "./pod.ts";
import { probe } from "./probes.ts";
import { limitRangeSpec, quotaSpec } from "./quotas.ts";
import { clusterRole, clusterRoleBinding, role, roleBinding } from "./rbac.ts";
import { resourceRequirements } from "./resources.ts";
import { affinity, toleration } from "./scheduling.ts";
import { containerSecurity, podSecurity } from "./security.ts";
import { SERVICE_NAME, serviceSpec, startsWithLetter } from "./service.ts";
import { claimSpec, csiDriverSpec, persistentVolumeSpec, storageClass } from "./storage.ts";
import { volume } from "./volumes.ts";
import {
  daemonSetSpec,
  deploymentSpec,
  replicaSetSpec,
  replicationControllerSpec,
  statefulSetSpec,
} from "./workloads.ts";

const named = (format: Format, body: Rule = []): Rule => [
  objectMetadata(format, qualifiedFinalizer),
  body,
];
const object = (body?: Rule): Rule => named(DNS_SUBDOMAIN, body);
const spec = (rule: Rule): Table => ({ spec: evenAbsent(rule) });

/** What holds for any other built-in kind. */
export const ANY_KIND = objectMetadata(PATH_SEGMENT);

/** As for a custom resource, where a finalizer needs no domain. */
export const PLAIN_METADATA = objectMetadata(DNS_SUBDOMAIN);

/** The built-in kinds whose rules we have. No two of their groups share one of these names. */
export const KINDS: Table = {
  Pod: object(pod),
  PodTemplate: object({ template: evenAbsent(podTemplate) }),
  Deployment: object(spec(deploymentSpec)),
  ReplicaSet: object(spec(replicaSetSpec)),
  ReplicationController: object(spec(replicationControllerSpec)),
  DaemonSet: object(spec(daemonSetSpec)),
  StatefulSet: named(DNS_LABEL, spec(statefulSetSpec)),
  Job: object(job),
  CronJob: object(cronJob),
  Service: named(SERVICE_NAME, [{ metadata: { name: startsWithLetter } }, spec(serviceSpec)]),
  Endpoints: object(endpoints),
  Ingress: object(spec(ingressSpec)),
  IngressClass: object(spec(ingressClassSpec)),
  NetworkPolicy: object(spec(networkPolicySpec)),
  ConfigMap: object(configMap),
  Secret: object(secret),
  Namespace: named(DNS_LABEL, namespace),
  ServiceAccount: object(),
  PersistentVolumeClaim: object(spec(claimSpec)),
  PersistentVolume: object(spec(persistentVolumeSpec)),
  StorageClass: object(storageClass),
  HorizontalPodAutoscaler: object(spec(autoscalerSpec)),
  PodDisruptionBudget: named(PATH_SEGMENT, spec(disruptionBudgetSpec)),
  Role: named(PATH_SEGMENT, role),
  ClusterRole: named(PATH_SEGMENT, clusterRole),
  RoleBinding: named(PATH_SEGMENT, roleBinding),
  ClusterRoleBinding: named(PATH_SEGMENT, clusterRoleBinding),
  ResourceQuota: object(spec(quotaSpec)),
  // The server names a LimitRange that has no name.
  LimitRange: [
    when((range) => range.get("metadata.name").isFilled, object()),
    spec(limitRangeSpec),
  ],
  PriorityClass: object(priorityClass),
  RuntimeClass: [PLAIN_METADATA, runtimeClass],
  Lease: [PLAIN_METADATA, spec(leaseSpec)],
  EndpointSlice: object(endpointSlice),
  CSIDriver: object(spec(csiDriverSpec)),
  ValidatingWebhookConfiguration: [PLAIN_METADATA, webhookConfiguration],
  MutatingWebhookConfiguration: [PLAIN_METADATA, webhookConfiguration],
  ValidatingAdmissionPolicy: [PLAIN_METADATA, spec(admissionPolicySpec)],
  ValidatingAdmissionPolicyBinding: [PLAIN_METADATA, spec(policyBindingSpec)],
  APIService: [ANY_KIND, apiService],
  CustomResourceDefinition: [PLAIN_METADATA, resourceDefinition],
};

/** The parts that a fragment may start at, by the name of their type. */
export const PARTS: Table = {
  ObjectMeta: { labels, annotations },
  DeploymentSpec: deploymentSpec,
  StatefulSetSpec: statefulSetSpec,
  DaemonSetSpec: daemonSetSpec,
  JobSpec: jobSpec,
  CronJobSpec: cronJobSpec,
  ServiceSpec: serviceSpec,
  IngressSpec: ingressSpec,
  NetworkPolicySpec: networkPolicySpec,
  PersistentVolumeClaimSpec: claimSpec,
  HorizontalPodAutoscalerSpec: autoscalerSpec,
  PodDisruptionBudgetSpec: disruptionBudgetSpec,
  PodTemplateSpec: podTemplate,
  PodSpec: podSpec,
  Container: container,
  ContainerPort: containerPort,
  EnvVar: envVar,
  Probe: probe,
  ResourceRequirements: resourceRequirements,
  SecurityContext: containerSecurity,
  PodSecurityContext: podSecurity,
  Volume: volume,
  VolumeMount: volumeMount,
  Affinity: affinity,
  Toleration: toleration,
};
