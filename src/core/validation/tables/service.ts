import {
  banned,
  between,
  distinct,
  must,
  never,
  oneOf,
  portNumber,
  unfilled,
  unique,
} from "../checks.ts";
import { duplicate, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { checkCidr, endpointAddress, ipAddress } from "../formats/addresses.ts";
import { dnsLabel, formatted, qualifiedName } from "../formats/formatted.ts";
import { DNS_1035_LABEL, DNS_LABEL, DNS_SUBDOMAIN, type Format } from "../formats/names.ts";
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
  unlessZero,
  when,
} from "../rule.ts";
import { labels } from "./metadata.ts";
import { portNumberOrName, protocol, upToCluster } from "./values.ts";

/** Newer clusters let a Service's name start with a digit. */
export const SERVICE_NAME: Format = (name) =>
  DNS_LABEL(name).length > 0 ? DNS_1035_LABEL(name) : [];

export const startsWithLetter = gated(
  when(({ text }) => /^\d/.test(text), formatted(DNS_1035_LABEL)),
);

/** Each of several ports needs a name. */
export const namedPorts: Rule = [
  when(
    ({ items }) => items.length > 1,
    each({
      name: evenAbsent(
        (name) =>
          name.isFilled || missing(name, "", { words: "is needed where there are several ports" }),
      ),
    }),
  ),
  each({ name: dnsLabel, protocol, appProtocol: evenEmpty(qualifiedName) }),
];

/** No two ports have the same number and protocol. */
const distinctBy =
  (name: string): Check =>
  (ports) => {
    const seen = new Set<string>();
    const once: Check = (field) => {
      const protocolName = field.sibling("protocol").text || "TCP";
      const pair = `${field.number}/${protocolName}`;
      const key = `{"Name":"","Protocol":"${protocolName}","AppProtocol":null,"Port":${field.number},"TargetPort":0,"NodePort":0}`;
      if (field.number && seen.has(pair)) {
        if (name === "port" && field.parent)
          duplicate(field.parent, {
            shown: key,
            words: "has the port and protocol of an earlier one",
          });
        else duplicate(field);
      }
      seen.add(pair);
    };
    apply(each({ [name]: once }), ports);
  };

const [FIRST_NODE_PORT, LAST_NODE_PORT] = [30_000, 32_767];

// A dry run skips this check, which is made when the port is allocated.
const inNodePortRange = must(
  ({ number }) => number >= FIRST_NODE_PORT && number <= LAST_NODE_PORT,
  `provided port is not in the valid range. The range of valid ports is ${FIRST_NODE_PORT}-${LAST_NODE_PORT}`,
  {
    severity: "warning",
    words: `must be from ${FIRST_NODE_PORT} to ${LAST_NODE_PORT}, unless the cluster is set up for another range`,
  },
);

const nodePort = unlessZero(inNodePortRange);

const ports: Rule = [
  namedPorts,
  unique("name"),
  each({ port: evenAbsent(portNumber), targetPort: unlessZero(portNumberOrName) }),
  distinctBy("nodePort"),
  distinctBy("port"),
];

const isHeadless = (spec: Field): boolean =>
  (spec.get("clusterIP").text || spec.get("clusterIPs").items[0]?.text) === "None";

const clusterIp = when(({ text }) => text !== "None", [ipAddress, upToCluster]);

const ADDRESSED: Rule = [
  when((spec) => !isHeadless(spec), { ports: required() }),
  {
    clusterIP: clusterIp,
    clusterIPs: [
      each(clusterIp),
      must(
        ({ items: [first], parent }) => !first || first.text === parent?.get("clusterIP").text,
        "first value must match `clusterIP`",
      ),
    ],
    ipFamilies: [
      each(
        oneOf("IPv4 IPv6"),
        when(({ text }) => text === "IPv6", upToCluster),
      ),
      distinct(({ items }) => items),
    ],
    ipFamilyPolicy: evenEmpty(
      oneOf("PreferDualStack RequireDualStack SingleStack"),
      when(({ text }) => text === "RequireDualStack", upToCluster),
    ),
  },
];

const exposed = (type: string): Rule => [
  ADDRESSED,
  {
    clusterIP: must(({ text }) => text !== "None", `may not be set to 'None' for ${type} services`),
    ports: each({ nodePort }),
    externalTrafficPolicy: oneOf("Cluster Local"),
  },
];

const onlyBalancers = (verb: string): Check =>
  banned(`may only be ${verb} when \`type\` is 'LoadBalancer'`);

const NO_BALANCER: Table = {
  loadBalancerSourceRanges: unfilled("may only be used when `type` is 'LoadBalancer'"),
  ...all("allocateLoadBalancerNodePorts loadBalancerClass", onlyBalancers("used")),
};

const notExternal: Table = {
  externalTrafficPolicy: never("may only be set for externally-accessible services", {
    words: "is only for a NodePort or a LoadBalancer",
  }),
};

const BY_TYPE: Table = {
  ...all(" ClusterIP", [
    ADDRESSED,
    {
      ports: each({
        nodePort: unlessZero(
          banned("may not be used when `type` is 'ClusterIP'", {
            words: "needs type: NodePort or LoadBalancer",
          }),
        ),
      }),
    },
    NO_BALANCER,
    when(
      (spec) => spec.get("externalIPs").isFilled,
      { externalTrafficPolicy: oneOf("Cluster Local") },
      notExternal,
    ),
  ]),
  NodePort: [exposed("NodePort"), NO_BALANCER],
  LoadBalancer: [
    exposed("LoadBalancer"),
    {
      loadBalancerSourceRanges: each((range) => checkCidr(range, range.text.trim())),
      loadBalancerClass: evenEmpty(qualifiedName),
    },
  ],
  ExternalName: [
    {
      ...all(
        "clusterIP clusterIPs ipFamilies ipFamilyPolicy",
        unfilled("may not be set for ExternalName services"),
      ),
      externalName: required(formatted((name) => DNS_SUBDOMAIN(name.replace(/\.$/, "")))),
    },
    NO_BALANCER,
    notExternal,
  ],
};

export const serviceSpec: Rule = [
  by("type", BY_TYPE),
  {
    ports,
    selector: labels,
    sessionAffinity: oneOf("ClientIP None"),
    externalIPs: each(endpointAddress),
    type: oneOf("ClusterIP ExternalName LoadBalancer NodePort"),
    healthCheckNodePort: unlessZero(
      portNumber,
      nodePort,
      must(
        (field) =>
          field.sibling("type").text === "LoadBalancer" &&
          field.sibling("externalTrafficPolicy").text === "Local",
        "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'",
      ),
    ),
    internalTrafficPolicy: evenEmpty(oneOf("Cluster Local")),
    trafficDistribution: evenEmpty(oneOf("PreferClose PreferSameZone PreferSameNode")),
  },
  by("sessionAffinity", {
    ClientIP: {
      sessionAffinityConfig: {
        clientIP: {
          timeoutSeconds: between(1, 86_400, "must be greater than 0 and less than 86400"),
        },
      },
    },
  }),
];
