import { banned, must, never, oneOf, portNumber, union } from "../checks.ts";
import { forbidden, invalid, missing } from "../complaints.ts";
import { checkCidr, contains, parseCidr, parseIp } from "../formats/addresses.ts";
import {
  dnsLabel,
  dnsSubdomain,
  domainPath,
  formatted,
  pathSegment,
  portName,
} from "../formats/formatted.ts";
import { DNS_SUBDOMAIN, type Format, WILDCARD_SUBDOMAIN } from "../formats/names.ts";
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
  when,
  writtenAs,
} from "../rule.ts";
import { labelSelector } from "./metadata.ts";
import { SERVICE_NAME, startsWithLetter } from "./service.ts";
import { portNumberOrName } from "./values.ts";

const HOST: Format = (host) => (host.includes("*") ? WILDCARD_SUBDOMAIN : DNS_SUBDOMAIN)(host);

const backendPort: Check = (port) => {
  const [name, number] = [port.get("name"), port.get("number")];
  const path = port.parent?.parent?.path;
  if (name.isFilled && number.number)
    invalid(port, "cannot set both port name & port number", {
      path,
      shown: '""',
      words: "takes a name or a number, not both",
    });
  else if (name.isFilled) apply(portName, name);
  else if (number.number) apply(portNumber, number);
  else
    missing(port, "port name or number is required", { path, words: "needs a name or a number" });
};

const reference: Table = {
  apiGroup: evenEmpty(dnsSubdomain),
  ...all("kind name", required(pathSegment)),
};

const backend = union(
  {
    resource: reference,
    service: {
      name: required(formatted(SERVICE_NAME), startsWithLetter),
      port: evenAbsent(backendPort),
    },
  },
  {
    none: never("resource or service backend is required", {
      shown: '""',
      words: "needs a service or a resource",
    }),
    several: never("cannot set both resource and service backends", {
      shown: '""',
      words: "may not stand beside a resource",
    }),
  },
);

const absolute: Check = (path) => {
  if (path.text.startsWith("/")) return;
  invalid(path, "must be an absolute path", {
    words: "must start with a slash",
    evident: { text: `/${path.text}`, sure: false },
  });
};

const exactPath: Rule = [
  absolute,
  ["//", "/./", "/../", "%2f", "%2F"].map((part) =>
    must(({ text }) => !text.includes(part), `must not contain '${part}'`),
  ),
  ["/..", "/."].map((end) => must(({ text }) => !text.endsWith(end), `cannot end with '${end}'`)),
];

const httpPath: Rule = [
  {
    pathType: writtenAs("pathType must be specified", oneOf("Exact ImplementationSpecific Prefix")),
  },
  by("pathType", {
    ...all("Exact Prefix", { path: evenAbsent(exactPath) }),
    ImplementationSpecific: { path: absolute },
  }),
  when((item) => item.get("pathType").isWritten, { backend: evenAbsent(backend) }),
];

const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

export const ingressSpec: Rule = [
  must(
    (spec) => spec.get("rules").isFilled || spec.get("defaultBackend").isWritten,
    "either `defaultBackend` or `rules` must be specified",
    {
      shown: "null",
      words: "needs rules or a defaultBackend",
    },
  ),
  {
    defaultBackend: backend,
    rules: each({
      host: [
        must(({ text }) => !parseIp(text), "must be a DNS name, not an IP address"),
        formatted(HOST),
      ],
      http: { paths: required(each(httpPath)) },
    }),
    tls: each({ hosts: each(formatted(HOST)), secretName: dnsSubdomain }),
    ingressClassName: evenEmpty(dnsSubdomain, (name) => {
      const annotation = name.within().get("metadata.annotations").child(CLASS_ANNOTATION);
      if (!annotation.isWritten || annotation.text === name.text) return;
      invalid(annotation, "must match `ingressClassName` when both are specified", {
        path: `annotations.${CLASS_ANNOTATION}`,
      });
    }),
  },
];

export const ingressClassSpec: Table = {
  controller: required(domainPath(250)),
  parameters: [
    reference,
    { scope: evenEmpty(oneOf("Cluster Namespace")) },
    by("scope", {
      Namespace: { namespace: writtenAs("`parameters.scope` is set to 'Namespace'", dnsLabel) },
      ...all(" Cluster", {
        namespace: banned("`parameters.scope` is set to 'Cluster'", {
          words: "needs scope: Namespace",
        }),
      }),
    }),
  ],
};

const policyPort: Table = {
  protocol: evenEmpty(oneOf("TCP UDP SCTP")),
  port: evenEmpty(portNumberOrName),
  endPort: (end) => {
    const port = end.sibling("port").value;
    if (port === undefined) invalid(end, "may not be specified when `port` is not specified");
    else if (typeof port === "string")
      invalid(end, "may not be specified when `port` is non-numeric");
    else if (end.number < Number(port))
      invalid(end, "must be greater than or equal to `port`", { shown: String(port) });
    else portNumber(end);
  },
};

const withinBlock = must((except) => {
  const [block, part] = [except.within("ipBlock").get("cidr"), except].map(({ text }) =>
    parseCidr(text),
  );
  return !block || !part || (contains(block, part) && part.prefix > block.prefix);
}, "must be a strict subset of `cidr`");

const peer: Rule = [
  all("podSelector namespaceSelector", labelSelector),
  {
    ipBlock: {
      cidr: required((cidr) => checkCidr(cidr)),
      except: each((range) => checkCidr(range), withinBlock),
    },
  },
  (item) => {
    const selects = item.get("podSelector").isWritten || item.get("namespaceSelector").isWritten;
    if (selects !== item.get("ipBlock").isWritten) return;
    if (selects)
      forbidden(item, "may not specify both ipBlock and another peer", {
        words: "may have an ipBlock or selectors, not both",
      });
    else
      missing(item, "must specify a peer", {
        words: "needs a podSelector, a namespaceSelector or an ipBlock",
      });
  },
];

export const networkPolicySpec: Table = {
  podSelector: labelSelector,
  ingress: each({ ports: each(policyPort), from: each(peer) }),
  egress: each({ ports: each(policyPort), to: each(peer) }),
  policyTypes: [
    must(({ items }) => items.length <= 2, "may not specify more than two policyTypes"),
    each(oneOf("Ingress Egress")),
  ],
};
