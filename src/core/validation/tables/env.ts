import { must, oneOf, union } from "../checks.ts";
import { invalid, unsupported } from "../complaints.ts";
import {
  configKey,
  DNS_SUBDOMAIN,
  dnsLabel,
  dnsSubdomain,
  formatted,
  objects,
  QUALIFIED_NAME,
} from "../formats/names.ts";
import { quantityOf } from "../formats/quantity.ts";
import { all, apply, type Check, evenAbsent, required, type Rule, type Table } from "../rule.ts";
import { parentPath } from "./metadata.ts";
import { noBacksteps } from "./values.ts";

const variableName = formatted(
  objects(
    (text) => /[^ -<>-~]/.test(text),
    "a valid environment variable name must consist only of printable ASCII characters other than '='",
    "may hold only printable ASCII characters other than =",
  ),
);

/** A field of the pod, of those that this place can be given. */
export function podField(paths: string): Table {
  const listed = oneOf(paths, { newer: "spec.host" });
  const path: Check = (field) => {
    const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(field.text) ?? [];
    if (!map) return apply(listed, field);
    for (const [detail, words] of QUALIFIED_NAME(map === "labels" ? key : key.toLowerCase())) {
      invalid(field, detail, { words: `names a key that ${words}`, path: parentPath(field) });
    }
  };
  return { apiVersion: oneOf("v1"), fieldPath: required(path) };
}

const RESOURCES = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);

export const containerResource: Rule = [
  {
    resource: required((field) => {
      if (!/^(limits|requests)\.hugepages-/.test(field.text)) oneOf(RESOURCES.join(" "))(field);
    }),
  },
  (selector) => {
    const divisor = selector.get("divisor");
    const { milli, text } = quantityOf(divisor);
    const isCpu = selector.get("resource").text.endsWith(".cpu");
    const allowed = isCpu ? ["1m", "1"] : "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei".split(" ");
    if (milli !== 0n && !allowed.includes(text)) unsupported(divisor, allowed);
  },
];

const keyOfObject: Table = { name: evenAbsent(dnsSubdomain), key: required(configKey) };

const SOURCES: Table = {
  fieldRef: podField(
    "metadata.name metadata.namespace metadata.uid spec.nodeName spec.serviceAccountName status.hostIP status.hostIPs status.podIP status.podIPs",
  ),
  resourceFieldRef: containerResource,
  ...all("configMapKeyRef secretKeyRef", keyOfObject),
  fileKeyRef: {
    key: required(variableName),
    volumeName: required(dnsLabel),
    path: required(noBacksteps),
  },
};

const ONE_SOURCE = "may not have more than one field specified at a time";
const BLANK = '""';

const valueFrom = union(SOURCES, {
  none: must(
    () => false,
    "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef`, `secretKeyRef` or `fileKeyRef`",
    { shown: BLANK },
  ),
  several: (source) =>
    invalid(source, ONE_SOURCE, {
      shown: BLANK,
      path: parentPath(source),
      words: "is a second source, where only one is allowed",
    }),
});

export const envVar: Table = {
  name: required(variableName),
  valueFrom: [
    valueFrom,
    must(
      ({ parent }) =>
        !parent?.place?.children.some(({ entry }) => entry?.name === "value") ||
        !parent.get("value").isFilled,
      "may not be specified when `value` is not empty",
      { shown: BLANK },
    ),
  ],
};

// The server's quirk: it checks this name as a prefix, so it may end in a dash.
const wholeObject: Table = {
  name: required(formatted((name) => DNS_SUBDOMAIN(name.replace(/.-$/, "a")))),
};

export const envFromSource: Rule = [
  { prefix: variableName },
  union(all("configMapRef secretRef", wholeObject), {
    none: (source) =>
      invalid(source, "must specify one of: `configMapRef` or `secretRef`", {
        shown: BLANK,
        path: parentPath(source),
      }),
    several: (source) =>
      invalid(source, ONE_SOURCE, {
        shown: BLANK,
        path: source.within("envFrom").path,
        words: "needs an item of its own",
      }),
  }),
];
