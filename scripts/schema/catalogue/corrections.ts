import type { FieldType } from "../../../src/core/schema/index.ts";

type Draft = { -readonly [Key in keyof FieldType]: FieldType[Key] };

/** The ways in which a field can be brought in line with its CRD. */
const CHANGES = {
  /** It has a default, which the packages leave out, or the CRD does not require it. */
  optional: (owner: Draft, name: string): void => {
    owner.required = owner.required?.filter((each) => each !== name);
  },
  /** The CRD takes any value. */
  any: (owner: Draft, name: string): void => replace(owner, name, () => ({ kind: "unknown" })),
  /** The CRD takes any field inside. */
  open: (owner: Draft, name: string): void =>
    replace(owner, name, (type) => withinLists(type, (item) => ({ ...item, open: true }))),
  /** The CRD has no such enum, pattern or bounds, or wider ones. */
  free: (owner: Draft, name: string): void =>
    replace(owner, name, (type) =>
      withinLists({ ...type, constraints: undefined }, (item) => ({
        ...item,
        allowed: undefined,
        constraints: undefined,
      })),
    ),
  /** The CRD lets null be stored. */
  nullable: (owner: Draft, name: string): void =>
    replace(owner, name, (type) => ({ ...type, nullable: true })),
  /** Go wraps this list of lists in a struct. */
  unwrapped: (owner: Draft, name: string): void =>
    replace(owner, name, (type) => ({
      ...type,
      element: type.element?.fields?.get(name) ?? type.element,
    })),
};

const withinLists = (type: FieldType, change: (item: FieldType) => FieldType): FieldType =>
  type.element ? { ...type, element: withinLists(type.element, change) } : change(type);

function replace(owner: Draft, name: string, change: (type: FieldType) => FieldType): void {
  const fields = owner.fields as Map<string, FieldType>;
  const type = fields.get(name);
  if (type) fields.set(name, change(type));
}

type Corrections = Partial<Record<keyof typeof CHANGES, string>>;

/**
 * Most packages are made from a project's Go types, and differ from its CRDs here. audit.ts finds
 * such places. A place is `field` or `parent.field`, lists aside, or `*` for every field.
 */
const CORRECTIONS: Readonly<Record<string, Corrections>> = {
  "Argo Rollouts": { any: "resources.limits resources.requests spec.volumes" },
  "Argo Workflows": {
    optional: "container.name script.name",
    // Its smaller CRDs check no types, and its controller takes any scalar for these.
    any: "tasks.steps inline parameters.value parameters.default parameters.enum valueFrom.default",
    free: "dnsPolicy",
    unwrapped: "templates.steps templateDefaults.steps",
  },
  "cert-manager": { free: "fsGroupChangePolicy serviceType" },
  // Other releases take more in these than the package's does.
  Cilium: { any: "toRequires fromRequires", free: "destinationCIDRs excludedCIDRs" },
  CloudNativePG: {
    optional: "spec.instances synchronizeReplicas.enabled",
    free: "imagePullPolicy",
  },
  "Envoy Gateway": {
    optional: `path.value statusCodes.type body.type customTags.type lua.type sinks.type provider.type
      contextExtensions.type localJWKS.type`,
    free: "wellKnownCACertificates",
  },
  "External Secrets": {
    optional: `auth.secretRef onboardbase.apiHost onboardbase.environment onboardbase.project
      appRole.path jwt.path kubernetes.mountPath ldap.path userPass.path webhook.result
      allowRepeat length noUpper`,
    free: "templateFrom.target",
  },
  Flux: {
    optional: "verify.provider sourceRef.kind update.strategy",
  },
  "Grafana Operator": {
    optional: "rules.for tenantNamespace alternateBackends.kind to.kind",
  },
  Karpenter: { optional: "budgets.nodes" },
  // Its CRDs are written apart from its Go types, and require next to nothing.
  Knative: {
    optional: "*",
    free: "apiVersion kind service-type",
    any: "extensions filter.attributes matchLabels exact prefix suffix",
  },
  "Knative Serving": {
    optional: `containers.name containerPort grpc.port httpGet.port tcpSocket.port fieldPath resource
      initContainers.name hostAliases.ip maxSkew topologyKey whenUnsatisfiable csi.driver
      hostPath.path claimName`,
  },
  Kyverno: { open: "foreach.preconditions", free: "patchType reinvocationPolicy" },
  "OpenTelemetry Operator": {
    optional: "managementState",
    any: "spec.description",
    open: "spec.config",
    free: "imagePullPolicy ipFamilies ipFamilyPolicy dnsPolicy",
  },
  "Prometheus Operator": {
    optional: "volumeClaimTemplate.apiVersion volumeClaimTemplate.kind",
    free: `imagePullPolicy volumeClaimTemplate.apiVersion volumeClaimTemplate.kind lightSailSDConfigs.roleARN
 nomadSDConfigs.namespace nomadSDConfigs.region nomadSDConfigs.tagSeparator applicationCredentialId`,
  },
  "Sealed Secrets": {
    open: "template.metadata",
    nullable: "template.data template.metadata",
    any: "metadata.creationTimestamp",
  },
  "trust-manager": { free: "key name inLine jks pkcs12 password metadata annotations labels" },
};

/** Changes a kind's types in place. */
export function correct(project: string, root: FieldType): void {
  const corrections = Object.entries(CORRECTIONS[project] ?? {}).map(
    ([how, places]) => [CHANGES[how as keyof Corrections], new Set(places.split(/\s+/))] as const,
  );
  const visited = new Map<FieldType, Set<string>>();
  const visit = (type: FieldType, parent: string): void => {
    const parents = visited.get(type) ?? new Set();
    if (type.goType || parents.has(parent)) return;
    visited.set(type, parents.add(parent));
    if (type.element) visit(type.element, parent);
    for (const [name, field] of type.fields ?? []) {
      visit(field, name);
      for (const [change, places] of corrections)
        if (["*", name, `${parent}.${name}`].some((place) => places.has(place))) change(type, name);
    }
  };
  visit(root, "");
}
