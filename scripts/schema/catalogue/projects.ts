export interface Project {
  readonly name: string;
  /** The project's release that the package was made from. */
  readonly version: string;
  /** Under `@kubernetes-models/`. */
  readonly models: string;
  /** Matches the API groups to take from the package; all of them if absent. */
  readonly groups?: RegExp;
  /** Matches the kinds that have no namespace. The packages do not say. */
  readonly clusterScoped?: RegExp;
  /** Matches the kinds whose CRDs have CEL rules, which the packages leave out. */
  readonly withRules?: RegExp;
}

/** What the projects' packages import. */
export const SHARED = [
  "kubernetes-models@5.1.0",
  "@kubernetes-models/apimachinery@3.0.2",
  "@kubernetes-models/gateway-api@2.0.0",
];

/** Go types that look like kinds, and have no CRD. */
export const NOT_KINDS = ["EmbeddedPersistentVolumeClaim", "WithTriggers"];

// prettier-ignore
export const PROJECTS: readonly Project[] = [
  { name: "Argo CD", version: "3.3.9", models: "argo-cd@4.0.0" },
  { name: "Argo Rollouts", version: "1.9.0", models: "argo-rollouts@2.0.0", clusterScoped: /^Cluster/, withRules: /^Rollout$/ },
  { name: "Argo Workflows", version: "4.0.5", models: "argo-workflows@2.0.0", clusterScoped: /^Cluster/, withRules: /(?<!GCTask|TaskSet)$/ },
  { name: "cert-manager", version: "1.20.2", models: "cert-manager@6.0.0", groups: /^(acme\.)?cert-manager\.io$/, clusterScoped: /^Cluster/ },
  { name: "Cilium", version: "1.19.3", models: "cilium@4.0.0", clusterScoped: /^Cilium(?!(NetworkPolicy|Endpoint|EnvoyConfig|LocalRedirectPolicy|NodeConfig|GatewayClassConfig)$)/, withRules: /Advertisement|PeerConfig|GatewayClass/ },
  { name: "CloudNativePG", version: "1.29.0", models: "cloudnative-pg@2.0.0", clusterScoped: /^ClusterImageCatalog$/, withRules: /^(?!Failover|Scheduled)/ },
  { name: "Envoy Gateway", version: "1.7.3", models: "envoy-gateway@2.0.0", withRules: /^(?!EnvoyPatch)/ },
  { name: "External Secrets", version: "0.16.2", models: "external-secrets@2.0.0", clusterScoped: /^Cluster/, withRules: /Store|PushSecret/ },
  // For the versions that flux.ts does not give, since Flux no longer serves them.
  { name: "Flux", version: "2.8's retired APIs", models: "flux-cd@4.0.0", withRules: /^(HelmRelease|HelmChart|ImagePolicy|Kustomization|Provider|Bucket|GitRepository)$/ },
  { name: "Gateway API", version: "1.5.1", models: "gateway-api@2.0.0", clusterScoped: /^(GatewayClass|XMesh)$/, withRules: /./ },
  { name: "Grafana Operator", version: "5.22.2", models: "grafana-operator@3.0.0", groups: /^grafana\./, withRules: /(?<!Route)$/ },
  { name: "Istio", version: "1.29.2", models: "istio@3.0.1", groups: /^(?!install\.)/, withRules: /./ },
  { name: "Karpenter", version: "1.12", models: "karpenter@2.0.0", clusterScoped: /./, withRules: /./ },
  { name: "KEDA", version: "2.19.0", models: "keda@2.0.0", clusterScoped: /^Cluster/ },
  { name: "Knative", version: "1.22", models: "knative@4.0.0", groups: /^(?!serving|.*internal)/, withRules: /^Knative/ },
  { name: "Knative Serving", version: "1.22", models: "knative@4.0.0", groups: /^serving\./ },
  { name: "Kyverno", version: "1.18.0", models: "kyverno@2.0.0", clusterScoped: /^(Cluster|GlobalContext|(Validat|Mutat|Generat|Delet|ImageValidat)ingPolicy$)/ },
  { name: "OpenTelemetry Operator", version: "0.150.0", models: "opentelemetry-operator@2.0.0", clusterScoped: /^Cluster/, withRules: /Observability|Collector/ },
  { name: "Prometheus Operator", version: "0.91.0", models: "prometheus-operator@6.0.0", withRules: /^(Alertmanager|Thanos|Prometheus(?!Rule))/ },
  { name: "Sealed Secrets", version: "0.36.6", models: "sealed-secrets@6.0.0" },
  { name: "Traefik", version: "3.7.1", models: "traefik@2.0.0", withRules: /^(Middleware$|ServersTransport)/ },
  { name: "trust-manager", version: "0.22.1", models: "cert-manager@6.0.0", groups: /^trust\.cert-manager\.io$/, clusterScoped: /./ },
  { name: "Vertical Pod Autoscaler", version: "1.6.0", models: "autoscaler@5.0.0" },
];
