/**
 * By release, the apiVersions that it stopped serving and their kinds, from Kubernetes'
 * Deprecated API Migration Guide. Alpha versions are left out: they may go in any release.
 */
const FLOW_CONTROL = "FlowSchema PriorityLevelConfiguration";

const REMOVED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "1.16": {
    "extensions/v1beta1": "DaemonSet Deployment NetworkPolicy PodSecurityPolicy ReplicaSet",
    "apps/v1beta1": "Deployment ReplicaSet StatefulSet",
    "apps/v1beta2": "DaemonSet Deployment ReplicaSet StatefulSet",
  },
  "1.22": {
    "admissionregistration.k8s.io/v1beta1":
      "MutatingWebhookConfiguration ValidatingWebhookConfiguration",
    "apiextensions.k8s.io/v1beta1": "CustomResourceDefinition",
    "apiregistration.k8s.io/v1beta1": "APIService",
    "authentication.k8s.io/v1beta1": "TokenReview",
    "authorization.k8s.io/v1beta1":
      "LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview",
    "certificates.k8s.io/v1beta1": "CertificateSigningRequest",
    "coordination.k8s.io/v1beta1": "Lease",
    "extensions/v1beta1": "Ingress",
    "networking.k8s.io/v1beta1": "Ingress IngressClass",
    "rbac.authorization.k8s.io/v1beta1": "ClusterRole ClusterRoleBinding Role RoleBinding",
    "scheduling.k8s.io/v1beta1": "PriorityClass",
    "storage.k8s.io/v1beta1": "CSIDriver CSINode StorageClass VolumeAttachment",
  },
  "1.25": {
    "autoscaling/v2beta1": "HorizontalPodAutoscaler",
    "batch/v1beta1": "CronJob",
    "discovery.k8s.io/v1beta1": "EndpointSlice",
    "events.k8s.io/v1beta1": "Event",
    "node.k8s.io/v1beta1": "RuntimeClass",
    "policy/v1beta1": "PodDisruptionBudget PodSecurityPolicy",
  },
  "1.26": {
    "autoscaling/v2beta2": "HorizontalPodAutoscaler",
    "flowcontrol.apiserver.k8s.io/v1beta1": FLOW_CONTROL,
  },
  "1.27": { "storage.k8s.io/v1beta1": "CSIStorageCapacity" },
  "1.29": { "flowcontrol.apiserver.k8s.io/v1beta2": FLOW_CONTROL },
  "1.32": { "flowcontrol.apiserver.k8s.io/v1beta3": FLOW_CONTROL },
};

/** The release that stopped serving a kind in this apiVersion. */
export const removedIn = (apiVersion: string, kind: string): string | undefined =>
  Object.entries(REMOVED).find(
    ([, versions]) =>
      Object.hasOwn(versions, apiVersion) && versions[apiVersion]?.split(" ").includes(kind),
  )?.[0];
