import { between, distinct, must, namesIn, oneOf, refersTo, unfilled, unique } from "../checks.ts";
import { duplicate, invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { ipAddress } from "../formats/addresses.ts";
import { dnsLabel, dnsSubdomain, formatted, qualifiedName } from "../formats/formatted.ts";
import { SEARCH_DOMAIN } from "../formats/names.ts";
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
  requiredAs,
  type Rule,
  type Table,
  unchecked,
  unlessZero,
  when,
} from "../rule.ts";
import { checkHostPorts, container, initContainer } from "./container.ts";
import { annotations, labels } from "./metadata.ts";
import { resourceList } from "./resources.ts";
import { affinity, preemptionPolicy, spreadConstraints, toleration } from "./scheduling.ts";
import { podSecurity } from "./security.ts";
import { isInPod, upToCluster } from "./values.ts";
import { volume } from "./volumes.ts";

/** With its feature gate off, the server drops an image volume before it looks at the names. */
const repeatedVolume = when((name) => name.sibling("image").place, gated(duplicate), duplicate);

const containersOf = (spec: Field): Field[] =>
  ["containers", "initContainers"].flatMap((name) =>
    spec.get(name).place ? spec.get(name).items : [],
  );

const isOfStatefulSet = (spec: Field): boolean =>
  spec.parent?.sibling("volumeClaimTemplates").type !== undefined;

/** A StatefulSet's claims are volumes of its pods, in place of any of the same name. */
const claimNames = (spec: Field): string[] =>
  spec.parent && isOfStatefulSet(spec)
    ? namesIn(spec.parent.sibling("volumeClaimTemplates"), "metadata.name")
    : [];

const volumes: Check = (list) => {
  const claims = new Set(claimNames(list.within("spec")));
  // Not being replaced by a claim is no omission.
  list.run.absent = undefined;
  apply(each(when((one) => claims.size === 0 || !claims.has(one.get("name").text), volume)), list);
};

const mountsHaveVolumes: Check = (spec) => {
  const name = refersTo(
    [...namesIn(spec.get("volumes")), ...claimNames(spec)],
    "names no volume of this pod",
  );
  const mounts = all("volumeMounts volumeDevices", each({ name }));
  for (const one of containersOf(spec)) apply(mounts, one);
};

const claimsAreDeclared: Check = (spec) => {
  const name = refersTo(
    namesIn(spec.get("resourceClaims")),
    "names none of the pod's resourceClaims",
  );
  for (const one of containersOf(spec)) apply({ resources: { claims: each({ name }) } }, one);
};

const matchesContainerPort = must(
  (hostPort) => hostPort.number === hostPort.sibling("containerPort").number,
  "must match `containerPort` when `hostNetwork` is true",
);

const hostPorts: Check = (spec) => {
  const onHost = spec.get("hostNetwork").value === true;
  checkHostPorts(spec.get("containers").items, onHost && isInPod(spec));
  // Init containers run one at a time.
  for (const one of spec.get("initContainers").items)
    checkHostPorts([one], onHost && isInPod(spec));
  if (onHost)
    apply(
      { containers: each({ ports: each({ hostPort: unlessZero(matchesContainerPort) }) }) },
      spec,
    );
};

const noMoreThan = (most: number, what: string): Check =>
  must(({ items }) => items.length <= most, `must not have more than ${most} ${what}`);

const searchDomain = formatted((text) =>
  text === "." ? [] : SEARCH_DOMAIN(text.replace(/\.$/, "")),
);

const dns: Rule = [
  { dnsPolicy: oneOf("ClusterFirstWithHostNet ClusterFirst Default None") },
  by("dnsPolicy", {
    None: {
      dnsConfig: requiredAs("must provide `dnsConfig` when `dnsPolicy` is None", {
        nameservers: requiredAs(
          "must provide at least one DNS nameserver when `dnsPolicy` is None",
        ),
      }),
    },
  }),
  {
    dnsConfig: {
      nameservers: [noMoreThan(3, "nameservers"), each(ipAddress)],
      searches: [noMoreThan(32, "search paths"), each(searchDomain)],
      options: each(
        (option) =>
          option.get("name").isFilled ||
          missing(option, "must not be empty", { words: "needs a name" }),
      ),
    },
  },
];

export const podSpec: Rule = [
  {
    volumes: [volumes, unique("name", repeatedVolume)],
    containers: required(each(container)),
    initContainers: each(initContainer),
  },
  distinct((spec) => containersOf(spec).map((one) => one.get("name"))),
  mountsHaveVolumes,
  claimsAreDeclared,
  hostPorts,
  {
    restartPolicy: oneOf("Always OnFailure Never"),
    nodeSelector: labels,
    securityContext: podSecurity,
  },
  dns,
  {
    shareProcessNamespace: must(
      (flag) => flag.value !== true || flag.sibling("hostPID").value !== true,
      "ShareProcessNamespace and HostPID cannot both be enabled",
      { words: "may not be true together with hostPID" },
    ),
    hostUsers: when(({ value }) => value === false, unchecked()),
    affinity,
    readinessGates: each({ conditionType: evenAbsent(qualifiedName) }),
    schedulingGates: [each({ name: evenAbsent(qualifiedName) }), unique("name")],
    topologySpreadConstraints: spreadConstraints,
    serviceAccountName: dnsSubdomain,
    serviceAccount: when((field) => !field.sibling("serviceAccountName").isFilled, dnsSubdomain),
    nodeName: dnsSubdomain,
    activeDeadlineSeconds: between(1, 2_147_483_647),
    ...all(
      "hostname subdomain",
      when((name) => !isOfStatefulSet(name.within("spec")), dnsLabel),
    ),
    tolerations: each(toleration),
    hostAliases: each({ ip: evenAbsent(ipAddress), hostnames: each(dnsSubdomain) }),
    priorityClassName: dnsSubdomain,
    runtimeClassName: evenEmpty(dnsSubdomain),
    preemptionPolicy,
    overhead: resourceList,
    os: [{ name: required(oneOf("linux windows")) }, by("name", { windows: unchecked() })],
    ...all(
      "resourceClaims resources hostnameOverride",
      when(({ place }) => place?.node.kind === "scalar" || place?.children.length, unchecked()),
    ),
  },
];

export const podTemplate: Table = {
  metadata: { labels, annotations },
  spec: evenAbsent(podSpec, {
    ephemeralContainers: unfilled("ephemeral containers not allowed in pod template"),
  }),
};

const trimmedImage: Check = (image) => {
  const text = image.text.trim();
  if (text !== image.text) {
    invalid(image, "must not have leading or trailing whitespace", {
      evident: { text, sure: false },
    });
  }
};

export const pod: Table = {
  spec: evenAbsent(podSpec, {
    ...all("containers initContainers", each({ image: trimmedImage })),
    // Admission looks these up in the cluster's classes.
    ...all("priorityClassName runtimeClassName overhead", upToCluster),
    priority: unlessZero(upToCluster),
    preemptionPolicy: when(({ text }) => text === "Never", upToCluster),
    ephemeralContainers: unfilled(
      "cannot be set on create; use the ephemeralcontainers updates instead",
    ),
  }),
};
