import { must, oneOf, portNumber, unique } from "../checks.ts";
import { missing } from "../complaints.ts";
import { endpointAddress } from "../formats/addresses.ts";
import { dnsLabel, dnsSubdomain, qualifiedName } from "../formats/formatted.ts";
import {
  all,
  by,
  each,
  evenAbsent,
  evenEmpty,
  required,
  requiredAs,
  type Rule,
  type Table,
  unchecked,
} from "../rule.ts";
import { namedPorts } from "./service.ts";
import { protocol } from "./values.ts";

const endpoint: Table = {
  ip: evenAbsent(endpointAddress),
  hostname: dnsLabel,
  nodeName: evenEmpty(dnsSubdomain),
};

export const endpoints: Table = {
  subsets: each(
    (subset) =>
      subset.get("addresses").isFilled ||
      subset.get("notReadyAddresses").isFilled ||
      missing(subset, "must specify `addresses` or `notReadyAddresses`", {
        words: "needs addresses",
      }),
    all("addresses notReadyAddresses", each(endpoint)),
    { ports: [namedPorts, each({ port: evenAbsent(portNumber) })] },
  ),
};

export const endpointSlice: Rule = [
  {
    addressType: required(oneOf("FQDN IPv4 IPv6")),
    endpoints: each({
      addresses: requiredAs("must contain at least 1 address"),
      hostname: evenEmpty(dnsLabel),
      nodeName: evenEmpty(dnsSubdomain),
      ...all("hints deprecatedTopology", unchecked()),
    }),
    ports: [
      each({
        name: dnsLabel,
        protocol: evenEmpty(protocol),
        appProtocol: evenEmpty(qualifiedName),
      }),
      unique("name"),
    ],
  },
  by("addressType", {
    IPv4: {
      endpoints: each({
        addresses: each(
          endpointAddress,
          must(({ text }) => !text.includes(":"), "must be an IPv4 address"),
        ),
      }),
    },
    IPv6: {
      endpoints: each({
        addresses: each(
          endpointAddress,
          must(({ text }) => text.includes(":"), "must be an IPv6 address"),
        ),
      }),
    },
    FQDN: unchecked(),
  }),
];
